// Changing how a scenario starts. Its fields outlast each redraw, which would otherwise interrupt the typing in them.

/** @import { Game, Placed, Position } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../../core/api.js";
import { button, field, fill, form, h, panel, select } from "../../core/dom.js";
import { entries, names } from "../../core/rules.js";
import { Task } from "../../core/task.js";
import { title } from "../../core/words.js";
import { cardPicker } from "../../parts/card-picker.js";
import { ONE } from "./questions.js";
import { edited, freshId, placedAs, withChanged, withState, without } from "./scenario.js";

const MODELS = `mutation Models($scenario: Scenario!) { simulate(input: $scenario) { state { objects { zone types } } } }`;

/** @param {string[]} words @returns {[string, string][]} */
const titled = (words) => words.map((word) => [word, title(word)]);

/** A space for a card, if its zone is the board. @param {Session} session @param {string} name @param {string} player @param {string} zone @returns {Promise<Position | undefined>} */
async function spaceFor(session, name, player, zone) {
  const { board } = session.game.rules;
  if (zone !== board?.zone) return undefined;
  const positions = Array.from({ length: board.width * board.height }, (_, at) => ({
    x: at % board.width,
    y: Math.floor(at / board.width),
  }));
  return session.put({ text: `Place ${name}`, player, positions, ...ONE });
}

/** In play if the game's sandbox has a card of its types there, and otherwise in hand. @param {Game} game @param {string[]} types @param {AbortSignal} signal */
async function zoneFor({ key, rules }, types, signal) {
  const zones = entries(rules.zones);
  const scenario = { game: key, state: rules.sandbox };
  /** @type {{ zone: string, types: string[] }[]} */
  const models = rules.sandbox ? (await ask(MODELS, { scenario }, signal)).simulate.state.objects : [];
  /** @param {(typeof models)[number]} model */
  const isLike = (model) => model.types.some((type) => types.includes(type));
  const inPlay = zones.find(
    ([name, { in_play }]) => in_play && models.some((model) => model.zone === name && isLike(model)),
  );
  return (inPlay ?? zones.find(([, { seen_by }]) => seen_by === "owner") ?? zones[0])[0];
}

/** @param {(value: number) => void} onChange */
function numberInput(onChange) {
  const input = h("input", { type: "number", required: true });
  input.addEventListener("change", () => input.reportValidity() && onChange(input.valueAsNumber));
  return input;
}

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string | number} value */
function show(control, value) {
  if (control instanceof HTMLSelectElement || control !== document.activeElement) control.value = `${value}`;
}

/** What can be changed about the chosen object. */
export class PlacedTools {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    /** @param {Partial<Placed>} change */
    const change = (change) => this.#placed && session.changeStart(withChanged(session.scenario, this.#placed, change));
    /** @param {string} zone */
    const move = async (zone) => {
      const placed = this.#placed;
      const position = placed && (await spaceFor(session, session.nameOf(session.selected ?? ""), placed.owner, zone));
      if (placed) session.changeStart(withChanged(session.scenario, placed, { zone, position }));
    };
    this.zone = select(titled(names(session.game.rules.zones)), "", move);
    this.damage = numberInput((damage) => change({ damage }));
    /** @type {HTMLInputElement} */
    this.tapped = h("input", { type: "checkbox", onchange: () => change({ tapped: this.tapped.checked }) });
    this.move = button("Move", () => move(this.zone.value));
    this.remove = button("Remove", () => this.#placed && session.change(without(session.scenario, this.#placed)));
    this.element = h(
      "div",
      "stack tight",
      h("div", "row fields", field("Zone", this.zone), field("Damage", this.damage)),
      h("div", "row", h("label", "check", this.tapped, "Tapped"), this.move, this.remove),
    );
  }

