// The line above the board: the open question, or else how the run stands.

/** @import { Session } from "./session.js" */
import { button, h, panel } from "../../core/dom.js";
import { prose, title } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { asking, gapLines } from "./asking.js";
import { edited } from "./scenario.js";

/** @param {Session} session */
export function prompt(session) {
  const { question, result, step } = session;
  /** @param {string} tone @param {import("../../core/dom.js").Child[]} children */
  const notice = (tone, ...children) => h("div", `notice ${tone}`, ...children);
  if (question) return asking(session, question);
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
  const gaps = gapLines(session, result?.gaps ?? []);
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
