// The way between the validator's pages.

import { link } from "../../core/address.js";
import { h } from "../../core/dom.js";

const PAGES = [
  ["validate", "Check a file"],
  ["decompose", "Decompose"],
  ["compare", "Compare"],
];

/** @param {string} game @param {string} current */
export function tabs(game, current) {
  const links = PAGES.map(([view, label]) =>
    h("a", { href: link(game, view), "aria-current": view === current ? "page" : null }, label),
  );
  return h("nav", { class: "segments", "aria-label": "Validator" }, links);
}
