// Changing how a scenario starts.

/** @import { Placed, Position } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { button, field, fill, form, h, panel, select } from "../../core/dom.js";
import { entries, names } from "../../core/rules.js";
import { Task } from "../../core/task.js";
import { title } from "../../core/words.js";
import { cardPicker } from "../../parts/card-picker.js";
import { ONE } from "./questions.js";
import { edited, freshId, placedAs, withChanged, withState, without } from "./scenario.js";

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

/** @param {string} label @param {number} value @param {(value: number) => void} onChange @param {string} [key] */
function numberField(label, value, onChange, key = label) {
  const input = h("input", { type: "number", value, required: true, "data-key": key });
  input.addEventListener("change", () => input.reportValidity() && onChange(input.valueAsNumber));
  return field(label, input);
}

/** What can be changed about the chosen object. @param {Session} session */
export function placedTools(session) {
  const { scenario, selected, game } = session;
  const placed = selected && placedAs(scenario, selected);
  if (!placed) return null;
  /** @param {Partial<Placed>} change */
  const change = (change) => session.change(withChanged(scenario, placed, change));
  /** @param {string} zone */
  const move = async (zone) =>
    change({ zone, position: await spaceFor(session, session.nameOf(selected), placed.owner, zone) });
  const tapped = h("input", {
    type: "checkbox",
    checked: placed.tapped,
    "data-key": "tapped",
    onchange: () => change({ tapped: !placed.tapped }),
  });
  return h(
    "div",
    "stack tight",
    h(
      "div",
      "row fields",
      field("Zone", select(titled(names(game.rules.zones)), placed.zone, move, { "data-key": "zone" })),
      numberField("Damage", placed.damage ?? 0, (damage) => change({ damage })),
    ),
    h(
      "div",
      "row",
      h("label", "check", tapped, "Tapped"),
      !!placed.position && button("Move", () => move(placed.zone)),
      button((placed.copies ?? 1) > 1 ? `Remove all ${placed.copies}` : "Remove", () =>
        session.change(without(scenario, placed)),
      ),
    ),
  );
}

export class SetupPanel {
  #settings = h("div", "stack tight");
  #owner = h("select");
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { game, lifetime } = session;
    const picker = cardPicker("Card name", game, lifetime);
    const zones = entries(game.rules.zones);
    const zone = select(titled(names(game.rules.zones)), zones.find(([, { in_play }]) => in_play)?.[0] ?? "");
    const add = new Task(lifetime, async (signal) => {
      const card = await picker.card(signal);
      const placed = { card: card.key, owner: this.#owner.value, zone: zone.value };
      void spaceFor(session, card.name, placed.owner, placed.zone).then((position) => {
        const { scenario } = session;
        const objects = [...(scenario.state.objects ?? []), { id: freshId(scenario, card.name), ...placed, position }];
        session.change(withState(scenario, { objects }));
      });
    });
    const adding = form(
      "stack tight",
      add.run,
      picker.element,
      h("div", "row fields", field("For", this.#owner), field("In", zone), h("button", "button primary", "Add")),
      add.status,
    );
    this.element = h("div", "stack", panel("Add a card", adding), panel("The start", this.#settings));
  }

  draw() {
    const session = this.#session;
    const { scenario, state, game } = session;
    this.element.hidden = session.mode !== "setup";
    if (!state || this.element.hidden) return;
    const ids = state.players.map(({ id }) => id);
    const owner = this.#owner.value;
    fill(
      this.#owner,
      ids.map((id) => h("option", { selected: id === owner, value: id }, id)),
    );
    const resources = state.players.map(({ id, resources }) => {
      const fields = names(game.rules.resources).map((name) => {
        /** @param {number} amount */
        const set = (amount) => {
          const { players } = session.scenario.state;
          const changed = players.map((player) =>
            player.id === id ? { id, resources: { ...player.resources, [name]: amount } } : player,
          );
          session.change(withState(session.scenario, { players: changed }));
        };
        return numberField(title(name), resources[name] ?? 0, set, `${id} ${name}`);
      });
      return fields.length > 0 && h("fieldset", "", h("legend", "eyebrow", id), h("div", "numbers-row", fields));
    });
    fill(
      this.#settings,
      h(
        "div",
        "row fields",
        field(
          "Active",
          select(ids, state.activePlayer, (activePlayer) => session.change(withState(scenario, { activePlayer })), {
            "data-key": "active",
          }),
        ),
        field(
          "Phase",
          select(
            titled(names(game.rules.phases)),
            state.phase,
            (phase) => session.change(withState(scenario, { phase })),
            { "data-key": "phase" },
          ),
        ),
        numberField("Seed", scenario.seed ?? 0, (seed) => session.change(edited(scenario, { seed }))),
      ),
      resources,
    );
  }
}
