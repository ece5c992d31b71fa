// Looking for a line that wins, or that makes the scenario's `expect` hold.

/** @import { Scenario } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../../core/api.js";
import { button, fill, h } from "../../core/dom.js";
import { Task } from "../../core/task.js";
import { counted, percent } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { edited } from "./scenario.js";
import { withoutNeedlessIds } from "./wording.js";

const SOLVE = `mutation Solve($scenario: Scenario!) {
  solve(input: $scenario) { status line { player text } length scenario probability exact optimal gaps { object } }
}`;

/**
 * @typedef {object} Solution
 * @property {"FOUND" | "IMPOSSIBLE" | "BUDGET_SPENT"} status
 * @property {{ player: string, text: string }[]} line
 * @property {number} length
 * @property {Scenario | null} scenario
 * @property {number} probability
 * @property {boolean} exact
 * @property {boolean} optimal
 * @property {unknown[]} gaps
 */

/** @param {Solution} solution @param {string} goal What follows "can". @param {string} player */
function verdict({ status, length, probability, exact, optimal }, goal, player) {
  if (status === "IMPOSSIBLE") return [`${player} cannot ${goal} this turn.`, "Every line was tried."];
  if (status === "BUDGET_SPENT") return ["No line was found.", "There were too many to try them all."];
  const chance = `It needs luck: ${exact ? "" : "about "}${percent(probability)} against the best answers.`;
  const sure = exact
    ? "It holds against every answer."
    : "It held against every answer, in the shuffles that were tried.";
  const more = optimal ? "" : " A better line may exist.";
  return [`${player} can ${goal} in ${counted(length, "move")}.`, `${probability < 1 ? chance : sure}${more}`];
}

export class Solver {
  #outcome = h("div", "stack tight");
  /** The scenario that the outcome is about. @type {Scenario | null} */
  #solved = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const task = new Task(session.lifetime, (signal) => this.#solve(signal), this.#outcome);
    this.button = button("Solve", task.run, { title: "Find the shortest way to win in this turn" });
    this.element = h("div", { role: "status" }, task.status, this.#outcome);
  }

  /** @param {AbortSignal} signal */
  async #solve(signal) {
    const session = this.#session;
    const { scenario, outcome: result } = session;
    if (!result) return;
    const player = result.state.activePlayer;
    const hasGoal = !!scenario.expect && result.mismatches.length > 0;
    const asked = { ...session.taken, expect: hasGoal ? scenario.expect : { winner: player } };
    this.#solved = scenario;
    fill(this.#outcome, h("p", "notice", "Searching…"));
    /** @type {Solution} */
    const solution = (await ask(SOLVE, { scenario: asked }, signal)).solve;
    if (session.scenario !== scenario) return;
    const [said, more] = verdict(solution, hasGoal ? "do what the scenario expects" : "win", player);
    const [plain, played] = [withoutNeedlessIds(result.state), solution.scenario];
    const moves = solution.line.map(({ player, text }) =>
      h("li", "", h("span", "", h("span", "badge", player), " ", withSymbols(plain(text)))),
    );
    fill(
      this.#outcome,
      h(
        "div",
        `notice ${solution.status === "FOUND" ? "good" : "warning"}`,
        h(
          "span",
          "",
          h("strong", "", said),
          " ",
          more,
          solution.gaps.length > 0 && " Text that is not run was left out.",
        ),
        !!played && button("Play this line", () => session.change(edited(played, {})), "primary"),
      ),
      moves.length > 0 && h("ol", { class: "chain", "aria-label": "The line" }, moves),
    );
  }

  draw() {
    const { scenario, outcome, mode } = this.#session;
    if (scenario !== this.#solved) fill(this.#outcome);
    this.button.hidden = this.element.hidden = mode === "setup";
    this.button.disabled = !outcome || outcome.gameOver || !!outcome.limit;
  }
}
