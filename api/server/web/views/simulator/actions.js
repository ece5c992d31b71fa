// The legal actions.

/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
import { button, h, panel } from "../../core/dom.js";
import { withSymbols } from "../../parts/symbols.js";

/** @typedef {{ player: string, object: string | null, text: string, use: () => void }} Offer Something to do, whose arguments are asked for next. */

/** @param {Board} board @param {(offer: Offer) => boolean} isWanted */
export function actionButtons(board, isWanted) {
  // Like copies can do the same things, so one stands for all.
  const alike = Map.groupBy(board.offers.filter(isWanted), ({ player, text, object }) =>
    JSON.stringify([player, text, object && board.lookOf(object)]),
  );
  const distinct = [...alike.values()].flatMap((offers) => offers.filter(({ object }) => object === offers[0].object));
  const byText = Map.groupBy(distinct, ({ text }) => text);
  const buttons = distinct.map(({ player, object, text, use }) => {
    const position = byText.get(text)?.length !== 1 && board.objectOf(object)?.position;
    const label = [
      player !== (board.viewer ?? board.state?.activePlayer) && h("span", "badge", player),
      h("span", "", withSymbols(text.replace(` (${player})`, "")), !!position && ` (at ${position.x}, ${position.y})`),
      board.hasGaps(object) && h("span", "badge warning", "Not run in full"),
    ];
    return button(label, use, "action");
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
