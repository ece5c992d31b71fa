// Play: a whole game against the search player.

/** @import { Visit } from "../../core/types.js" */
/** @import { Logged, Saved } from "./match.js" */
import { link, record } from "../../core/address.js";
import { betweenClicks, button, fill, h, heading, panel } from "../../core/dom.js";
import { names } from "../../core/rules.js";
import { Task } from "../../core/task.js";
import { counted, prose } from "../../core/words.js";
import { withSymbols } from "../../parts/symbols.js";
import { actionButtons } from "../simulator/actions.js";
import { arrowsOver } from "../simulator/arrows.js";
import { asking, gapLines } from "../simulator/asking.js";
import { chosenCard, refusals } from "../simulator/inspector.js";
import { follower, tableOf } from "../simulator/table.js";
import { withoutNeedlessIds } from "../simulator/wording.js";
import { Match, savedMatch } from "./match.js";
import { startForm } from "./start.js";

/** @param {Match} match */
function passButtons(match) {
  const { game, state, viewer } = match;
  if (!match.canPass || !state) return null;
  const [phases, hasStack] = [names(game.rules.phases), game.rules.policies?.resolution === "stack"];
  const isLast = phases.slice(phases.indexOf(state.phase) + 1).every((phase) => phase === "end");
  const label = !hasStack && isLast && state.activePlayer === viewer ? "End the turn" : "Pass";
  const skip = { title: "Pass until there is something new to do or to answer", "data-key": "skip" };
  return h(
    "div",
    "row",
    button(label, () => match.make("pass"), { class: "button primary", "data-key": "pass" }),
    hasStack && button("Skip ahead", match.skip, skip),
  );
}

/** The open question, or else how the game stands. @param {Match} match */
function prompt(match) {
  const { question, view, viewer } = match;
  if (question) return asking(match, question);
  if (view && !view.toMove) {
    const ending = view.winner === viewer ? "You win." : view.winner ? `${view.winner} wins.` : "The game is a draw.";
    return h("div", `notice ${view.winner === viewer ? "good" : "warning"}`, h("strong", "", ending));
  }
  if (!match.moves.length) {
    const waiting = view && view.toMove !== viewer ? `${view.toMove} is thinking…` : "One moment…";
    return h("div", "notice", match.isBusy ? waiting : "The game cannot go on from here for now.");
  }
  const advice = match.offers.length > 0 ? "Pick a card to use it, or pass." : "There is nothing that you can use now.";
  return h("div", "notice", h("span", "", h("strong", "", "Your move. "), advice), passButtons(match));
}

/** @param {Match} match */
function cautions(match) {
  const gaps = gapLines(match, match.view?.gaps ?? []).map((line) => h("p", "caution", prose(line)));
  const summary = h("summary", "caution", `${counted(gaps.length, "line")} of text on these cards will not run`);
  return [
    gaps.length > 0 && h("details", "", summary, gaps),
    match.view?.listsEveryMove === false && h("p", "caution", "An action has too many ways for all to be offered."),
  ];
}

/** The log without its bookkeeping, and with a run of like entries as one. @param {Logged[]} whole */
function logLines(whole) {
  const log = whole.filter(({ kind, text }) => kind !== "ASSUMED" && text !== "Everyone passes.");
  const starts = log.flatMap(({ text }, at) => (text === log[at - 1]?.text ? [] : at));
  return starts.map((start, nth) => {
    const [{ parent, kind, text }, times] = [log[start], (starts[nth + 1] ?? log.length) - start];
    const words = [h("span", "", withSymbols(text)), times > 1 && h("small", "", `×${times}`)];
    return h("li", parent === null ? "" : "indented", h("span", { class: "entry", "data-kind": kind }, words));
  });
}

/** @param {Visit} visit @param {Saved} saved */
function matchPanels({ game, signal }, saved) {
  const match = new Match(game, saved, signal, betweenClicks(draw, signal));
  const [notice, notes, actions] = [
    h("div", { class: "prompt", role: "status", tabindex: -1 }),
    h("div"),
    h("div", "actions"),
  ];
  const table = h("section", { class: "table", "aria-label": "Table" });
  const inspector = h("section", { class: "panel inspector", "aria-label": "Chosen card" });
  const log = h("div", { class: "trace log", role: "group", "aria-label": "What has happened", tabindex: 0 });
  const [drawArrows, follow] = [arrowsOver(match, table), follower(match, table, notice)];
  const hints = h("div", { class: "chips", role: "group", "aria-label": "Hints, best first" });
  const hint = new Task(signal, async (signal) => {
    const { view } = match;
    const moves = await match.hints(signal);
    if (match.isBusy || view !== match.view) return;
    fill(hints, ...moves.map(({ move, text }) => button(withSymbols(text), () => match.make(move), "action")));
  });
  const hintButton = button("Hint", hint.run, { title: "The three moves that the program likes best" });
  const reasons = h("div", "stack tight");
  const explain = new Task(signal, async (signal) => {
    const { state, selected } = match;
    fill(reasons);
    if (!state || !selected || !match.objectOf(selected)?.name || !match.moves.length) return;
    fill(reasons, refusals(await match.whyNot({ object: selected }, signal), withoutNeedlessIds(state)));
  });
  /** @type {unknown} */
  let logged = null;
  let explained = "";

  function draw() {
    const [hadFocus, object] = [area.contains(document.activeElement), match.objectOf(match.selected)];
    fill(notice, prompt(match));
    fill(table, match.state && tableOf(match, match.state));
    drawArrows();
    fill(actions, actionButtons(match, () => true) || h("p", "muted", "None now."));
    inspector.hidden = !object;
    const ownActions = object && actionButtons(match, (offer) => offer.object === object.id);
    fill(inspector, object && [chosenCard(match, object), ownActions, explain.status, reasons]);
    const subject = object && !match.isBusy ? `${object.id} ${match.saved.checkpoint}` : "";
    if (subject !== explained) {
      explained = subject;
      void explain.run();
    }
    hintButton.disabled = !match.moves.length;
    if (match.isBusy) fill(hints);
    if (logged !== match.view) {
      logged = match.view;
      fill(notes, cautions(match));
      fill(log, h("ul", "", logLines(match.saved.log)));
      log.scrollTop = log.scrollHeight;
    }
    follow(hadFocus);
  }

  const area = h(
    "div",
    "play-area",
    h("div", "stack tight", notice, notes, table),
    h(
      "div",
      "stack",
      inspector,
      panel("Legal actions", actions, h("div", "", hintButton), hint.status, hints),
      panel("Log", log),
    ),
  );
  area.addEventListener("keydown", ({ key }) => key === "Escape" && match.question && match.cancel());
  void match.task.run();
  const again = h("a", { class: "button", href: link(game.key, "play", { new: 1 }) }, "New game");
  return [
    heading("Play", `You are ${match.viewer}. The game stays in this tab until it closes.`, again),
    match.task.status,
    area,
  ];
}

/** @param {Visit} visit */
export function playView(visit) {
  const page = h("div", "stack simulator");
  /** @param {Saved} saved */
  const start = (saved) => {
    record(link(visit.game.key, "play"));
    fill(page, matchPanels(visit, saved));
    /** @type {HTMLElement | null} */ (page.querySelector(".prompt"))?.focus({ preventScroll: true });
  };
  const saved = !visit.parameters.has("new") && savedMatch(visit.game);
  fill(page, saved ? matchPanels(visit, saved) : startForm(visit, start));
  return page;
}
