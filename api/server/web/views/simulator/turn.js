// Where the turn stands: its steps, and the stack.

/** @import { State } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { button, h } from "../../core/dom.js";
import { entries } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { abilityPiece, piece } from "./piece.js";

/** @param {Session} session */
const canGoOn = ({ isLive, question, result }) => isLive && !question && !result?.gameOver;

/** In a game whose phases have steps, each later one can be gone to. @param {Session} session @param {State} state */
export function stepsOf(session, state) {
  const phases = entries(session.game.rules.phases);
  if (phases.every(([, { steps }]) => !steps)) return null;
  const steps = phases.flatMap(([name, { steps }]) => entries(steps ?? [name]));
  const now = steps.findIndex(([name]) => name === state.step);
  const chips = steps.map(([step, { priority }], at) =>
    button(title(step.replace(/\d+$/, " $&")), () => session.take({ advance: { step } }), {
      class: "chip",
      "aria-current": at === now && "step",
      disabled: at <= now || (priority ?? "always") !== "always" || !canGoOn(session),
      "data-key": `step ${step}`,
    }),
  );
  return h("div", { class: "chips steps", role: "group", "aria-label": "Steps of the turn" }, chips);
}

/** Every player's spells and abilities, top first. @param {Session} session @param {State} state */
export function stackOf(session, { stack, objects }) {
  const items = stack.map((item) => {
    const object = objects.find(({ id }) => id === item.id);
    const targets = item.targets.map((id) => session.nameOf(id)).join(", ");
    const about = [
      !object && !!item.text && withSymbols(item.text),
      !!targets && h("b", "block", `Targets ${targets}`),
    ];
    return h("li", "pieces", object ? piece(session, object) : abilityPiece(session, item), h("small", "", about));
  });
  const resolve = { disabled: !canGoOn(session), "data-key": "resolve" };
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
        button("Let the top resolve", () => session.take({ resolve: {} }), resolve),
      ),
    )
  );
}
