// A box in which a card is picked by name.

/** @import { Game } from "../core/types.js" */
import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { completions } from "./combobox.js";

const NAMES = `query Names($game: String!, $text: String!) {
  suggestCards(game: $game, text: $text, first: 6) { key name typeLine }
}`;

/** @typedef {{ key: string, name: string, typeLine: string }} Suggested */

/** @param {Game} game @param {string} text @param {AbortSignal} signal @returns {Promise<Suggested[]>} */
export async function suggestCards(game, text, signal) {
  return text.trim() ? (await ask(NAMES, { game: game.key, text }, signal)).suggestCards : [];
}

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
    return cards.map((card) => ({ label: card.name, hint: card.typeLine, accept: () => take(card) }));
  });
  return {
    element: h("div", "combobox", input, list),
    /** The card that was picked, or else the nearest to what was typed. It empties the box. @param {AbortSignal} signal */
    async card(signal) {
      const [card] = taken?.name === input.value ? [taken] : await suggestCards(game, input.value, signal);
      if (!card) throw new Error(`No card has a name like “${input.value}”.`);
      input.value = "";
      return card;
    },
  };
}
