// A stored card's history. It needs an editor's key.

/** @import { Visit } from "../../core/types.js" */
/** @import { Editor } from "../../parts/editor.js" */
import { ask } from "../../core/api.js";
import { writeData } from "../../core/data.js";
import { button, h, panel } from "../../core/dom.js";
import { loaded } from "../../core/task.js";
import { title } from "../../core/words.js";
import { changeList } from "./impact.js";
import { editable } from "./work.js";

const HISTORY = `query History($game: String!, $key: String!) {
  cardHistory(game: $game, key: $key, first: 50) { nodes { revision time author action draft source } }
}`;

const DIFFERENCES = `query Differences($game: String!, $key: String!, $from: Int!, $to: Int) {
  cardDifferences(game: $game, key: $key, from: $from, to: $to) { path before after }
}`;

/** @typedef {{ revision: number, time: string, author: string, action: string, draft: boolean, source: object | null }} Change */

/** @param {Change} change @param {Change | undefined} earlier */
function deed({ action, draft }, earlier) {
  if (action === "UPDATED" && earlier && earlier.draft !== draft) return draft ? "Made a draft" : "Published";
  return draft && action !== "DELETED" ? `${title(action)} as a draft` : title(action);
}

/** @param {Visit} visit @param {string} key @param {Editor} editor */
export function history({ game, signal }, key, editor) {
  const card = { game: game.key, key };
  /** @param {Change} change @param {Change | undefined} earlier */
  const differences = (change, earlier) =>
    loaded(signal, async (signal) => {
      /** @type {{ path: string, before: unknown, after: unknown }[]} */
      const found = earlier
        ? (await ask(DIFFERENCES, { ...card, from: earlier.revision, to: change.revision }, signal)).cardDifferences
        : [];
      const { source } = change;
      return [
        changeList(found),
        !!source && button("Put this version in the editor", () => editor.replace(writeData(editable(source)))),
      ];
    });
  return loaded(signal, async (signal) => {
    /** @type {Change[]} */
    const changes = (await ask(HISTORY, card, signal)).cardHistory.nodes;
    const items = changes.map((change, at) => {
      const when = h("small", "muted", ` · ${new Date(change.time).toLocaleString()} · revision ${change.revision}`);
      const item = h("details", "", h("summary", "", `${deed(change, changes[at + 1])} by ${change.author}`, when));
      item.addEventListener("toggle", () => item.append(differences(change, changes[at + 1])), { once: true });
      return item;
    });
    return panel("History", h("div", "", items));
  });
}

/** The card as a revision left it, if that is among its latest changes. @param {string} game @param {string} key @param {number} revision */
export async function cardAt(game, key, revision) {
  /** @type {Change[]} */
  const changes = (await ask(HISTORY, { game, key })).cardHistory.nodes;
  return changes.find((change) => change.revision === revision)?.source ?? null;
}
