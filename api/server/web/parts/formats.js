// Formats by the names that players use.

/** @import { Game } from "../core/types.js" */
import { names } from "../core/rules.js";
import { title } from "../core/words.js";

/** The keys of card data that are not the format's name in lower case. */
const NAMES = new Map(
  Object.entries({
    competitivebrawl: "Competitive Brawl",
    duel: "Duel Commander",
    edh: "EDH",
    future: "Future Standard",
    historicbrawl: "Historic Brawl",
    oldschool: "Old School",
    paupercommander: "Pauper Commander",
    penny: "Penny Dreadful",
    predh: "PreDH",
    standardbrawl: "Standard Brawl",
    tlr: "Tiny Leaders Reborn",
  }),
);

/** @param {string} key @param {string} game */
export function formatName(key, game) {
  return (game === "mtg" && NAMES.get(key)) || title(key);
}

/** @param {Game} game @returns {[string, string][]} */
export function formatChoices(game) {
  return names(game.rules.deck?.formats).map((key) => [key, formatName(key, game.key)]);
}

/** A message about a deck, in which the server names formats by their keys. @param {string} message @param {string} game */
export function withFormatNames(message, game) {
  return message.replace(/(?<=\b(?:in|for) )[a-z]+\b/g, (word) => (NAMES.has(word) ? formatName(word, game) : word));
}
