// Costs and rules text, with `{G}` and the like drawn as symbols.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

const SYMBOL = /\{([^{}\s]{1,7})\}/;
export const COLOURS = new Map([
  ["W", "white"],
  ["U", "blue"],
  ["B", "black"],
  ["R", "red"],
  ["G", "green"],
  ["C", "colourless"],
]);

/** @param {string} code Such as `2`, `G` or `W/U`. */
export function symbol(code) {
  const parts = code.split("/");
  const shades = parts.filter((part) => part !== "P").map((part) => `var(--${COLOURS.get(part) ?? "colourless"})`);
  const name = code === "T" ? "tap" : parts.map((part) => COLOURS.get(part) ?? part).join(" or ");
  const attributes = { class: "symbol", role: "img", "aria-label": name, title: name };
  return h("span", { ...attributes, "--from": shades[0], "--to": shades.at(-1) }, code === "T" ? icon("tap") : code);
}

/** @param {string} text */
export function withSymbols(text) {
  return text.split(SYMBOL).map((part, at) => (at % 2 ? symbol(part) : part));
}

/** @param {string | null} cost */
export function costSymbols(cost) {
  return !!cost && h("span", "cost", /^\w{1,3}$/.test(cost) ? symbol(cost) : withSymbols(cost));
}
