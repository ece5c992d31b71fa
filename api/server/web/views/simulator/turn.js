// Where the turn stands: its steps, and the stack.

/** @import { State } from "../../core/types.js" */
/** @import { Board } from "./board.js" */
import { button, h } from "../../core/dom.js";
import { entries } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { abilityPiece, piece } from "./piece.js";

/** In a game whose phases have steps, each later one can be gone to. @param {Board} board @param {State} state */
export function stepsOf(board, state) {
  const phases = entries(board.game.rules.phases);
  if (phases.every(([, { steps }]) => !steps)) return null;
  const steps = phases.flatMap(([name, { steps }]) => entries(steps ?? [name]));
  const now = steps.findIndex(([name]) => name === state.step);
  const { goTo } = board.passing;
  const chips = steps.map(([step, { priority }], at) =>
    button(title(step.replace(/\d+$/, " $&")), () => goTo?.(step), {
      class: "chip",
      "aria-current": at === now && "step",
      disabled: at <= now || (priority ?? "always") !== "always" || !goTo,
      "data-key": `step ${step}`,
    }),
  );
  return h("div", { class: "chips steps", role: "group", "aria-label": "Steps of the turn" }, chips);
}

/** Every player's spells and abilities, top first. @param {Board} board @param {State} state */
export function stackOf(board, { stack, objects }) {
  const items = stack.map((item) => {
    const object = objects.find(({ id }) => id === item.id);
    const targets = item.targets.map((id) => board.nameOf(id)).join(", ");
    const about = [
      !object && !!item.text && withSymbols(item.text),
      !!targets && h("b", "block", `Targets ${targets}`),
    ];
    return h("li", "pieces", object ? piece(board, object) : abilityPiece(board, item), h("small", "", about));
  });
  const { resolve } = board.passing;
  return (
    items.length > 0 &&
    h(
      "div",
      { class: "zone waiting", role: "group", "aria-label": "Stack" },
      h("span", "eyebrow", "Stack, top first"),
      h("ol", "", items),
      h(
        "div",
        "",
        button("Let the top resolve", () => resolve?.(), { disabled: !resolve, "data-key": "resolve" }),
      ),
    )
  );
}
