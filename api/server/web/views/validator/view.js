// Validator: a card file, checked as it is typed.

/** @import { Finding, Visit } from "../../core/types.js" */
import { link } from "../../core/address.js";
import { ask } from "../../core/api.js";
import { writeData } from "../../core/data.js";
import { button, empty, fill, form, h, heading, panel } from "../../core/dom.js";
import { Task } from "../../core/task.js";
import { counted } from "../../core/words.js";
import { cardPicker } from "../../parts/card-picker.js";
import { cardAddress, drawnFace, gapsBadge } from "../../parts/card.js";
import { Editor } from "../../parts/editor.js";
import { acceptDrops, openButton, workbookName } from "../../parts/files.js";
import { setAsidePanel } from "./conflicts.js";
import { fixButton } from "./fixes.js";
import { readingPanel } from "./reading.js";
import { savingPanels } from "./saving.js";
import { sourceOf } from "./source.js";
import { tabs } from "./tabs.js";
import { Work, editable } from "./work.js";

const VALIDATE = `query Validate($source: CardSource!) {
  validateCards(source: $source) {
    ok
    findings { code severity message path line column sheet cell suggestion }
  }
  previewCards(source: $source, first: 12) {
    source playable
    faces { name cost typeLine text: generatedText stats tags readFromText }
  }
}`;

const OPENING = `query Opening($game: String!, $key: String!, $isStored: Boolean!) {
  role(game: $game)
  card(game: $game, key: $key) @include(if: $isStored) { game key name revision draft source }
}`;

const MODEL = `query Model($game: String!) {
  telling: searchCards(game: $game, query: "is:playable cost>=2 when:enters", first: 1) { nodes { source } }
  any: searchCards(game: $game, query: "is:playable", first: 1) { nodes { source } }
}`;

/** @param {boolean} ok @param {Finding[]} findings @param {boolean} runs Whether the cards on show run in full. */
function verdict(ok, findings, runs) {
  const counts = Object.entries({ ERROR: "error", WARNING: "warning", INFO: "note" }).flatMap(([severity, noun]) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length ? [counted(length, noun)] : [];
  });
  const [tone, said] = !ok ? ["error", "Cannot be stored"] : runs ? ["good", "Sound"] : ["warning", "Can be stored"];
  const words = [h("strong", "", said), counts.join(", ") || "Nothing was found."];
  return h("p", { class: `notice ${tone}`, role: "status" }, words);
}

