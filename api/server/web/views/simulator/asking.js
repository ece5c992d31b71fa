// The open question, and the controls that answer it.

/** @import { Board } from "./board.js" */
/** @import { Option, Question } from "./questions.js" */
import { button, form, h, select } from "../../core/dom.js";
import { prose } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { pick } from "./questions.js";

const MOST_BUTTONS = 24;

/**
 * Objects by name, told apart where names repeat.
 * @param {Board} board @param {string[]} ids @param {boolean} isOne One is picked, so one of like copies stands for all.
 * @returns {Option[]}
 */
export function objectOptions(board, ids, isOne) {
  const offered = isOne ? [...Map.groupBy(ids, (id) => board.lookOf(id)).values()].map(([id]) => id) : ids;
  const byName = Map.groupBy(offered, (id) => board.nameOf(id));
  return offered.map((id) => {
    const [name, object] = [board.nameOf(id), board.objectOf(id)];
    if (!object || byName.get(name)?.length === 1) return { value: id, label: name };
    const where = object.position ? `at ${object.position.x}, ${object.position.y}` : `in ${object.zone}`;
    return { value: id, label: `${name} (${object.controller}, ${where}${object.tapped ? ", tapped" : ""})` };
  });
}

/** @param {Board} board @param {Question} question */
function answers(board, question) {
  const { min, max, picked, answer } = question;
  if (question.positions) {
    const area = matchMedia("(hover: none)").matches
      ? "Touch a space to see the area, and again to take it."
      : "Point at a space to see the area.";
    return h("span", "muted", question.areas ? area : "Pick a marked space.");
  }
  if (question.isNumber) {
    const input = h("input", {
      type: "number",
      min,
      max,
      value: min,
      required: true,
      "aria-label": `From ${min} to ${max}`,
    });
    return form("row", () => answer(input.valueAsNumber), input, h("button", "button primary", "Choose"));
  }
  const options = question.options ?? objectOptions(board, question.objects ?? [], max === 1);
  const none = (question.allowsNone || min === 0) && button("None", () => answer([]));
  if (max === 1 && options.length > MOST_BUTTONS) {
    const list = select(
      options.map(({ label }, at) => [`${at}`, label]),
      "0",
      undefined,
      { "aria-label": "Answer" },
    );
    return form("row", () => answer([options[+list.value].value]), list, h("button", "button primary", "Choose"), none);
  }
  const buttons = options.map(({ label, value }) => {
    const choose = () => {
      pick(question, value);
      board.draw();
    };
    const pressed = max > 1 ? picked.includes(value) : null;
    return button(withSymbols(label), choose, { "aria-pressed": pressed, "data-key": `answer ${value}` });
  });
  const range = min === max ? `${max}` : `${min} to ${max}`;
  const done = { class: "button primary", disabled: picked.length < Math.max(min, 1) };
  return [...buttons, max > 1 && button(`Done (${picked.length} of ${range})`, () => answer(picked), done), none];
}

/** @param {Board} board @param {Question} question */
export function asking(board, question) {
  const cancel = !question.isRequired && button("Cancel", board.cancel, "quiet");
  const text = h(
    "span",
    "",
    h("span", "badge", question.player),
    " ",
    h("strong", "", withSymbols(question.text.replace(` (${question.player})`, ""))),
  );
  if (question.refusal) text.append(h("small", "caution block", prose(question.refusal)));
  return h("div", "notice asking", text, h("div", "row", answers(board, question), cancel));
}

/** The text that the engine does not run, by card. @param {Board} board @param {{ object: string, text: string }[]} gaps */
export function gapLines(board, gaps) {
  return [...new Set(gaps.map(({ object, text }) => `Not run, on ${board.nameOf(object)}: ${text}`))];
}
