// A whole game against the search player. The tab holds it, sealed, and the server holds nothing.

/** @import { Decision, Game, State, TraceEntry } from "../../core/types.js" */
/** @import { LegalMove, Move } from "./moves.js" */
import { ask } from "../../core/api.js";
import { recall, remember } from "../../core/memory.js";
import { entries } from "../../core/rules.js";
import { Task } from "../../core/task.js";
import { Board, TABLE } from "../simulator/board.js";
import { withoutNeedlessIds } from "../simulator/wording.js";
import { actionsAmong, chooseAnswer, chooseWay, titleOf } from "./moves.js";

const START = `mutation Start($deal: NewGameInput!, $seed: Int) {
  startGame(deal: $deal, seed: $seed) { checkpoint seats { player key } }
}`;

const MOVE = `mutation Move($checkpoint: String!, $seat: String!, $move: JSON) {
  makeMove(checkpoint: $checkpoint, seat: $seat, move: $move) {
    checkpoint toMove winner listsEveryMove
    moves { move text }
    decision { index player prompt source }
    gaps { object text }
    state { ...Table }
    trace { index parent kind text }
  }
}
${TABLE}`;

const THINK = `mutation Think($checkpoint: String!, $seat: String!, $move: JSON, $budget: Int, $first: Int!) {
  makeMove(checkpoint: $checkpoint, seat: $seat, move: $move) {
    checkpoint toMove
    bestMoves(budget: $budget, first: $first) { move text }
  }
}`;

const WHY_NOT = `mutation SeatWhyNot($checkpoint: String!, $seat: String!, $object: String, $action: ActionInput) {
  makeMove(checkpoint: $checkpoint, seat: $seat) { whyNot(object: $object, action: $action) { text legal message } }
}`;

/** The player of the first deck. */
const YOU = "p1";
const MOST_LOGGED = 400;
const HINTS = 3;
/** So that each of the other side's moves can be seen. */
const PAUSE_MS = 450;

/** @typedef {Pick<TraceEntry, "index" | "parent" | "kind" | "text">} Logged */
/** @typedef {{ checkpoint: string, seats: Record<string, string>, budget: number | null, log: Logged[] }} Saved */
/**
 * @typedef {object} SeatView
 * @property {string} checkpoint
 * @property {string | null} toMove
 * @property {string | null} winner
 * @property {boolean} listsEveryMove
 * @property {LegalMove[]} moves
 * @property {Pick<Decision, "index" | "player" | "prompt" | "source"> | null} decision
 * @property {{ object: string, text: string }[]} gaps
 * @property {State} state
 * @property {Logged[]} trace
 */

/** The game that this tab has under way. @param {Game} game @returns {Saved | null} */
export const savedMatch = ({ key }) => JSON.parse(recall(`match ${key}`) ?? "null");

/**
 * @param {Game} game @param {{ decks?: string[], format: string | null, seed: number | null, budget: number | null }} settings
 * @param {AbortSignal} signal @returns {Promise<Saved>}
 */
export async function startMatch(game, { decks, format, seed, budget }, signal) {
  /** @type {{ checkpoint: string, seats: { player: string, key: string }[] }} */
  const { checkpoint, seats } = (await ask(START, { deal: { game: game.key, decks, format }, seed }, signal)).startGame;
  return { checkpoint, seats: Object.fromEntries(seats.map(({ player, key }) => [player, key])), budget, log: [] };
}

export class Match extends Board {
  viewer = YOU;
  /** @type {SeatView | null} */
  view = null;
  isBusy = false;
  /** The user's move, until the server has taken it. @type {Move | null} */
  #due = null;
  /** While the user passes on: what they could do when they began, and how the game stood. @type {{ known: Set<string>, before: State | null } | null} */
  #skipping = null;
  /** The other side's next move, as of a checkpoint. @type {{ checkpoint: string, move: Move } | null} */
  #plan = null;
  /** For each object that has been picked, the index of its decision. @type {number[]} */
  #picks = [];
  /** @type {import("../simulator/actions.js").Offer[]} */
  #offers = [];

