// The legal actions.

/** @import { LegalAction } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { button, h, panel } from "../../core/dom.js";
import { withSymbols } from "../../parts/symbols.js";

/** @param {Session} session @param {(legal: LegalAction) => boolean} isWanted */
export function actionButtons(session, isWanted) {
  const legal = (session.isLive && session.result?.legalActions) || [];
  /** @type {Set<string>} */
  const seen = new Set();
  // Like copies in a zone can do the same things, so one stands for all.
  const distinct = legal.filter(isWanted).filter(({ player, text, object, action }) => {
    const { zone, position } = session.state?.objects.find(({ id }) => id === object) ?? {};
    const look = JSON.stringify([player, text, zone, position, object?.startsWith("#") || action]);
    return !seen.has(look) && seen.add(look);
  });
  const buttons = distinct.map((action) => {
    const other = action.player !== session.state?.activePlayer && h("span", "badge", action.player);
    return button([other, h("span", "", withSymbols(action.text))], () => session.act(action), "action");
  });
  return buttons.length > 0 && h("div", "chips", buttons);
}

/** @param {Session} session */
export function actionsPanel(session) {
  const hold = h("input", { type: "checkbox", checked: session.hold, onchange: () => (session.hold = !session.hold) });
  const hasStack = session.game.rules.policies?.resolution === "stack";
  const why =
    session.step !== null
      ? "Go to the end of the trace to play on."
      : session.question
        ? "Answer the question first."
        : session.result?.legalActions === null
          ? "There are too many to work out."
          : "None.";
  return panel(
    "Legal actions",
    h("div", "actions", actionButtons(session, () => true) || h("p", "muted", why)),
    hasStack && h("label", "check", hold, "Leave it on the stack, to be answered"),
  );
}
