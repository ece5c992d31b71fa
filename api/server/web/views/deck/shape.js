// What a deck is made of: costs, colours, types, roles, sources and price.

/** @import { Deck } from "./view.js" */
import { h, panel } from "../../core/dom.js";
import { counted, percent, title } from "../../core/words.js";
import { tint } from "../../parts/card.js";
import { chart } from "../../parts/charts.js";
import { colourName, symbol } from "../../parts/symbols.js";

/** @typedef {{ name: string, count: number, cards: string[] }} Role */
/** @typedef {{ name: string, turn: number, chance: number, landsWanted: number }} Hardest */
/** @typedef {{ color: string, symbols: number, lands: number, others: number, hardest: Hardest | null }} Sources */
/** @typedef {{ total: number | null, unpriced: string[], cards: { name: string, total: number }[] }} Price */

const MOST_PRICES = 5;

/** @param {number} amount */
export const dollars = (amount) => amount.toLocaleString("en", { style: "currency", currency: "USD" });

/** @param {Deck} deck */
export function shapePanels({ curve, colors, types }) {
  const counts = new Map(curve.map(({ value, count }) => [value, count]));
  // A cost that no card has still gets its place, or the curve would hide its holes.
  const highest = Math.min(12, Math.max(0, ...curve.map(({ value }) => Number(value) || 0)));
  const costs = [...new Set([...Array.from({ length: highest + 1 }, (_, cost) => `${cost}`), ...counts.keys()])];
  const colours = colors.map(({ value, count }) => ({
    label: title(colourName(value)),
    size: count,
    colour: tint(value),
  }));
  return [
    panel(
      "Cost curve",
      chart(
        "columns",
        costs.map((cost) => ({ label: cost, size: counts.get(cost) ?? 0 })),
      ),
    ),
    h(
      "div",
      "halves",
      colours.length > 0 && panel("Colours", chart("bars", colours)),
      panel(
        "Types",
        chart(
          "bars",
          types.map(({ value, count }) => ({ label: title(value), size: count })),
        ),
      ),
    ),
  ];
}

/** @param {Role[]} roles */
function rolesPanel(roles) {
  const [held, lacked] = [roles.filter(({ count }) => count), roles.filter(({ count }) => !count)];
  const bars = held
    .toSorted((a, b) => b.count - a.count)
    .map(({ name, count, cards }) => ({ label: title(name), size: count, note: cards.join(", ") }));
  const lacks = lacked.map(({ name }) => title(name).toLowerCase()).join(", ");
  return panel(
    "Roles",
    bars.length > 0 && chart("bars", bars),
    !!lacks && h("p", "muted", `It has none for: ${lacks}.`),
  );
}

/** @param {Sources[]} sources */
function sourcesPanel(sources) {
  const full = Math.max(
    1,
    ...sources.flatMap((it) => [it.symbols, it.lands + it.others, it.hardest?.landsWanted ?? 0]),
  );
  const colours = sources.map(({ color, symbols, lands, others, hardest }) => {
    const bars = [
      { label: "Symbols", size: symbols, colour: "var(--edge)" },
      { label: "Lands", size: lands, colour: tint(color) },
      ...(others ? [{ label: "Other sources", size: others, colour: tint(color) }] : []),
    ];
    const isShort = !!hardest && hardest.landsWanted > lands;
    const advice = isShort ? ` For 90% it would take ${counted(hardest.landsWanted, "land")} of this colour.` : "";
    const odds =
      hardest && `The lands meet ${hardest.name} on turn ${hardest.turn} in ${percent(hardest.chance)} of games.`;
    return h(
      "div",
      "stack tight",
      h("h3", "", symbol(color), " ", title(colourName(color))),
      chart("bars", bars, full),
      !!odds && h("small", isShort ? "caution" : "muted", odds, advice),
    );
  });
  return panel("Sources", h("div", "halves", colours));
}

/** @param {Price} price */
function pricePanel({ total, unpriced, cards }) {
  const bars = cards
    .slice(0, MOST_PRICES)
    .map(({ name, total }) => ({ label: name, size: total, text: dollars(total) }));
  const rest = unpriced.length > 0 && ` No price is known for ${unpriced.join(", ")}.`;
  return (
    total !== null &&
    panel("Price", h("p", "", h("strong", "", dollars(total)), h("span", "muted", rest)), chart("bars", bars))
  );
}

/** @param {Deck} deck */
export function makeUpPanels({ roles, sources, price }) {
  return [roles.length > 0 && rolesPanel(roles), !!sources?.length && sourcesPanel(sources), pricePanel(price)];
}
