// The two decks of a new game.

/** @import { Visit } from "../../core/types.js" */
/** @import { Saved } from "./match.js" */
import { link } from "../../core/address.js";
import { ask } from "../../core/api.js";
import { field, fill, form, h, heading, select } from "../../core/dom.js";
import { recall, remember } from "../../core/memory.js";
import { Task } from "../../core/task.js";
import { counted, prose } from "../../core/words.js";
import { gapsNote } from "../../parts/card.js";
import { Editor } from "../../parts/editor.js";
import { acceptDrops } from "../../parts/files.js";
import { formatChoices, withFormatNames } from "../../parts/formats.js";
import { sampleList } from "../deck/sample.js";
import { savedMatch, startMatch } from "./match.js";

const CHECK = `query CheckList($game: String!, $list: String!, $format: String) {
  checkDeck(game: $game, list: $list, format: $format) { size entries { card { name playable } } problems { severity message } }
}`;

/** The work for each move. With none, the server gives its usual for a question about the best move. @type {[string, string][]} */
const STRENGTHS = [
  ["", "Careful"],
  ["40000", "Quick"],
];

/** @param {Visit} visit @param {string} label @param {HTMLSelectElement} format */
function deckBox({ game, signal }, label, format) {
  const notes = h("div", { role: "status" });
  const check = new Task(
    signal,
    async (signal) => {
      if (!editor.text.trim()) return fill(notes, h("small", "muted", "With no list, it gets a sample deck."));
      const variables = { game: game.key, list: editor.text, format: format.value || null };
      /** @type {{ size: number, entries: Parameters<typeof gapsNote>[0], problems: { severity: string, message: string }[] }} */
      const { size, entries, problems } = (await ask(CHECK, variables, signal)).checkDeck;
      const fault = problems.find(({ severity }) => severity === "ERROR");
      fill(
        notes,
        h("small", "muted", counted(size, "card")),
        !!fault && h("p", "caution", "Not legal: ", prose(withFormatNames(fault.message, game.key))),
        gapsNote(entries),
      );
    },
    notes,
  );
  /** @type {Editor} */
  const editor = new Editor(label, recall(`${label} ${game.key}`) ?? "", () => {
    remember(`${label} ${game.key}`, editor.text);
    check.soon();
  });
  editor.input.placeholder = "One card a line, after its count";
  format.addEventListener("change", check.run);
  void check.run();
  const box = acceptDrops(editor.element, editor.replace);
  return { editor, element: h("div", "stack tight", h("h2", "eyebrow", label), box, check.status, notes) };
}

/** Makes a list the user's deck for the next game. @param {string} game @param {string} list @param {string} format */
export function playWith(game, list, format) {
  remember(`Your deck ${game}`, list);
  remember(`match format ${game}`, format);
  location.hash = link(game, "play", { new: 1 });
}

/** @param {Visit} visit @param {(saved: Saved) => void} onStart */
export function startForm(visit, onStart) {
  const { game, signal } = visit;
  /** @param {string} name @param {[string, string][]} options */
  const kept = (name, options) =>
    select(options, recall(`${name} ${game.key}`) ?? "", (value) => remember(`${name} ${game.key}`, value));
  const formats = formatChoices(game);
  const [format, strength] = [
    kept("match format", [["", "As the lists are laid out"], ...formats]),
    kept("opponent", STRENGTHS),
  ];
  const seed = h("input", { type: "number", min: 0, max: 2 ** 31 - 1, placeholder: "Any" });
  const boxes = ["Your deck", "Their deck"].map((label) => deckBox(visit, label, format));
  const start = new Task(signal, async (signal) => {
    const lists = boxes.map(({ editor }) => editor.text.trim());
    const filled = lists.some(Boolean) ? lists.map((list) => list || sampleList(game, signal)) : null;
    const settings = {
      decks: filled ? await Promise.all(filled) : undefined,
      format: format.value || null,
      seed: seed.value ? seed.valueAsNumber : null,
      budget: Number(strength.value) || null,
    };
    onStart(await startMatch(game, settings, signal));
  });
  const back = !!savedMatch(game) && h("a", { class: "button", href: link(game.key, "play") }, "Back to your game");
  return [
    heading("Play", `A whole game of ${game.name} against the program, which cannot see your hidden cards.`, back),
    form(
      "row fields settings",
      start.run,
      formats.length > 0 && field("Format", format),
      field("Opponent", strength),
      field("Seed", seed),
      h("button", "button primary", "Start the game"),
    ),
    start.status,
    h("div", "halves", ...boxes.map(({ element }) => element)),
  ];
}
