// A card, drawn from its data.

/** @import { Card, Face, Printing } from "../core/types.js" */
import { link } from "../core/address.js";
import { h } from "../core/dom.js";
import { hash, prose, title } from "../core/words.js";
import { colourName, costSymbols, withSymbols } from "./symbols.js";

export const CARD_FIELDS = `fragment Drawn on Card {
  game key name playable
  faces { name cost typeLine text stats tags }
  printings { image }
}`;

const TINTS = new Map([
  ["white", "oklch(78% 0.07 90)"],
  ["blue", "oklch(58% 0.14 250)"],
  ["black", "oklch(42% 0.04 310)"],
  ["red", "oklch(60% 0.18 30)"],
  ["green", "oklch(58% 0.13 150)"],
  ["yellow", "oklch(78% 0.14 90)"],
  ["purple", "oklch(54% 0.16 305)"],
  ["neutral", "oklch(62% 0.02 250)"],
  ["colourless", "oklch(62% 0.02 250)"],
]);

/** The colour that a word names, or else one that is always the same for it. @param {string} word */
export function tint(word) {
  return TINTS.get(colourName(word)) ?? `oklch(60% 0.13 ${hash(word) % 360})`;
}

/** @param {Face} face */
function tints({ tags, cost }) {
  const words = tags.colors ?? tags.color ?? tags.faction ?? cost?.match(/[WUBRG]/g) ?? Object.values(tags)[0] ?? [];
  return { "--from": tint(words[0] ?? "neutral"), "--to": tint(words.at(-1) ?? "neutral") };
}

/** A picture's address is whatever a file said, so only `https:` is trusted. @param {{ image: string | null }[]} printings */
function pictureOf(printings) {
  return printings.find(({ image }) => image?.startsWith("https://"))?.image;
}

/** @param {string} text */
export function rulesText(text) {
  return text.split("\n").map((line) => !!line && h("p", "", withSymbols(line)));
}

/** @param {Face} face @param {Face[]} [unseen] The card's other faces, where they are not drawn too. */
export function drawnFace(face, unseen = []) {
  const seed = hash(face.name);
  const art = { "--x": `${15 + (seed % 70)}%`, "--turn": `${seed % 180}deg`, "--gap": `${9 + (seed % 11)}px` };
  const stats = Object.entries(face.stats).map(([name, value]) => h("span", "", h("b", "", value), " ", title(name)));
  return h(
    "div",
    { class: "face", ...tints(face) },
    h("div", "face-name", h("strong", "", face.name), costSymbols(face.cost)),
    h("div", { class: "face-art", ...art }),
    h("div", "face-type", face.typeLine),
    h("div", "face-text", rulesText(face.text)),
    unseen.map(({ name, cost }) => h("div", "face-stats", `Also ${name}`, costSymbols(cost))),
    stats.length > 0 && h("div", "face-stats", stats),
  );
}

/** Its picture, over its drawn front, which is what shows until the picture arrives or if it never does. @param {Card} card @param {Printing | null} [printing] */
export function cardFront(card, printing) {
  const src = pictureOf(printing ? [printing] : card.printings);
  const picture = src ? h("img", { alt: card.name, loading: "lazy", src }) : null;
  picture?.addEventListener("load", () => picture.classList.add("arrived"));
  picture?.addEventListener("error", () => picture.remove());
  return h("div", "front", drawnFace(card.faces[0], card.faces.slice(1)), picture);
}

/** @param {{ game: string, key: string }} card */
export function cardAddress({ game, key }) {
  return link(game, "card", { key });
}

/** @param {{ playable: boolean }} card */
export function gapsBadge({ playable }) {
  return !playable && h("span", "badge warning", "Not run in full");
}

/** Names the cards of a list that are not playable. @param {{ card: { name: string, playable: boolean } | null }[]} entries */
export function gapsNote(entries) {
  const names = new Set(entries.flatMap(({ card }) => (card && !card.playable ? card.name : [])));
  return names.size > 0 && h("p", "caution", `Not run in full: ${[...names].join("; ")}.`);
}

/** @param {Printing} printing */
export function printingName({ set, setName, number }) {
  return `${setName ?? set.toUpperCase()}${number ? `, no. ${number}` : ""}`;
}

/** @param {{ card: Card, printing: Printing | null }} match */
export function cardTile({ card, printing }) {
  const caption = printing && h("small", "muted", printingName(printing));
  return h(
    "li",
    "",
    h("a", { class: "tile", href: cardAddress(card) }, cardFront(card, printing), gapsBadge(card), caption),
  );
}

/** @typedef {{ game: string, key: string, name: string, cost: string | null, playable: boolean }} Named */

/** @param {Named} card */
export function cardLine(card) {
  const name = h("span", "", h("a", { href: cardAddress(card) }, card.name), " ", gapsBadge(card));
  return h("div", "row spread", name, costSymbols(card.cost));
}

/** What two cards have in common, with keywords such as `BattlePet` as words. @param {string} reason */
export function likeness(reason) {
  return prose(reason.replace(/(?<=[a-z])(?=[A-Z])/g, " ").replace(/(?<=[a-z])_(?=[a-z])/g, " "));
}
