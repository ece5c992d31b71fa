// Simulator: a board, what can be done on it, and why each thing happened.

/** @import { Scenario, Visit } from "../../core/types.js" */
import { link, record, unpack } from "../../core/address.js";
import { ask } from "../../core/api.js";
import { betweenClicks, button, fill, h, heading, segments } from "../../core/dom.js";
import { recall } from "../../core/memory.js";
import { copyButton } from "../../parts/dialog.js";
import { acceptDrops } from "../../parts/files.js";
import { actionButtons, actionsPanel } from "./actions.js";
import { arrowsOver } from "./arrows.js";
import { saveAsTest, showSource } from "./files.js";
import { Inspector } from "./inspector.js";
import { assumptions, cautions, prompt } from "./prompt.js";
import { edited, examplesOf, isScenario, scenarioAddress } from "./scenario.js";
import { Session } from "./session.js";
import { PlacedTools, SetupPanel } from "./setup.js";
import { Solver } from "./solving.js";
import { follower, tableOf } from "./table.js";
import { TracePanel } from "./trace.js";

const SANDBOX = `query Sandbox($game: String!, $card: String) { sandbox(game: $game, card: $card) }`;

/** @param {Visit} visit @returns {Promise<{ scenario: Scenario, detail?: boolean }>} */
async function opening({ game, parameters, signal }) {
  const [shared, card] = [parameters.get("scenario"), parameters.get("card")];
  if (shared) {
    const scenario = JSON.parse(await unpack(shared));
    if (!isScenario(scenario)) throw new Error("This link does not hold a scenario.");
    return { scenario: { ...scenario, game: game.key } };
  }
  const last = !parameters.size && recall(`board ${game.key}`);
  if (last) {
    const address = await scenarioAddress(JSON.parse(last));
    if (!signal.aborted) record(address);
    return { scenario: JSON.parse(last) };
  }
  const isSandbox = ["card", "new", "sandbox"].some((name) => parameters.has(name));
  const example = !isSandbox && examplesOf(game)[Number(parameters.get("example") ?? 1) - 1];
  if (example) return example;
  /** @type {Scenario} */
  const scenario = (await ask(SANDBOX, { game: game.key, card }, signal)).sandbox;
  const players = scenario.state.players.map(({ id }) => ({ id }));
  return { scenario: parameters.has("new") ? { game: game.key, state: { players } } : scenario };
}

/** @param {Session} session */
function exampleLinks({ game, scenario }) {
  const links = examplesOf(game).map(({ scenario: { name } }, at) => {
    const attributes = { class: "chip", href: link(game.key, "simulate", { example: at + 1 }) };
    return h("a", { ...attributes, "aria-current": !!name && name === scenario.name }, name ?? `Example ${at + 1}`);
  });
  return [
    ...links,
    !!game.rules.sandbox && h("a", { class: "chip", href: link(game.key, "simulate", { sandbox: 1 }) }, "Sample board"),
    h("a", { class: "chip", href: link(game.key, "simulate", { new: 1 }) }, "New board"),
  ];
}

/** @param {Visit} visit */
export async function simulatorView(visit) {
  const { scenario, detail = false } = await opening(visit);
  const session = new Session(visit.game, scenario, visit.signal, betweenClicks(draw, visit.signal));
  session.detail = detail || visit.parameters.has("detail");
  if (visit.parameters.has("card")) session.selected = "card";
  if (visit.parameters.has("new") || !(scenario.state.objects?.length || scenario.actions?.length))
    session.mode = "setup";
  const [trace, inspector, setup] = [new TracePanel(session), new Inspector(session), new SetupPanel(session)];
  const [about, examples] = [h("span"), h("nav", { class: "chips examples", "aria-label": "Examples" })];
  const [notice, notes] = [h("div", { class: "prompt", role: "status", tabindex: -1 }), h("div")];
  const table = h("section", { class: "table", "aria-label": "Table" });
  const [actions, assumed, placedTools] = [h("div"), h("div"), new PlacedTools(session)];
  const undo = button("Undo", session.undo);
  const restart = button("Restart", () => session.change(edited(session.scenario, { actions: [], choices: [] })));
  const save = button("Save as test", () => saveAsTest(session));
  const [solver, drawArrows, follow] = [
    new Solver(session),
    arrowsOver(session, table),
    follower(session, table, notice),
  ];

  function draw() {
    const { state, scenario, mode } = session;
    const hadFocus = page.contains(document.activeElement);
    fill(about, scenario.note ?? scenario.name ?? "Set up a board, play on it, and see why each thing happened.");
    fill(examples, exampleLinks(session));
    fill(notice, prompt(session));
    fill(notes, cautions(session));
    fill(assumed, assumptions(session));
    fill(table, state && tableOf(session, state));
    drawArrows();
    solver.draw();
    fill(actions, actionsPanel(session));
    actions.hidden = trace.element.hidden = mode === "setup";
    inspector.draw(
      mode === "setup" ? placedTools.draw() : actionButtons(session, ({ object }) => object === session.selected),
    );
    setup.draw();
    trace.draw();
    undo.disabled = !session.canUndo;
    restart.disabled = !scenario.actions?.length;
    save.disabled = !session.outcome;
    follow(hadFocus);
  }

  const modes = segments(
    "Mode",
    [
      ["setup", "Set up"],
      ["play", "Play"],
    ],
    session.mode,
    (mode) => session.show({ mode }),
  );
  const page = h(
    "div",
    "stack simulator",
    heading(
      "Simulate",
      about,
      button("Load", () => showSource(session)),
      save,
      copyButton("Copy link", () => location.href),
    ),
    examples,
    session.task.status,
    h(
      "div",
      "play-area",
      h(
        "div",
        "stack tight",
        h("div", "row", modes, undo, restart, solver.button, trace.controls),
        solver.element,
        notice,
        notes,
        table,
        assumed,
      ),
      h("div", "stack", inspector.element, setup.element, trace.element, actions),
    ),
  );
  page.addEventListener("keydown", ({ key }) => key === "Escape" && session.question && session.cancel());
  session.rerun();
  const step = Number(visit.parameters.get("step"));
  if (Number.isInteger(step) && step > 0 && session.mode === "play") session.show({ step: step - 1 });
  return acceptDrops(page, (text) => showSource(session, text));
}
