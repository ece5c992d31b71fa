// Costs and rules text, with `{G}` and the like drawn as symbols.

import { h, svg } from "../core/dom.js";

const SYMBOL = /\{([^{}\s]{1,7})\}/;
export const COLOURS = new Map([
  ["W", "white"],
  ["U", "blue"],
  ["B", "black"],
  ["R", "red"],
  ["G", "green"],
  ["C", "colourless"],
]);

/** A colour's letter, or its word as any file spells it, as the workbench writes it. @param {string} word */
export function colourName(word) {
  return COLOURS.get(word) ?? word.toLowerCase().replace("colorless", "colourless");
}

/** Filled shapes on a 24 by 24 grid: a sun, a drop, a skull, a flame, a tree, and so on. */
const SHAPES = new Map(
  Object.entries({
    W: "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 0l2 5.5h-4zM12 24l2-5.5h-4zM0 12l5.5 2v-4zM24 12l-5.5 2v-4zM3.5 3.5l5.3 2.5-2.8 2.8zM20.5 3.5l-5.3 2.5 2.8 2.8zM3.5 20.5l5.3-2.5-2.8-2.8zM20.5 20.5l-5.3-2.5 2.8-2.8z",
    U: "M12 1c2 5 7.5 9 7.5 14.5a7.5 7.5 0 0 1-15 0C4.5 10 10 6 12 1z",
    B: "M12 2C6 2 2.5 6 2.5 11c0 3 1.5 5 4.5 6v5h10v-5c3-1 4.5-3 4.5-6 0-5-3.5-9-9.5-9zM5.5 11a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M13.5 11a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M12 14l1.5 3h-3z",
    R: "M13 0c0 6 7.5 8 7.5 15a8.5 8 0 0 1-17 0c0-3 1.5-5.5 3.5-7.5 0 2 .5 3 1.5 4C8 7 9.5 3 13 0zM12 13c-1 2-3 3.5-3 5.5a3 2.7 0 0 0 6 0c0-2-2-3.5-3-5.5z",
    G: "M12 1a5.5 5.5 0 0 1 5.5 5 5 5 0 0 1-1 10H14v4l3 3H7l3-3v-4H7.5a5 5 0 0 1-1-10A5.5 5.5 0 0 1 12 1z",
    C: "M12 1l10 11-10 11L2 12zM12 7l-4.5 5 4.5 5 4.5-5z",
    T: "M4 21C1 11 7 5 14 6V1.5L23 9l-9 7.5V12c-4-1-6 3-4.5 9z",
    Q: "M20 3c3 10-3 16-10 15v4.5L1 15l9-7.5V12c4 1 6-3 4.5-9z",
    P: "M10.7 0h2.6v4.1a8 8 0 0 1 0 15.8V24h-2.6v-4.1a8 8 0 0 1 0-15.8zM10.7 6.8a5.4 5.4 0 0 0 0 10.4zM13.3 6.8v10.4a5.4 5.4 0 0 0 0-10.4z",
  }),
);
const NAMES = new Map([...COLOURS, ["T", "tap"], ["Q", "untap"], ["P", "life"]]);

/** @param {string} part */
function glyph(part) {
  const d = SHAPES.get(part);
  return d ? svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d })) : h("span", "", part);
}

/** @param {string} code Such as `2`, `G`, `W/U`, or `G/P` for one that life may pay. */
export function symbol(code) {
  const parts = code.split("/");
  const payers = parts.filter((part) => part !== "P");
  const shades = payers.map((part) => `var(--${COLOURS.get(part) ?? "colourless"})`);
  const name = parts.map((part) => NAMES.get(part) ?? part).join(" or ");
  const drawn = parts.includes("P") ? ["P"] : parts;
  const attributes = { class: drawn.length === 2 ? "symbol split" : "symbol", role: "img", "aria-label": name };
  const looks = drawn.length > 2 ? code : drawn.map(glyph);
  return h("span", { ...attributes, title: name, "--from": shades[0], "--to": shades.at(-1) }, looks);
}

/** @param {string} text */
export function withSymbols(text) {
  return text.split(SYMBOL).map((part, at) => (at % 2 ? symbol(part) : part));
}

/** @param {string | null} cost */
export function costSymbols(cost) {
  return !!cost && h("span", "cost", /^\w{1,3}$/.test(cost) ? symbol(cost) : withSymbols(cost));
}
