// Which game a text is for.

import { readData } from "../../core/data.js";

/** @typedef {{ game: string, text: string }} Source */

/** A file may name a game of its own, and even bring it. @param {string} usual The game that is open. @param {string} text @returns {Promise<Source>} */
export async function sourceOf(usual, text) {
  const [, written] = /\bgame["']?\s*:\s*["']?([\w-]+)/.exec(text) ?? [];
  if (!written || written === usual) return { game: usual, text };
  // Those words may also stand in a card's text. A file that cannot be read yet gets that error in any game.
  const game = await readData(text).then(
    (file) => /** @type {{ game?: unknown } | null} */ (file)?.game,
    () => null,
  );
  return { game: typeof game === "string" ? game : usual, text };
}