  get #placed() {
    const { scenario, selected } = this.#session;
    return selected ? placedAs(scenario, selected) : undefined;
  }

  draw() {
    const placed = this.#placed;
    if (!placed) return null;
    show(this.zone, placed.zone);
    show(this.damage, placed.damage ?? 0);
    this.tapped.checked = !!placed.tapped;
    this.move.hidden = !placed.position;
    this.remove.textContent = (placed.copies ?? 1) > 1 ? `Remove all ${placed.copies}` : "Remove";
    return this.element;
  }
}

export class SetupPanel {
  #owner = h("select");
  #resources = h("div", "stack tight");
  /** By player and then by resource. @type {Map<string, Map<string, HTMLInputElement>>} */
  #amounts = new Map();
  #session;
  #active;
  #phase;
  #seed;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { game, lifetime } = session;
    const picker = cardPicker("Card name", game, lifetime);
    const zone = select([["", "Where it fits"], ...titled(names(game.rules.zones))], "");
    const add = new Task(lifetime, async (signal) => {
      const card = await picker.card(signal);
      const fitting = zone.value || (await zoneFor(game, card.faces[0].types, signal));
      const placed = { card: card.key, owner: this.#owner.value, zone: fitting };
      void spaceFor(session, card.name, placed.owner, placed.zone).then((position) => {
        const { scenario } = session;
        const objects = [...(scenario.state.objects ?? []), { id: freshId(scenario, card.name), ...placed, position }];
        session.changeStart(withState(scenario, { objects }));
      });
    });
    const adding = form(
      "stack tight",
      add.run,
      picker.element,
      h("div", "row fields", field("For", this.#owner), field("In", zone), h("button", "button primary", "Add")),
      add.status,
    );
    this.#active = select([], "", (activePlayer) => session.changeStart(withState(session.scenario, { activePlayer })));
    this.#phase = select(titled(names(game.rules.phases)), "", (phase) =>
      session.changeStart(withState(session.scenario, { phase })),
    );
    this.#seed = numberInput((seed) => session.changeStart(edited(session.scenario, { seed })));
    const turn = h(
      "div",
      "row fields",
      field("Active", this.#active),
      field("Phase", this.#phase),
      field("Seed", this.#seed),
    );
    this.element = h(
      "div",
      "stack",
      panel("Add a card", adding),
      panel("The start", h("div", "stack tight", turn, this.#resources)),
    );
  }

  /** @param {string[]} ids */
  #seat(ids) {
    const session = this.#session;
    /** @param {string} id @param {string} name */
    const input = (id, name) =>
      numberInput((amount) => {
        const players = session.scenario.state.players.map((player) =>
          player.id === id ? { ...player, resources: { ...player.resources, [name]: amount } } : player,
        );
        session.changeStart(withState(session.scenario, { players }));
      });
    const resources = names(session.game.rules.resources);
    this.#amounts = new Map(ids.map((id) => [id, new Map(resources.map((name) => [name, input(id, name)]))]));
    for (const list of [this.#owner, this.#active])
      fill(
        list,
        ids.map((id) => h("option", { value: id }, id)),
      );
    const groups = [...this.#amounts].map(([id, inputs]) => {
      const fields = [...inputs].map(([name, input]) => field(title(name), input));
      return fields.length > 0 && h("fieldset", "", h("legend", "eyebrow", id), h("div", "numbers-row", fields));
    });
    fill(this.#resources, groups);
  }

  draw() {
    const { scenario, state, mode } = this.#session;
    this.element.hidden = mode !== "setup";
    if (!state || this.element.hidden) return;
    const ids = state.players.map(({ id }) => id);
    if (JSON.stringify(ids) !== JSON.stringify([...this.#amounts.keys()])) this.#seat(ids);
    show(this.#active, scenario.state.activePlayer ?? state.activePlayer);
    show(this.#phase, scenario.state.phase ?? state.phase);
    show(this.#seed, scenario.seed ?? 0);
    for (const [at, { id, resources }] of state.players.entries()) {
      const given = scenario.state.players[at]?.resources;
      for (const [name, input] of this.#amounts.get(id) ?? []) show(input, given?.[name] ?? resources[name] ?? 0);
    }
  }
}
