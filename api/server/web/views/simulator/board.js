// What any table shows: a state, the piece that is picked, and the open question.

/** @import { Card, Game, GameObject, State } from "../../core/types.js" */
/** @import { Question } from "./questions.js" */
import { ask } from "../../core/api.js";
import { CARD_FIELDS } from "../../parts/card.js";
import { areasFor } from "./area.js";
import { isMadeUp } from "./wording.js";

export const TABLE = `fragment Table on State {
  activePlayer phase step turn stack { id name controller text targets }
  players { id resources lost }
  objects {
    id card name owner controller zone place position { x y }
    tapped faceDown damage attachedTo counters stats keywords attacking blocking ceased hidden
  }
}`;

const CARDS = `query Cards($game: String!, $keys: [String!]!) {
  lookUpCards(game: $game, names: $keys) { name card { ...Drawn faces { generatedText } } }
}
${CARD_FIELDS}`;
const CARDS_AT_ONCE = 100;
const MOST_CARDS = 1000;

export class Board {
  /** @type {State | null} */
  state = null;
  /** The id of the object or player being looked at. @type {string | null} */
  selected = null;
  /** The stat of it that was clicked. @type {string | null} */
  stat = null;
  /** @type {Question | null} */
  question = null;
  /** Stored cards by key; null for those of a scenario's own. @type {Map<string, Card | null>} */
  cards = new Map();
  /** The user's own seat, if they have one. @type {string | null} */
  viewer = null;

  /** @param {Game} game @param {AbortSignal} lifetime @param {() => void} draw */
  constructor(game, lifetime, draw) {
    this.game = game;
    this.lifetime = lifetime;
    this.draw = draw;
  }

  /** What is acting, and on what. @returns {{ source?: string | null, target?: string | null }} */
  get spotlight() {
    return {};
  }

  /** The ways in which the user can let time pass now. @returns {{ goTo?: (step: string) => void, resolve?: () => void }} */
  get passing() {
    return {};
  }

  /** What the user can do now. @returns {import("./actions.js").Offer[]} */
  get offers() {
    return [];
  }

  /** @param {string | null | undefined} id */
  objectOf(id) {
    return this.state?.objects.find((object) => object.id === id);
  }

  /** The same for copies that a player cannot tell apart. @param {string} id */
  lookOf(id) {
    const object = this.objectOf(id);
    const isLinked =
      this.state?.objects.some((it) => it.attachedTo === id || it.attacking === id || it.blocking.includes(id)) ||
      this.state?.stack.some(({ targets }) => targets.includes(id));
    return object && isMadeUp(id) && !isLinked ? JSON.stringify({ ...object, id: 0, place: 0 }) : id;
  }

  /** @param {GameObject} object */
  cardOf({ card }) {
    return this.cards.get(card);
  }

  /** @param {string | null | undefined} id */
  faceOf(id) {
    const object = this.objectOf(id);
    const faces = (object && this.cardOf(object)?.faces) ?? [];
    return faces.find(({ name }) => name === object?.name) ?? faces.at(0);
  }

  /** @param {string | null | undefined} id */
  hasGaps(id) {
    const object = this.objectOf(id);
    return !!object && this.cardOf(object)?.playable === false;
  }

  /**
   * A scenario with a card and what stands on the board, and the card's id in it.
   * @param {string} id @returns {{ scenario: unknown, object: string } | null}
   */
  situationOf(id) {
    if (!this.state || !this.objectOf(id)) return null;
    const objects = this.state.objects
      .filter((it) => it.id === id || (it.position && !it.ceased && !it.hidden))
      .map(({ id: own, card, controller, zone, position }) => {
        return { id: own === id ? "aimed" : undefined, card, owner: controller, zone, position };
      });
    const players = this.state.players.map(({ id }) => ({ id }));
    return { scenario: { game: this.game.key, state: { players, objects } }, object: "aimed" };
  }

  /** @param {string} id @param {State | null} [state] */
  nameOf(id, state = this.state) {
    const [object, ability] = [state?.objects.find((it) => it.id === id), state?.stack.find((it) => it.id === id)];
    if (object) return object.hidden ? "Hidden card" : object.name;
    return ability ? `Ability of ${ability.name}` : id;
  }

  /** @param {State} state @param {AbortSignal} signal */
  async learnCards(state, signal) {
    const keys = new Set(state.objects.map(({ card }) => card));
    const unknown = [...keys].filter((key) => key && !this.cards.has(key)).slice(0, MOST_CARDS);
    for (let at = 0; at < unknown.length; at += CARDS_AT_ONCE) {
      const variables = { game: this.game.key, keys: unknown.slice(at, at + CARDS_AT_ONCE) };
      for (const { name, card } of (await ask(CARDS, variables, signal)).lookUpCards) this.cards.set(name, card);
    }
  }

  /** @param {string | null} id @param {string | null} [stat] */
  select(id, stat = null) {
    [this.selected, this.stat] = [id, stat];
    this.draw();
  }

  /** Puts a question to the user. One that is dropped is never answered. @type {import("./questions.js").Put} */
  put = (question) =>
    new Promise((resolve) => {
      /** @param {any} value */
      const answer = (value) => {
        this.question = null;
        resolve(value);
      };
      /** @type {Question} */
      const open = { ...question, picked: [], answer };
      this.question = open;
      this.draw();
      void areasFor(this, question).then((areas) => {
        if (this.question !== open || !areas.length) return;
        open.areas = areas;
        this.draw();
      });
    });

  /** Says why something is no answer to the open question. @param {string} id */
  refuse(id) {
    if (this.question) this.question.refusal = `${this.nameOf(id)} cannot be picked.`;
    this.draw();
  }

  cancel = () => {
    if (this.question?.isRequired) return;
    this.question = null;
    this.draw();
  };
}
