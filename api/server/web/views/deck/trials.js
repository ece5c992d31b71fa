// What takes playing or searching to find out about a deck, and so is worked out on request.

/** @import { Child } from "../../core/dom.js" */
/** @import { Scenario } from "../../core/types.js" */
/** @import { Named } from "../../parts/card.js" */
import { ask } from "../../core/api.js";
import { button, field, fill, h, panel, select } from "../../core/dom.js";
import { keepAnswer, keptAnswer } from "../../core/memory.js";
import { Task } from "../../core/task.js";
import { counted, percent, prose, title } from "../../core/words.js";
import { cardLine, likeness } from "../../parts/card.js";
import { chart } from "../../parts/charts.js";
import { withFormatNames } from "../../parts/formats.js";
import { withSymbols } from "../../parts/symbols.js";
import { scenarioAddress } from "../simulator/scenario.js";
import { dollars } from "./shape.js";

const GOLDFISH = `query Goldfish($game: String!, $list: String!, $format: String, $second: Boolean!) {
  checkDeck(game: $game, list: $list, format: $format) {
    found: goldfish(goingSecond: $second) {
      games stopped notes
      mulligans { rate } shortOfLands { rate } shortOfColor { rate } stuck { rate }
      turns { turn lands spent }
      cards { name isLand byTurn }
    }
  }
}`;

const COMBOS = `query Combos($game: String!, $list: String!, $format: String) {
  checkDeck(game: $game, list: $list, format: $format) {
    found: combos { groups unfinished unplayable { name } combos { cards { name } gains needs scenario } }
  }
}`;

const SWAPS = `query Swaps($game: String!, $list: String!, $format: String, $card: String!) {
  checkDeck(game: $game, list: $list, format: $format) {
    found: swaps(card: $card, first: 5) {
      cheaperIn amount
      nodes { amount roles reason card { game key name cost playable } }
    }
  }
}`;

/** @typedef {{ game: string, list: string, format: string | null }} Listed */
/** @typedef {{ rate: number } | null} Share */
/**
 * @typedef {object} Goldfish
 * @property {number} games
 * @property {number} stopped
 * @property {string[]} notes
 * @property {Share} mulligans
 * @property {Share} shortOfLands
 * @property {Share} shortOfColor
 * @property {Share} stuck
 * @property {{ turn: number, lands: number | null, spent: number }[]} turns
 * @property {{ name: string, isLand: boolean, byTurn: number[] }[]} cards
 */
/** @typedef {{ cards: { name: string }[], gains: string[], needs: string[], scenario: Scenario }} Combo */
/** @typedef {{ amount: number, roles: string[], reason: string, card: Named }} Swap */

/** A grid whose cells are darker the likelier it is. @param {Goldfish} goldfish */
function timings({ turns, cards }) {
  const label = "Played by each turn";
  const head = h(
    "tr",
    "",
    h("th", { scope: "col" }, "Turn"),
    ...turns.map(({ turn }) => h("th", { scope: "col" }, turn)),
  );
  const rows = cards
    .filter(({ isLand }) => !isLand)
    .map(({ name, byTurn }) =>
      h(
        "tr",
        "",
        h("th", { scope: "row" }, name),
        ...byTurn.map((share) => h("td", { "--share": share }, share ? percent(share) : "·")),
      ),
    );
  const grid = h("table", "heat", h("thead", "", head), h("tbody", "", rows));
  return [
    h("h3", "eyebrow", label),
    h("div", { class: "scrolls", role: "group", "aria-label": label, tabindex: 0 }, grid),
  ];
}

/** @param {Goldfish} goldfish @param {string} game */
function goldfishFigures(goldfish, game) {
  const { games, stopped, notes, mulligans, shortOfLands, shortOfColor, stuck, turns } = goldfish;
  const shares = {
    Mulligan: mulligans,
    "Short of lands": shortOfLands,
    "Short of a colour": shortOfColor,
    "Nothing to play": stuck,
  };
  const mishaps = Object.entries(shares).flatMap(([label, share]) =>
    share ? { label, size: share.rate, text: percent(share.rate), colour: "var(--warning)" } : [],
  );
  /** @param {string} label @param {"lands" | "spent"} figure */
  const byTurn = (label, figure) => {
    const bars = turns.map((it) => ({ label: `${it.turn}`, size: it[figure] ?? 0, text: it[figure]?.toFixed(1) }));
    const group = { class: "stack tight", role: "group", "aria-label": label };
    return turns[0]?.[figure] != null && h("div", group, h("h3", "eyebrow", label), chart("columns", bars));
  };
  const cutShort = stopped > 0 ? ` A limit cut ${stopped} of them short.` : "";
  return [
    h("p", "muted", `${counted(games, "game")} by a simple player, against no resistance.${cutShort}`),
    notes.length > 0 &&
      h(
        "details",
        "",
        h("summary", "caution", `${counted(notes.length, "reason")} to doubt these figures`),
        ...notes.map((note) => h("p", "caution", prose(withFormatNames(note, game)))),
      ),
    h("h3", "eyebrow", "Games in which it went wrong"),
    chart("bars", mishaps, 1),
    h("div", "halves", byTurn("Lands in play, by turn", "lands"), byTurn("Cost played, by turn", "spent")),
    ...timings(goldfish),
  ];
}

