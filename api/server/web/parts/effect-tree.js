// Part of a card's source, as branches of names and leaves of expressions.

import { h } from "../core/dom.js";

/** @param {unknown} value @returns {HTMLElement} */
export function effectTree(value) {
  if (value === null || typeof value !== "object") return h("code", "", `${value}`);
  if (Array.isArray(value)) {
    if (value.length === 1) return effectTree(value[0]);
    if (value.every((item) => typeof item !== "object")) return h("code", "", value.join(", "));
    return h(
      "ol",
      "effect-steps",
      value.map((item) => h("li", "", effectTree(item))),
    );
  }
  const branches = Object.entries(value).map(([name, inner]) => h("li", "", h("b", "", name), " ", effectTree(inner)));
  return h("ul", "effect-tree", branches);
}
