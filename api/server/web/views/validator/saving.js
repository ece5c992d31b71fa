// Storing what is in the editor, and a stored card's history. Both need an editor's key.

/** @import { Visit } from "../../core/types.js" */
/** @import { Editor } from "../../parts/editor.js" */
import { link } from "../../core/address.js";
import { ApiError, ask } from "../../core/api.js";
import { readData, writeData } from "../../core/data.js";
import { button, fill, h, panel } from "../../core/dom.js";
import { Task, loaded } from "../../core/task.js";
import { counted, title } from "../../core/words.js";

const IMPORT = `mutation Import($source: CardSource!, $draft: Boolean) {
  importCards(source: $source, draft: $draft) {
    created updated definitions revision
    report { ok findings { severity message } }
  }
}`;

const WRITTEN = `query Written($since: Int!) { changes(since: $since, first: 12) { nodes { revision game kind key } } }`;

const UPDATE = `mutation Update($game: String!, $key: String!, $card: JSON!, $draft: Boolean, $revision: Int) {
  updateCard(game: $game, key: $key, card: $card, draft: $draft, expectedRevision: $revision) { card { revision } }
}`;

const HISTORY = `query History($game: String!, $key: String!) {
  cardHistory(game: $game, key: $key, first: 50) { nodes { revision time author action source } }
}`;

const DIFFERENCES = `query Differences($game: String!, $key: String!, $from: Int!, $to: Int) {
  cardDifferences(game: $game, key: $key, from: $from, to: $to) { path before after }
}`;

/** @typedef {{ key: string, revision: number, draft: boolean }} Stored The card being edited, at the revision that the edit began from. */
/** @typedef {{ revision: number, time: string, author: string, action: string, source: unknown }} Change */

/** @param {Visit} visit @param {Stored} stored @param {Editor} editor */
function history({ game, signal }, stored, editor) {
  const card = { game: game.key, key: stored.key };
  /** @param {Change} change @param {Change | undefined} earlier */
  const differences = (change, earlier) =>
    loaded(signal, async (signal) => {
      /** @type {{ path: string, before: unknown, after: unknown }[]} */
      const found = earlier
        ? (await ask(DIFFERENCES, { ...card, from: earlier.revision, to: change.revision }, signal)).cardDifferences
        : [];
      const lines = found.map(({ path, before, after }) =>
        h(
          "li",
          "",
          h("code", "", path),
          " ",
          before !== null && h("del", "", JSON.stringify(before)),
          " ",
          after !== null && h("ins", "", JSON.stringify(after)),
        ),
      );
      return [
        lines.length > 0 && h("ul", "sums", lines),
        !!change.source && button("Put this version in the editor", () => editor.replace(writeData(change.source))),
      ];
    });
  return loaded(signal, async (signal) => {
    /** @type {Change[]} */
    const changes = (await ask(HISTORY, card, signal)).cardHistory.nodes;
    const items = changes.map((change, at) => {
      const when = h("small", "muted", ` · ${new Date(change.time).toLocaleString()} · revision ${change.revision}`);
      const item = h("details", "", h("summary", "", `${title(change.action)} by ${change.author}`, when));
      item.addEventListener("toggle", () => item.append(differences(change, changes[at + 1])), { once: true });
      return item;
    });
    return panel("History", h("div", "", items));
  });
}

/** @param {Visit} visit @param {Editor} editor @param {Stored | null} stored @param {() => void} onUpdated */
export function savingPanels(visit, editor, stored, onUpdated) {
  const { game, signal } = visit;
  const draft = h("input", { type: "checkbox", checked: stored?.draft });
  const [outcome, past] = [h("div", { role: "status" }), h("div", "", stored && history(visit, stored, editor))];

  /** @param {Stored} stored */
  const update = async (stored) => {
    const variables = { game: game.key, key: stored.key, revision: stored.revision, draft: draft.checked };
    const { updateCard } = await ask(UPDATE, { ...variables, card: await readData(editor.text) }).catch((error) => {
      if (!(error instanceof ApiError && error.code === "CONFLICT")) throw error;
      fill(past, history(visit, stored, editor));
      throw new Error(
        "Someone has changed this card since you opened it, so yours was not saved. Their change is in the history. Copy your text, and discard your edits to start from theirs.",
      );
    });
    stored.revision = updateCard.card.revision;
    onUpdated();
    fill(past, history(visit, stored, editor));
    return [`Saved as revision ${stored.revision}.`];
  };
  const store = async () => {
    const { importCards: result } = await ask(IMPORT, {
      source: { game: game.key, text: editor.text },
      draft: draft.checked || null,
    });
    if (!result.report.ok) throw new Error("Nothing was saved. Mend the errors first.");
    if (!(result.created + result.updated + result.definitions)) return ["All of this is already stored."];
    dispatchEvent(new Event("imported"));
    /** @type {{ revision: number, game: string, kind: string, key: string }[]} */
    const changes = (await ask(WRITTEN, { since: result.revision - 1 })).changes.nodes;
    const cards = changes.filter(({ kind, revision }) => kind === "card" && revision === result.revision);
    const links = cards.map(({ game, key }) => h("a", { href: link(game, "validate", { card: key }) }, key));
    return [
      `Saved: ${counted(result.created, "new card")}, ${result.updated} changed, ${counted(result.definitions, "definition")}.`,
      ...links,
    ];
  };
  const save = new Task(signal, async () => {
    fill(outcome);
    saveButton.disabled = true;
    const said = await (stored ? update(stored) : store()).finally(() => (saveButton.disabled = false));
    fill(outcome, h("p", "notice good", said));
  });
  const saveButton = button("Save", save.run, "primary");
  editor.input.addEventListener("input", () => fill(outcome));
  return { controls: [h("label", "check", draft, "As a draft"), saveButton], outcome: [save.status, outcome], past };
}
