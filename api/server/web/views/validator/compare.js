// Whether a rewrite does what the original does, and a board on which it does not.

/** @import { Scenario, Visit } from "../../core/types.js" */
import { ask } from "../../core/api.js";
import { readData, writeData } from "../../core/data.js";
import { button, fill, form, h, heading } from "../../core/dom.js";
import { keepAnswer, keptAnswer, recall, remember } from "../../core/memory.js";
import { Task } from "../../core/task.js";
import { prose } from "../../core/words.js";
import { cardPicker } from "../../parts/card-picker.js";
import { Editor } from "../../parts/editor.js";
import { boardLinks, differenceList } from "./boards.js";
import { tabs } from "./tabs.js";

const COMPARE = `query Compare($game: String!, $original: JSON!, $rewrite: JSON!) {
  compareEffects(game: $game, original: $original, rewrite: $rewrite) {
    verdict summary printed untested
    counterexample { reachedBy differences original rewrite }
  }
}`;

const SOURCE = `query Source($game: String!, $key: String!) { card(game: $game, key: $key) { source } }`;

/** @typedef {{ reachedBy: string, differences: string[], original: Scenario, rewrite: Scenario }} Counterexample */

/** @param {{ verdict: string, summary: string, printed: string[], untested: string[], counterexample: Counterexample | null }} result */
async function comparison({ verdict, summary, printed, untested, counterexample: found }) {
  if (verdict === "NO_DIFFERENCE")
    return h("p", "notice good", h("strong", "", "No difference found"), h("span", "", prose(summary)));
  if (!found) {
    const parts = [...printed, ...untested].map((part) => h("li", "", prose(part)));
    const differs = verdict === "DIFFERENT";
    return [
      h(
        "p",
        differs ? "notice error" : "notice warning",
        h("strong", "", differs ? "They differ" : "Inconclusive"),
        h("span", "", prose(summary.replace(/^(inconclusive:|they differ) /, ""))),
      ),
      parts.length > 0 && h("ul", "sums", parts),
    ];
  }
  return [
    h(
      "p",
      "notice error",
      h("strong", "", "They differ"),
      h("span", "", `Only the ${found.reachedBy} can reach this:`),
    ),
    differenceList([...found.differences, ...printed], found.original),
    await boardLinks({ original: found.original, rewrite: found.rewrite }),
  ];
}

/** @param {Visit} visit */
export function compareView({ game, signal }) {
  const outcome = h("div", { class: "stack tight", role: "status" });
  const [original, rewrite] = ["Original", "Rewrite"].map((label) => {
    const draft = `${label} ${game.key}`;
    /** @type {Editor} */
    const editor = new Editor(label, recall(draft) ?? "", () => {
      remember(draft, editor.text);
      fill(outcome);
    });
    editor.input.placeholder = "A whole card, or a list of steps";
    return editor;
  });
  const start = new Task(signal, async (signal) => {
    const { card } = await ask(SOURCE, { game: game.key, key: (await picker.card(signal)).key }, signal);
    for (const editor of [original, rewrite])
      editor.replace(
        writeData({
          ...card.source,
          printings: undefined,
          details: undefined,
          draft: undefined,
          notes: undefined,
          private: undefined,
        }),
      );
  });
  const picker = cardPicker("Start from a stored card", game, signal, start.run);
  const [kind, texts] = [`comparison ${game.key}`, () => [original.text, rewrite.text]];
  // An answer that was on its way during an edit is about the text as it was, and is not shown.
  const show = async () => {
    const answer = keptAnswer(kind, texts());
    const drawn = answer && (await comparison(answer));
    if (keptAnswer(kind, texts())) fill(outcome, drawn);
  };
  const compare = new Task(signal, async (signal) => {
    fill(outcome);
    const asked = texts();
    const sides = await Promise.all(asked.map((text) => (text.trim() ? readData(text) : null)));
    if (sides.includes(null)) throw new Error("Write a card or some steps on both sides.");
    const { compareEffects } = await ask(COMPARE, { game: game.key, original: sides[0], rewrite: sides[1] }, signal);
    keepAnswer(kind, asked, compareEffects);
    await show();
  });
  void show();
  return h(
    "div",
    "stack",
    heading(
      "Compare",
      "Runs a card and its rewrite on generated boards, to find an outcome that only one can reach.",
      tabs(game.key, "compare"),
    ),
    h("div", "row", form("grows", start.run, picker.element), button("Compare", compare.run, "primary")),
    start.status,
    compare.status,
    outcome,
    h(
      "div",
      "halves",
      h("div", "stack tight", h("h2", "eyebrow", "Original"), original.element),
      h("div", "stack tight", h("h2", "eyebrow", "Rewrite"), rewrite.element),
    ),
  );
}
