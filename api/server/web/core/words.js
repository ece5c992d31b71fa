// Wording shared by the views.

import { h } from "./dom.js";

/** `cubeDeck`, `cube_deck` and `CUBE_DECK` all read "Cube deck". @param {string} name */
export function title(name) {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A message from the server, with what it puts in backticks set as code. @param {string} message */
export function prose(message) {
  return message.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h("code", "", part) : part));
}

/** The same small number for the same text. @param {string} text */
export function hash(text) {
  return [...text].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 7);
}

/** Never rounds a mere likelihood to a certainty. @param {number} share */
export function percent(share) {
  if (share > 0.99 && share < 1 - 1e-9) return ">99%";
  return share > 1e-9 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`;
}
