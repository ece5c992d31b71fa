// What the simulator is showing, and the requests that keep it true.

/** @import { Action, Game, GameObject, LegalAction, Scenario, Simulation, State } from "../../core/types.js" */
import { here, link, record } from "../../core/address.js";
import { ApiError, ask } from "../../core/api.js";
import { remember } from "../../core/memory.js";
import { Task } from "../../core/task.js";
import { Board, TABLE } from "./board.js";
import { answerTo, filledIn } from "./questions.js";
import { edited, scenarioAddress, withAction } from "./scenario.js";
import { reworded, withoutNeedlessIds } from "./wording.js";

const OFFER = `fragment Offer on LegalAction {
  player name object text action aims positions { x y } maxX
  targets { text min max objects }
  modes { min max options { index text } }
}`;

const SIMULATE = `mutation Simulate($scenario: Scenario!, $detail: Boolean) {
  simulate(input: $scenario, detail: $detail) {
    status gameOver winner limit unusedChoices mismatches
    rejection { action message }
    decision { index player prompt source kind min max optional objects positions { x y } words options { index text } }
    gaps { object text }
    assumed { kind text }
    state { ...Table }
    trace { index parent kind source target amount text ability }
    legalActions { ...Offer }
  }
}
${TABLE}
${OFFER}`;

const COMPLETE = `mutation Complete($scenario: Scenario!, $action: ActionInput!) {
  simulate(input: $scenario) { completeAction(action: $action) { ...Offer } }
}
${OFFER}`;

const WHY_NOT = `mutation WhyNot($scenario: Scenario!, $action: ActionInput!) {
  simulate(input: $scenario) { whyNot(action: $action) { message } }
}`;

const UNUSED = `mutation Unused($scenario: Scenario!) { simulate(input: $scenario) { unusedChoices } }`;

const MOMENT = `mutation Moment($scenario: Scenario!, $detail: Boolean, $stopAfter: Int) {
  simulate(input: $scenario, detail: $detail, stopAfter: $stopAfter) { state { ...Table } }
}
${TABLE}`;

/** Its `state` is the start, a step of the trace, or the end. */
export class Session extends Board {
  /** Null until the scenario has run. @type {Simulation | null} */
  result = null;
  /** The trace entry on show; null at the end. @type {number | null} */
  step = null;
  /** @type {"play" | "setup"} */
  mode = "play";
  detail = false;
  hold = false;
  /** @type {Scenario[]} */
  #past = [];
  /** Whether `result` is from the present scenario. */
  #isCurrent = false;
  /** Whether the address lacks the present scenario. */
  #isUnrecorded = false;
  /** What to go back to if a change to the start cannot be laid out. @type {Scenario | null} */
  #fallback = null;
  /** A request that a half-made action waits for. @type {((signal: AbortSignal) => Promise<void>) | null} */
  #awaited = null;

  /** @param {Game} game @param {Scenario} scenario @param {AbortSignal} lifetime @param {() => void} draw */
  constructor(game, scenario, lifetime, draw) {
    super(game, lifetime, draw);
    this.scenario = scenario;
    this.task = new Task(lifetime, (signal) => this.#awaited?.(signal) ?? this.#refreshOrGoBack(signal));
  }

  /** Whether the board shows where the run stopped, so that play can go on from it. */
  get isLive() {
    return this.#isCurrent && this.mode === "play" && this.step === null;
  }

  /** The result, unless the scenario has changed since. */
  get outcome() {
    return this.#isCurrent ? this.result : null;
  }

  get canUndo() {
    return this.#past.length > 0 || !!this.scenario.actions?.length;
  }

  /** The arguments of `simulate` that give the board on show. */
  get moment() {
    const start = { ...this.scenario, state: { ...this.scenario.state, setUp: undefined }, actions: [], choices: [] };
    return { scenario: this.mode === "setup" ? start : this.scenario, detail: this.detail, stopAfter: this.step };
  }

  get spotlight() {
    const { step, result, question } = this;
    if (step !== null) return result?.trace[step] ?? {};
    return { source: question?.isRequired ? result?.decision?.source : null };
  }

  get passing() {
    if (!this.isLive || this.question || this.result?.gameOver) return {};
    return {
      goTo: (/** @type {string} */ step) => void this.take({ advance: { step } }),
      resolve: () => void this.take({ resolve: {} }),
    };
  }

  get offers() {
    const legal = (this.isLive && this.result?.legalActions) || [];
    return legal.map((action) => ({ ...action, use: () => void this.act(action) }));
  }

  /** An object's stored card, unless one of the scenario's own stands in for it. @param {GameObject} object */
  cardOf(object) {
    const isOwn = this.scenario.cards?.some(
      (own) => own.key === object.card || `${own.name}`.toLowerCase() === object.name.toLowerCase(),
    );
    return isOwn ? null : super.cardOf(object);
  }

  /** @param {string | null | undefined} id */
  hasGaps(id) {
    return super.hasGaps(id) || !!this.result?.gaps.some(({ object }) => object === id);
  }

  /** @param {string} object */
  situationOf(object) {
    return { scenario: this.taken, object };
  }

  /** @param {string} id */
  nameOf(id) {
    return super.nameOf(id, this.result?.state ?? this.state);
  }

  /** @param {AbortSignal} signal */
  async #refreshOrGoBack(signal) {
    try {
      await this.#refresh(signal);
    } catch (error) {
      const before = this.#fallback;
      if (!before || signal.aborted || !(error instanceof ApiError && error.code === "INVALID_INPUT")) throw error;
      this.#past.length = Math.max(0, this.#past.lastIndexOf(before));
      this.scenario = before;
      await this.#refresh(signal);
      throw new Error(`That cannot be set up: ${error.message}`, { cause: error });
    }
  }

