// The line above the board: the open question, or else how the run stands.

/** @import { Session } from "./session.js" */
/** @import { Option, Question } from "./questions.js" */
import { button, form, h, panel, select } from "../../core/dom.js";
import { prose, title } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { pick } from "./questions.js";
import { edited } from "./scenario.js";

const MOST_BUTTONS = 24;

/** Objects by name, told apart where names repeat. @param {Session} session @param {string[]} ids @returns {Option[]} */
function objectOptions(session, ids) {
  const names = ids.map((id) => session.nameOf(id));
  return ids.map((id, at) => {
    const object = session.state?.objects.find((object) => object.id === id);
    const where = object?.position ? `at ${object.position.x}, ${object.position.y}` : `in ${object?.zone}`;
    const isShared = names.indexOf(names[at]) !== names.lastIndexOf(names[at]);
    return { value: id, label: isShared ? `${names[at]} (${object?.controller}, ${where})` : names[at] };
  });
}

/** @param {Session} session @param {Question} question */
function answers(session, question) {
  const { min, max, picked, answer } = question;
  if (question.positions) return h("span", "muted", "Pick a marked space.");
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
  const options = question.options ?? objectOptions(session, question.objects ?? []);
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
      session.draw();
    };
    const pressed = max > 1 ? picked.includes(value) : null;
    return button(withSymbols(label), choose, { "aria-pressed": pressed, "data-key": `answer ${value}` });
  });
  const range = min === max ? `${max}` : `${min} to ${max}`;
  const done = { class: "button primary", disabled: picked.length < Math.max(min, 1) };
  return [...buttons, max > 1 && button(`Done (${picked.length} of ${range})`, () => answer(picked), done), none];
}

/** @param {Session} session */
export function prompt(session) {
  const { question, result, step } = session;
  /** @param {string} tone @param {import("../../core/dom.js").Child[]} children */
  const notice = (tone, ...children) => h("div", `notice ${tone}`, ...children);
  if (question) {
    const cancel = !question.isRequired && button("Cancel", session.cancel, "quiet");
    const text = h("span", "", h("span", "badge", question.player), " ", h("strong", "", withSymbols(question.text)));
    return notice("asking", text, h("div", "row", answers(session, question), cancel));
  }
  if (session.mode === "setup") return notice("", "This is the start. Add cards, or pick one to move or change it.");
  if (!result) return null;
  if (step !== null) {
    const { text, ability } = result.trace[step];
    const back = button("Go to the end", () => session.show({}), { "data-key": "to the end" });
    return notice(
      "",
      h("span", "", h("strong", "", withSymbols(text)), !!ability && h("small", "muted block", withSymbols(ability))),
      back,
    );
  }
  const { rejection, limit } = result;
  if (rejection)
    return notice(
      "error",
      h("span", "", h("strong", "", `Action ${rejection.action + 1} is illegal. `), prose(rejection.message)),
    );
  if (limit) return notice("warning", h("span", "", h("strong", "", "The run was stopped. "), prose(limit)));
  if (result.gameOver)
    return notice("good", h("strong", "", result.winner ? `${result.winner} wins.` : "The game is a draw."));
  return notice("", "Pick a card to see what it can do, or step through the trace.");
}

/** What makes the result less than it seems. @param {Session} session */
export function cautions(session) {
  const { result, scenario } = session;
  const gaps = new Set(result?.gaps.map(({ object, text }) => `Not run, on ${session.nameOf(object)}: ${text}`));
  const mismatches =
    (!!scenario.expect && result?.mismatches.map((text) => `Not as the scenario expects: ${text}`)) || [];
  return [...gaps, ...mismatches].map((text) => h("p", "caution", prose(text)));
}

/** The routine decisions that were taken by default. @param {Session} session */
export function assumptions(session) {
  const { result, scenario, mode } = session;
  const kinds = Map.groupBy(mode === "play" ? (result?.assumed ?? []) : [], ({ kind }) => kind);
  const groups = [...kinds].map(([kind, taken]) => {
    // Answers go by the number of their decision, and new questions come between them.
    const ask = () => session.change(edited(scenario, { ask: [...(scenario.ask ?? []), kind], choices: [] }));
    const lines = [...new Set(taken.map(({ text }) => text))].map((text) => h("li", "", withSymbols(text)));
    return [h("ul", "lines", lines), h("div", "", button(`Ask me about ${title(kind).toLowerCase()}`, ask))];
  });
  return groups.length > 0 && panel("Assumed", groups);
}
