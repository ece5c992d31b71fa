// Scenarios as values: each change gives a new one.

/** @import { Action, Game, Placed, Scenario, Simulation } from "../../core/types.js" */
import { link, pack } from "../../core/address.js";

const EXPECTED_KINDS = ["DAMAGE", "HEAL", "DIE"];

/** @param {unknown} value @returns {value is Record<string, any>} */
const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Checks as much as the workbench itself relies on. The server checks the rest. @param {unknown} value @returns {value is Scenario} */
export function isScenario(value) {
  /** @param {unknown} list */
  const isMaps = (list) => Array.isArray(list) && list.every(isMap);
  if (!isMap(value) || !isMap(value.state) || !isMaps(value.state.players)) return false;
  const hasWords = [value.name, value.note, value.game].every((words) => typeof (words ?? "") === "string");
  return (
    hasWords && [value.state.objects, value.actions, value.choices, value.cards].every((list) => isMaps(list ?? []))
  );
}

/** An example is a scenario, which may ask for the detailed trace. @param {Game} game @returns {{ scenario: Scenario, detail: boolean }[]} */
export function examplesOf({ key, rules }) {
  /** @type {unknown[]} */
  const examples = Array.isArray(rules.examples) ? rules.examples : [];
  return examples
    .filter(isMap)
    .flatMap(({ detail, ...scenario }) =>
      isScenario(scenario) ? { scenario: { ...scenario, game: key }, detail: detail === true } : [],
    );
}

/** @param {Scenario} scenario */
export async function scenarioAddress(scenario) {
  return link(scenario.game, "simulate", { scenario: await pack(JSON.stringify(scenario)) });
}

/** What described the old scenario does not describe the new one. @param {Scenario} scenario @param {Partial<Scenario>} change @returns {Scenario} */
export function edited(scenario, change) {
  return { ...scenario, name: undefined, note: undefined, expect: undefined, ...change };
}

/** @param {Scenario} scenario @param {number[]} unusedChoices @param {Action} action */
export function withAction(scenario, unusedChoices, action) {
  const choices = (scenario.choices ?? []).filter((_, at) => !unusedChoices.includes(at));
  return edited(scenario, { actions: [...(scenario.actions ?? []), action], choices });
}

/** @param {Scenario} scenario @param {Partial<Scenario["state"]>} change */
export function withState(scenario, change) {
  return edited(scenario, { state: { ...scenario.state, ...change } });
}

/** The entry of `state.objects` that an id stands for. @param {Scenario} scenario @param {string} id */
export function placedAs(scenario, id) {
  let generated = 0;
  const number = Number(/^#(\d+)$/.exec(id)?.[1]);
  return scenario.state.objects?.find((placed) =>
    placed.id ? placed.id === id : (generated += placed.copies ?? 1) >= number,
  );
}

/** @param {Scenario} scenario @param {Placed} placed @param {Partial<Placed>} change */
export function withChanged(scenario, placed, change) {
  const objects = scenario.state.objects?.map((other) => (other === placed ? { ...placed, ...change } : other));
  return withState(scenario, { objects });
}

/** The play so far goes too, since it may name the object. @param {Scenario} scenario @param {Placed} placed */
export function without(scenario, placed) {
  const stays = (/** @type {Placed} */ other) => other !== placed && !(placed.id && other.attachedTo === placed.id);
  return { ...withState(scenario, { objects: scenario.state.objects?.filter(stays) }), actions: [], choices: [] };
}

/** @param {string} text */
export function slug(text) {
  return (
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "card"
  );
}

/** An id that reads as the card's name and is not taken. @param {Scenario} scenario @param {string} name */
export function freshId({ state }, name) {
  const taken = new Set([...state.players, ...(state.objects ?? [])].map(({ id }) => id));
  let id = slug(name);
  for (let copy = 2; taken.has(id); copy++) id = `${slug(name)}-${copy}`;
  return id;
}

/** The scenario, expecting what it came to. @param {Scenario} scenario @param {Simulation} result @returns {Scenario} */
export function asTest(scenario, { status, winner, rejection, decision, state, trace }) {
  const touched = new Set(trace.map(({ target }) => target));
  const objects = state.objects.filter(({ id }) => !id.startsWith("#") || touched.has(id));
  const events = trace.filter(({ kind }) => EXPECTED_KINDS.includes(kind));
  const expect = {
    status,
    winner: winner ?? undefined,
    rejectedAction: rejection?.action,
    awaitingPlayer: decision?.player,
    activePlayer: state.activePlayer,
    phase: state.phase,
    players: state.players.map(({ id, resources }) => ({ id, resources })),
    objects: objects.map(({ id, zone, controller, position, tapped, stats, ceased }) =>
      ceased ? { id, zone } : { id, zone, controller, position: position ?? undefined, tapped, stats },
    ),
    events: events.map(({ kind, target, amount }) => ({
      kind,
      target: target ?? undefined,
      amount: amount ?? undefined,
    })),
  };
  return { ...scenario, expect };
}