  /** @param {Game} game @param {Saved} saved @param {AbortSignal} lifetime @param {() => void} draw */
  constructor(game, saved, lifetime, draw) {
    super(game, lifetime, draw);
    this.saved = saved;
    this.task = new Task(lifetime, (signal) => this.#playOn(signal));
  }

  /** The user's legal moves, if the game waits for one. */
  get moves() {
    return !this.isBusy && this.view?.checkpoint === this.saved.checkpoint ? this.view.moves : [];
  }

  get offers() {
    return this.moves.length > 0 ? this.#offers : [];
  }

  get canPass() {
    return !this.question && this.moves.some(({ move }) => move === "pass");
  }

  get spotlight() {
    return { source: this.question?.isRequired ? this.view?.decision?.source : null };
  }

  get passing() {
    return this.canPass ? { resolve: () => this.make("pass") } : {};
  }

  /** @param {Move} move */
  make(move) {
    [this.#due, this.#skipping, this.selected] = [move, null, null];
    void this.task.run();
  }

  /** Passes until there is something new to do or to answer. */
  skip = () => {
    this.make("pass");
    this.#skipping = { known: new Set(this.#offers.map(({ text }) => text)), before: this.state };
  };

  /** What the search player would do in the user's place, best first. @param {AbortSignal} signal @returns {Promise<LegalMove[]>} */
  async hints(signal) {
    const plain = this.state ? withoutNeedlessIds(this.state) : String;
    const { bestMoves } = await this.#think(YOU, null, HINTS, signal);
    return bestMoves.map(({ move, text }) => ({ move, text: plain(text) }));
  }

  /**
   * @param {{ object: string } | { action: unknown }} doubt @param {AbortSignal} signal
   * @returns {Promise<import("../simulator/inspector.js").Verdict[]>}
   */
  async whyNot(doubt, signal) {
    const { checkpoint, seats } = this.saved;
    return (await ask(WHY_NOT, { checkpoint, seat: seats[YOU], ...doubt }, signal)).makeMove.whyNot;
  }

  /** @param {string} id */
  refuse(id) {
    const { question, state } = this;
    super.refuse(id);
    if (!question?.aimedAt || !state) return;
    const explain = async () => {
      const [verdict] = await this.whyNot({ action: question.aimedAt?.(id) }, this.lifetime);
      question.refusal = `${this.nameOf(id)} cannot be picked. ${withoutNeedlessIds(state)(verdict?.message ?? "")}`;
      this.draw();
    };
    // Without its reason, the refusal on show is still true.
    explain().catch(() => {});
  }

  /** @param {Partial<Saved>} change */
  #keep(change) {
    this.saved = { ...this.saved, ...change };
    remember(`match ${this.game.key}`, JSON.stringify(this.saved));
  }

  /** @param {AbortSignal} signal */
  async #playOn(signal) {
    [this.isBusy, this.question] = [true, null];
    this.draw();
    try {
      for (let view = await this.#visit(signal); view.toMove; view = await this.#visit(signal)) {
        if (view.toMove !== YOU) await this.#letMove(view.toMove, signal);
        else if (this.#passesOn(view)) this.#due = "pass";
        else break;
      }
    } finally {
      if (!signal.aborted) this.#awaitMove();
    }
  }

  #awaitMove() {
    [this.isBusy, this.#skipping] = [false, null];
    const decision = this.view?.decision;
    const picked = this.#picks.filter((index) => index === decision?.index).length;
    if (decision && this.moves.length > 0)
      void chooseAnswer(this, decision, this.moves, picked).then((move) => this.make(move));
    this.draw();
  }

  /** @param {SeatView} view */
  #passesOn({ state, decision }) {
    if (!this.#skipping || decision || state.stack.length > 0) return false;
    const { known, before } = this.#skipping;
    const isMain = entries(this.game.rules.phases).some(([name, { main }]) => main && name === state.phase);
    const isNewTurn = isMain && state.activePlayer === YOU && state.turn !== before?.turn;
    const [wasFighting, isFighting] = [before, state].map((it) => it?.objects.some(({ attacking }) => attacking));
    const isAttacked = state.activePlayer !== YOU && isFighting && (!wasFighting || state.turn !== before?.turn);
    return !isNewTurn && !isAttacked && this.#offers.every(({ text }) => known.has(text));
  }

  /** Makes the move that is due, if any, and shows the game as the user's seat sees it. @param {AbortSignal} signal */
  async #visit(signal) {
    const { checkpoint, seats, log } = this.saved;
    /** @type {SeatView} */
    const seen = (await ask(MOVE, { checkpoint, seat: seats[YOU], move: this.#due }, signal)).makeMove;
    signal.throwIfAborted();
    const [due, open] = [this.#due, this.view?.decision];
    if (due) this.#picks = open && typeof due === "object" && due.pick ? [...this.#picks, open.index] : [];
    this.#due = null;
    const plain = withoutNeedlessIds(seen.state);
    /** @template {{ text: string }} Item @param {Item} item */
    const reworded = (item) => ({ ...item, text: plain(item.text) });
    // A look gives again all that has happened since the user's last move.
    const earlier = log.filter(({ index }) => index < (seen.trace.at(0)?.index ?? Infinity));
    this.#keep({ checkpoint: seen.checkpoint, log: [...earlier, ...seen.trace.map(reworded)].slice(-MOST_LOGGED) });
    await this.learnCards(seen.state, signal);
    const decision = seen.decision && { ...seen.decision, prompt: plain(seen.decision.prompt) };
    const view = { ...seen, decision, moves: seen.moves.map(reworded) };
    [this.view, this.state] = [view, view.state];
    this.#offers = actionsAmong(view.moves).map((ways) => ({
      player: YOU,
      object: ways[0].act.object ?? null,
      text: titleOf(ways[0]),
      use: () => void chooseWay(this, YOU, ways).then((move) => this.make(move)),
    }));
    this.draw();
    return view;
  }

  /**
   * @param {string} player @param {Move | null} move @param {number} first @param {AbortSignal} signal
   * @returns {Promise<{ checkpoint: string, toMove: string | null, bestMoves: LegalMove[] }>}
   */
  async #think(player, move, first, signal) {
    const { checkpoint, seats, budget } = this.saved;
    return (await ask(THINK, { checkpoint, seat: seats[player], move, budget, first }, signal)).makeMove;
  }

  /** The search player makes one move. @param {string} player @param {AbortSignal} signal */
  async #letMove(player, signal) {
    const planned = this.#plan?.checkpoint === this.saved.checkpoint ? this.#plan.move : null;
    const move = planned ?? (await this.#think(player, null, 1, signal)).bestMoves.at(0)?.move ?? "pass";
    const isWatched = move !== "pass" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const pause = new Promise((resolve) => setTimeout(resolve, isWatched ? PAUSE_MS : 0));
    const [{ checkpoint, bestMoves }] = await Promise.all([this.#think(player, move, 1, signal), pause]);
    signal.throwIfAborted();
    this.#plan = bestMoves.length > 0 ? { checkpoint, move: bestMoves[0].move } : null;
    this.#keep({ checkpoint });
  }
}
