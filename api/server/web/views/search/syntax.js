// What the search box knows of the query language: help, and completion of the term at the caret.

/** @import { Count, Game } from "../../core/types.js" */
/** @import { Completion } from "../../parts/combobox.js" */
import { ask } from "../../core/api.js";
import { names } from "../../core/rules.js";
import { hintOf, suggestCards } from "../../parts/card-picker.js";

const MOST_COMPLETIONS = 8;
const FLAGS = ["playable", "token", "vanilla"];

/** @typedef {{ keyword: string, hint: string, example?: string, facet?: string, words?: string[] }} Term */

/** The terms that make sense in a game. @param {Game} game @returns {Term[]} */
export function termsOf({ rules }) {
  const [tags, stats] = [names(rules.tags), names(rules.stats)];
  const mana = [
    { keyword: "color:", hint: "has these colours", example: "color:rg", facet: "color" },
    { keyword: "id:", hint: "fits a colour identity", example: "id:bg" },
    { keyword: "format:", hint: "is legal in a format", words: names(rules.deck?.formats) },
  ];
  return [
    { keyword: "name:", hint: "part of the name; a bare word does the same" },
    {
      keyword: "type:",
      hint: "part of the type line",
      example: `type:${names(rules.types)[0] ?? "unit"}`,
      facet: "type",
    },
    { keyword: "oracle:", hint: "part of the rules text", example: 'oracle:"draw a card"' },
    { keyword: "keyword:", hint: "has a keyword", facet: "keyword" },
    { keyword: "cost", hint: "total cost, with : < <= > >= or !=", example: "cost<=2" },
    {
      keyword: "when:",
      hint: "what sets an ability off",
      example: "when:dies",
      facet: "trigger",
      words: "enters dies attacks deals_damage takes_damage healed draws cast turn_start turn_end".split(" "),
    },
    {
      keyword: "does:",
      hint: "what an ability does",
      example: "does:draw",
      facet: "effect",
      words: "draw damage heal destroy exile discard sacrifice create buff counter search".split(" "),
    },
    { keyword: "costs:", hint: "what an ability uses up", example: "costs:(tap self)" },
    { keyword: "role:", hint: "what a card is for", facet: "role" },
    { keyword: "ability:", hint: "all in one ability", example: "ability:(when:enters does:damage)" },
    ...(tags.includes("colors") ? mana : []),
    ...tags
      .filter((tag) => tag !== "colors")
      .map((tag) => ({ keyword: `${tag}:`, hint: "a tag of this game", facet: tag })),
    ...stats.map((stat) => ({ keyword: stat, hint: "a stat of this game", example: `${stat}>=3` })),
    { keyword: "rarity:", hint: "rarity of a printing", facet: "rarity" },
    { keyword: "set:", hint: "code of a set", facet: "set" },
    { keyword: "is:", hint: "a kind of card", example: "is:playable", words: FLAGS },
    {
      keyword: "order:",
      hint: "sorts the results",
      example: "order:cost direction:desc",
      words: ["name", "cost", ...stats],
    },
  ];
}

/** A value as a query writes it. @param {string} value */
export function quoted(value) {
  if (/^[\p{L}\p{N}_.]+$/u.test(value)) return value;
  return value.includes('"') ? `'${value}'` : `"${value}"`;
}

/** The term that finds the card of that name. @param {string} name */
export const exactly = (name) => `!${quoted(name.replace(/["“”]/g, ""))}`;

const SHORT = new Map(Object.entries({ t: "type", kw: "keyword", c: "color", f: "format", r: "rarity", s: "set" }));

const VALUES = `query Values($game: String!, $facet: String!) {
  searchCards(game: $game, query: "", first: 0) { search { facet(name: $facet, first: 200) { value count } } }
}`;

/**
 * @param {Game} game @param {HTMLInputElement} input @param {AbortSignal} signal
 * @returns {Promise<Completion[]>}
 */
export async function completeTerm(game, input, signal) {
  const caret = input.selectionStart ?? 0;
  const before = input.value.slice(0, caret);
  const [, keyword, typed = ""] = /(?:(\w+):)?([^\s():"<>=!-]*)$/.exec(before) ?? [];
  /** @param {string} text @param {string} [hint] @param {number} [start] @returns {Completion} */
  const offer = (text, hint, start = caret - typed.length) => ({
    label: text.trim(),
    hint,
    accept() {
      input.setRangeText(text, start, caret, "end");
      input.dispatchEvent(new Event("input"));
    },
  });
  /** @param {string} word */
  const continues = (word) => word.toLowerCase().startsWith(typed.toLowerCase()) && word.length > typed.length;
  const terms = termsOf(game);
  if (keyword) {
    const { facet, words = [] } = terms.find((term) => term.keyword === `${SHORT.get(keyword) ?? keyword}:`) ?? {};
    /** @type {Count[]} */
    const counts = facet ? (await ask(VALUES, { game: game.key, facet }, signal)).searchCards.search.facet : [];
    const values = [...new Set([...words, ...counts.map(({ value }) => value)])].filter(continues);
    return values.slice(0, MOST_COMPLETIONS).map((value) => offer(`${quoted(value)} `));
  }
  if (!typed || /[<>=]$/.test(before.slice(0, -typed.length))) return [];
  const keywords = terms.filter((term) => continues(term.keyword)).map((term) => offer(term.keyword, term.hint));
  const cards = /^[^:<>=!()"]{2,}$/.test(before) ? await suggestCards(game, before, signal) : [];
  return [...keywords, ...cards.map((card) => offer(`${exactly(card.name)} `, hintOf(card), 0))].slice(
    0,
    MOST_COMPLETIONS,
  );
}