/** @param {{ groups: number, unfinished: number, unplayable: { name: string }[], combos: Combo[] }} search */
async function comboList({ groups, unfinished, unplayable, combos }) {
  const items = combos.map(async ({ cards, gains, needs, scenario }) =>
    h(
      "li",
      "",
      h(
        "div",
        "row spread",
        h("strong", "", cards.map(({ name }) => name).join(" + ")),
        h("a", { class: "button", href: await scenarioAddress(scenario) }, "Open in the simulator"),
      ),
      h("p", "", "Each round: ", withSymbols(gains.join("; "))),
      needs.length > 0 && h("small", "muted", "It needs: ", withSymbols(needs.join("; "))),
    ),
  );
  const doubt = unfinished > 0 ? `, and ${unfinished} of them not to the end` : "";
  return [
    items.length > 0
      ? h("ul", "lines", await Promise.all(items))
      : h("p", "", "No loop was found, though there may be one."),
    h("small", "muted", `It tried ${counted(groups, "group")} of cards${doubt}.`),
    unplayable.length > 0 &&
      h("p", "caution", `Left out, as not run in full: ${unplayable.map(({ name }) => name).join(", ")}.`),
  ];
}

/** @param {{ cheaperIn: string, amount: number | null, nodes: Swap[] }} swaps @param {(name: string) => void} swapIn */
function swapList({ cheaperIn, amount, nodes }, swapIn) {
  const worth = cheaperIn === "PRICE" ? dollars : String;
  const measure = cheaperIn === "PRICE" ? "cheaper to buy" : "cheaper to play";
  if (amount === null || !nodes.length) return h("p", "", `No card like it is ${measure} and fits this deck.`);
  const items = nodes.map(({ card, roles, reason, amount: less }) =>
    h(
      "li",
      "",
      cardLine(card),
      h(
        "small",
        "muted block",
        roles.map((role) => [h("span", "badge", title(role)), " "]),
        likeness(reason),
      ),
      h(
        "div",
        "row spread swap",
        chart(
          "bars",
          [
            {
              label: cheaperIn === "PRICE" ? "Price" : "Cost",
              size: less,
              text: `${worth(less)} for ${worth(amount)}`,
            },
          ],
          amount,
        ),
        button("Swap in", () => swapIn(card.name), { "aria-label": `Swap in ${card.name}` }),
      ),
    ),
  );
  return [
    h("p", "muted", `Cards like it that are ${measure}, legal and in the deck's colours.`),
    h("ul", "lines", items),
  ];
}

/**
 * One question about the list. Its answer is shown again for as long as the question stays the same.
 * @param {AbortSignal} lifetime @param {string} name @param {string} query @param {() => Listed & Record<string, unknown>} question
 * @param {(found: any) => Child | Promise<Child>} draw
 */
function trial(lifetime, name, query, question, draw) {
  const outcome = h("div", "stack tight");
  let isAsked = false;
  const task = new Task(
    lifetime,
    async (signal) => {
      const [variables, kind] = [question(), `${name} ${question().game}`];
      fill(outcome, isAsked && h("p", "muted", "Working…"));
      if (isAsked) keepAnswer(kind, variables, (await ask(query, variables, signal)).checkDeck.found);
      const found = keptAnswer(kind, variables);
      const drawn = found && (await draw(found));
      if (!signal.aborted) fill(outcome, drawn);
    },
    outcome,
  );
  /** @param {boolean} asks */
  const runner = (asks) => () => {
    isAsked = asks;
    void task.run();
  };
  return { run: runner(true), recall: runner(false), outcome, elements: [task.status, outcome] };
}

/**
 * @param {AbortSignal} lifetime @param {() => Listed} listed
 * @param {(key: string, name: string) => void} swap Puts the card of that name in the place of the one with that key.
 */
export function trialPanels(lifetime, listed, swap) {
  const order = select(["first", "second"], "first", () => goldfish.recall());
  const card = select([], "", () => swaps.run());
  const goldfish = trial(
    lifetime,
    "goldfish",
    GOLDFISH,
    () => ({ ...listed(), second: order.value === "second" }),
    (found) => goldfishFigures(found, listed().game),
  );
  const combos = trial(lifetime, "combos", COMBOS, listed, comboList);
  const swaps = trial(
    lifetime,
    "swaps",
    SWAPS,
    () => ({ ...listed(), card: card.value }),
    (found) => swapList(found, (name) => swap(card.value, name)),
  );
  const findSwaps = button("Find swaps", swaps.run);
  return {
    element: h(
      "div",
      "stack",
      panel(
        "First turns",
        h("div", "row fields settings", field("Play them going", order), button("Play the first turns", goldfish.run)),
        goldfish.elements,
      ),
      panel("Swaps", h("div", "row fields settings", field("In place of", card), findSwaps), swaps.elements),
      panel("Combos", button("Look for combos", combos.run), combos.elements),
    ),
    outcomes: [goldfish, combos, swaps].map(({ outcome }) => outcome),
    /** Drops the answers that are about another list. @param {{ key: string, name: string }[]} cards Those of the list. */
    renew(cards) {
      const [chosen, names] = [card.value, new Map(cards.map(({ key, name }) => [key, name]))];
      fill(card, ...[...names].map(([value, name]) => h("option", { value, selected: value === chosen }, name)));
      findSwaps.disabled = !names.size;
      for (const { recall } of [goldfish, combos, swaps]) recall();
    },
  };
}