  /** @param {AbortSignal} signal */
  async #keepAddress(signal) {
    const address = await scenarioAddress(this.scenario);
    signal.throwIfAborted();
    record(address, true);
    remember(`board ${this.game.key}`, JSON.stringify(this.scenario));
    this.#isUnrecorded = false;
  }

  /** @param {AbortSignal} signal */
  async #refresh(signal) {
    if (this.#isUnrecorded && !this.#fallback) await this.#keepAddress(signal);
    const { scenario, detail, step, mode } = this;
    const result =
      this.outcome ?? reworded((await ask(SIMULATE, { scenario, detail }, signal, "legalActions")).simulate);
    /** @type {State} */
    const state =
      step === null && mode === "play" ? result.state : (await ask(MOMENT, this.moment, signal)).simulate.state;
    await this.learnCards(result.state, signal);
    if (this.#isUnrecorded) await this.#keepAddress(signal);
    signal.throwIfAborted();
    [this.result, this.state, this.#isCurrent, this.#fallback] = [result, state, true, null];
    // The step may have been picked from the trace of the scenario before.
    if (step !== null && step >= result.trace.length) this.step = null;
    const moment = { step: this.step === null ? null : this.step + 1, detail: detail ? 1 : null };
    record(link(this.game.key, "simulate", { ...Object.fromEntries(here().parameters), ...moment }));
    if (this.isLive && result.decision) {
      const { decision } = result;
      void answerTo(decision, (asked) => this.put({ ...asked, source: decision.source })).then((choice) => {
        const choices = [...(scenario.choices ?? []), { player: decision.player, decision: decision.index, ...choice }];
        this.change(edited(scenario, { choices }));
      });
    }
    this.draw();
  }

  /** Shows another moment of the same run. @param {Partial<Pick<Session, "step" | "mode">>} change */
  show(change) {
    this.#awaited = null;
    Object.assign(this, { question: null, step: null }, change);
    void this.task.run();
  }

  rerun() {
    this.#isCurrent = false;
    this.show({});
    this.draw();
  }

  /** @param {Scenario} scenario */
  change(scenario) {
    this.#past.push(this.scenario);
    this.#adopt(scenario);
  }

  /** A change that is taken back if the board is then impossible. @param {Scenario} scenario */
  changeStart(scenario) {
    this.#fallback ??= this.scenario;
    this.change(scenario);
  }

  /** @param {Scenario} scenario */
  #adopt(scenario) {
    [this.scenario, this.#isUnrecorded] = [scenario, true];
    this.rerun();
  }

  /** Takes back the last change or, in a scenario as it was opened, its last action. */
  undo = () => {
    const actions = this.scenario.actions?.slice(0, -1);
    this.#adopt(this.#past.pop() ?? edited(this.scenario, { actions }));
  };

  /** Like a question, it is never answered if the user goes on to something else. @param {string} query @param {Record<string, unknown>} variables @returns {Promise<any>} */
  #simulate = (query, variables) =>
    new Promise((resolve) => {
      this.#awaited = async (signal) => {
        const { simulate } = await ask(query, variables, signal);
        if (this.#awaited && !signal.aborted) resolve(simulate);
      };
      void this.task.run();
      this.draw();
    });

  /** The scenario without an illegal action and what follows it. */
  get taken() {
    return { ...this.scenario, actions: this.scenario.actions?.slice(0, this.result?.rejection?.action) };
  }

  /** @param {string} id */
  async refuse(id) {
    const { question, state } = this;
    super.refuse(id);
    if (!question?.aimedAt || !state) return;
    const { whyNot } = await this.#simulate(WHY_NOT, { scenario: this.taken, action: question.aimedAt(id) });
    question.refusal = `${this.nameOf(id)} cannot be picked. ${withoutNeedlessIds(state)(whyNot[0]?.message ?? "")}`;
    this.draw();
  }

  /** @param {LegalAction} legal */
  async act(legal) {
    this.#awaited = null;
    /** @param {Action} action */
    const complete = async (action) =>
      (await this.#simulate(COMPLETE, { scenario: this.taken, action })).completeAction;
    await this.take(
      await filledIn(legal, this.hold, (asked) => this.put({ ...asked, source: legal.object }), complete),
    );
  }

  /** @param {Action} action */
  async take(action) {
    const { result } = this;
    if (!result) return;
    const scenario = this.taken;
    // The answers that the illegal action used up go with it, and the earlier ones stay.
    const { unusedChoices } = result.rejection ? await this.#simulate(UNUSED, { scenario }) : result;
    this.selected = null;
    this.change(withAction(scenario, unusedChoices, action));
  }
}
