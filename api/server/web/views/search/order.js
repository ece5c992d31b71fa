// The order of the results. It is part of the query, so these controls read and write its text.

/** @import { Game } from "../../core/types.js" */
import { button, fill, h, select } from "../../core/dom.js";
import { names } from "../../core/rules.js";
import { title } from "../../core/words.js";

/** Quoted text is matched first, so that nothing inside it is taken for an option. */
const OPTION = /"[^"]*"|(?<=^|[\s(])(order|sort|direction|dir)[:=](\w+)\s*/gi;
const MOST_STATS = 4;

/** @param {string} query */
function taken(query) {
  let [order, isDescending] = ["", false];
  const rest = query.replace(OPTION, (whole, name, value) => {
    if (/^dir/i.test(name ?? "")) isDescending = /^desc/i.test(value);
    else if (name) order = value.toLowerCase();
    return name ? "" : whole;
  });
  return { rest: rest.trim(), order, isDescending };
}

/** @param {Game} game @returns {[string, string][]} */
function ordersOf({ rules }) {
  const own = ["name", "cost", ...names(rules.stats).slice(0, MOST_STATS), "rarity", "set"];
  /** @type {[string, string][]} */
  const magic = [
    ["color", "colour"],
    ["usd", "price"],
    ["released", "release date"],
  ];
  const pairs = own.map((name) => /** @type {[string, string]} */ ([name.toLowerCase(), title(name).toLowerCase()]));
  return names(rules.tags).includes("colors") ? [...pairs, ...magic] : pairs;
}

/** @param {Game} game @param {HTMLInputElement} input @param {(query: string) => void} search */
export function orderControls(game, input, search) {
  const element = h("div", "row");
  /** @param {Partial<ReturnType<typeof taken>>} change */
  const reorder = (change) => {
    const { rest, order, isDescending } = { ...taken(input.value), ...change };
    search([rest, order && `order:${order}`, isDescending && "direction:desc"].filter(Boolean).join(" "));
  };
  const draw = () => {
    const { order, isDescending } = taken(input.value);
    const orders = new Map([
      ["", "Usual order"],
      ...ordersOf(game).map(([name, words]) => /** @type {const} */ ([name, `By ${words}`])),
    ]);
    if (!orders.has(order)) orders.set(order, `By ${order}`);
    fill(
      element,
      select([...orders], order, (order) => reorder({ order }), { "aria-label": "Order", "data-key": "order" }),
      button("Reverse", () => reorder({ isDescending: !isDescending }), {
        "aria-pressed": isDescending,
        "data-key": "reverse",
      }),
    );
  };
  draw();
  return { element, draw };
}