/** @param {Visit} visit */
export async function validatorView(visit) {
  const { game, parameters, signal } = visit;
  const key = parameters.get("card") ?? "";
  const { role, card = null } = await ask(OPENING, { game: game.key, key, isStored: !!key }, signal);
  const work = new Work(game.key, key);
  // Edits to a card that has since been deleted are still their author's to save.
  if (key && !card && work.now.text === null)
    throw new Error(`No card has the key “${key}”. If it is a draft, it takes an editor's key to see it.`);
  if (card && work.now.text === null) work.set({ basis: [{ kind: "card", key, revision: card.revision }] });
  const storedText = card && writeData(editable(card.source));
  const isBasis = () => work.now.basis.some(({ revision }) => revision === card?.revision);
  const editor = new Editor("Card file", work.now.text ?? storedText ?? "", () => {
    work.set({ text: editor.text === storedText && isBasis() ? null : editor.text });
    if (!card && !editor.text.trim()) work.startAfresh();
    drawWorkbook();
    check.soon();
  });
  const workbook = h("div");
  // A workbook is held as the editor's text, so that it is checked, saved and kept as any other.
  const drawWorkbook = () => {
    const name = workbookName(editor.text);
    const close = button("Close the workbook", () => {
      editor.replace("");
      editor.input.focus();
    });
    editor.element.hidden = name !== null;
    fill(
      workbook,
      name !== null && empty(name, "To change it, edit it in your spreadsheet program and drop it here again.", close),
    );
  };
  drawWorkbook();
  /** @param {string} text */
  const takeFile = (text) => {
    // A file is no edit of the stored card, and opens by itself.
    const own = key ? new Work(game.key, "") : work;
    const before = own.now.text?.trim() && !workbookName(own.now.text) ? own.now.text : null;
    if (before && (key || workbookName(text))) own.setAside({ label: "What was in the editor", text: before });
    drawAside();
    own.startAfresh();
    if (!key) return editor.replace(text);
    own.set({ text });
    location.hash = link(game.key, "validate");
  };
  editor.input.placeholder = "YAML or JSON: one card, or a whole file";
  const report = h("div", "stack");

  const copyModel = new Task(signal, async (signal) => {
    const { telling, any } = await ask(MODEL, { game: game.key }, signal);
    const model = telling.nodes[0] ?? any.nodes[0];
    const printed = {
      key: undefined,
      text: undefined,
      printings: undefined,
      notes: undefined,
      private: undefined,
      translations: undefined,
    };
    editor.replace(writeData({ ...editable(model?.source), name: "My first card", ...printed }));
  });
  const copyText = new Task(signal, async (signal) => {
    const { telling, any } = await ask(MODEL, { game: game.key }, signal);
    const model = telling.nodes[0] ?? any.nodes[0];
    const { cost, types, subtypes, stats, tags } = model?.source ?? {};
    const card = { name: "My first card", cost, types, subtypes, stats, tags };
    editor.replace(`${writeData(card)}text: |\n  `);
    editor.input.setSelectionRange(editor.text.length, editor.text.length);
  });
  const check = new Task(
    signal,
    async (signal) => {
      const { text } = editor;
      if (!text.trim()) {
        editor.mark([]);
        return fill(
          report,
          empty(
            "Nothing to check yet",
            "Type a card, or drop a file or a workbook here.",
            h(
              "div",
              "row",
              button("Start from an example", copyModel.run),
              button("Start from rules text", copyText.run),
            ),
            copyText.status,
            copyModel.status,
          ),
        );
      }
      const source = card ? { game: game.key, text } : await sourceOf(game.key, text);
      /** @type {{ validateCards: { ok: boolean, findings: Finding[] }, previewCards: (import("./reading.js").Previewed & { playable: boolean })[] }} */
      const { validateCards, previewCards } = await ask(VALIDATE, { source }, signal);
      const { ok, findings } = validateCards;
      const faces = previewCards.flatMap((card) =>
        card.faces.map((face) => h("div", "tile", drawnFace(face), gapsBadge(card))),
      );
      editor.mark(findings);
      fill(
        report,
        verdict(
          ok,
          findings,
          previewCards.every(({ playable }) => playable),
        ),
        source.game !== game.key &&
          h("p", "muted", `This file names its own game, so it was checked as part of “${source.game}”.`),
        readingPanel(previewCards),
        editor.list(findings, (finding) => fixButton(visit, editor, source, finding)),
        faces.length > 0 && panel("Generated text", h("div", "tiles", faces)),
      );
    },
    report,
  );
  const open = new Task(signal, async (signal) => {
    location.hash = link(game.key, "validate", { card: (await picker.card(signal)).key });
  });
  const picker = cardPicker("Edit a stored card", game, signal, open.run);
  const aside = h("div");
  const drawAside = () => fill(aside, setAsidePanel(editor, work, drawAside));
  const saving = ["EDITOR", "ADMIN"].includes(role) ? savingPanels(visit, editor, work, card, drawAside) : null;
  const outdated = h(
    "div",
    "",
    !!card && !isBasis() && h("p", "caution", "This card has been saved since you began these edits."),
  );
  editor.input.addEventListener("input", () => fill(outdated));
  const discard = () => {
    if (work.now.text !== null) work.setAside({ label: "Your discarded edits", text: editor.text });
    work.set({ text: null, isDraft: null });
    location.reload();
  };

  void check.run();
  drawAside();
  const about = card
    ? ["Editing ", h("a", { href: cardAddress(card) }, card.name), "."]
    : "See what is wrong with a card file as you type it.";
  const page = h(
    "div",
    "stack",
    heading("Validate", about, tabs(game.key, "validate")),
    h(
      "div",
      "workspace",
      h(
        "div",
        "stack tight pinned",
        h(
          "div",
          "row spread",
          h(
            "div",
            "row",
            form("", open.run, picker.element),
            card ? button("Discard my edits", discard) : openButton(takeFile, { workbooks: true }),
          ),
          h("div", "row", saving?.controls ?? h("small", "muted", "Saving needs an editor's key.")),
        ),
        open.status,
        editor.element,
        workbook,
      ),
      h("div", "stack", outdated, saving?.outcome, aside, check.status, report, saving?.past),
    ),
  );
  return acceptDrops(page, takeFile, { workbooks: true });
}
