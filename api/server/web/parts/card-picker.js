// A box in which a card is picked by name.

/** @import { Game } from "../core/types.js" */
import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { completions } from "./combobox.js";

const NAMES = `query Names($game: String!, $text: String!) {
  suggestCards(game: $game, text: $text, first: 6) { key name typeLine playable faces { name types } }
}`;

/** @typedef {{ key: string, name: string, typeLine: string, playable: boolean, faces: { name: string, types: string[] }[] }} Suggested */

/** Case, accents and punctuation make no other name. @param {string} name */
const squashed = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Game} game @param {string} text @param {AbortSignal} signal @returns {Promise<Suggested[]>} */
export async function suggestCards(game, text, signal) {
  return text.trim() ? (await ask(NAMES, { game: game.key, text }, signal)).suggestCards : [];
}

/** @param {Suggested} card */
export const hintOf = ({ typeLine, playable }) => (playable ? typeLine : `${typeLine} · Not run in full`);

/** @param {string} label @param {Game} game @param {AbortSignal} lifetime @param {() => void} [onPick] */
export function cardPicker(label, game, lifetime, onPick) {
  const input = h("input", { required: true, "aria-label": label, placeholder: label });
  /** The completion last taken, which says which card of that name is meant. @type {Suggested | undefined} */
  let taken;
  /** @param {Suggested} card */
  const take = (card) => {
    [taken, input.value] = [card, card.name];
    onPick?.();
  };
  const list = completions(input, lifetime, async (signal) => {
    const cards = await suggestCards(game, input.value, signal);
    return cards.map((card) => ({ label: card.name, hint: hintOf(card), accept: () => take(card) }));
  });
  return {
    element: h("div", "combobox", input, list),
    /** The card that was picked, or else the one of that very name. It empties the box. @param {AbortSignal} signal */
    async card(signal) {
      const typed = input.value;
      const near = taken?.name === typed ? [taken] : await suggestCards(game, typed, signal);
      const card = near.find((card) => [card, ...card.faces].some(({ name }) => squashed(name) === squashed(typed)));
      if (!card) {
        const others = near.slice(0, 3).map(({ name }) => `“${name}”`);
        throw new Error(`No card is called “${typed}”.${others.length ? ` Did you mean ${others.join(" or ")}?` : ""}`);
      }
      if (input.value === typed) input.value = "";
      return card;
    },
  };
}
