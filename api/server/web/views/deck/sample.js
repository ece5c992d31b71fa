// A deck to try things with.

/** @import { Game } from "../../core/types.js" */
import { ask } from "../../core/api.js";

const SAMPLE_COPIES = 3;
const SAMPLE = `query Sample($game: String!, $query: String!) {
  searchCards(game: $game, query: $query, first: 200) { nodes { name } }
}`;

/** A list made by the game's first recipe for a deck, with cards from across each part's search. @param {Game} game @param {AbortSignal} signal */
export async function sampleList({ key, rules }, signal) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { count, cards: query } of rules.sample_decks?.[0] ?? [{ count: 40, cards: "-is:token cost>=1" }]) {
    /** @type {{ name: string }[]} */
    const cards = (await ask(SAMPLE, { game: key, query }, signal)).searchCards.nodes;
    for (let at = 0; at < count && cards.length > 0; at++) {
      const { name } = cards[Math.floor(((at - (at % SAMPLE_COPIES)) / count) * cards.length)];
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return [...counts].map(([name, count]) => `${count} ${name}\n`).join("");
}
