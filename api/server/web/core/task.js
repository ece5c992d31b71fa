// Loading and error states, the same in every view.

import { ApiError } from "./api.js";
import { button, fill, h } from "./dom.js";
import { prose } from "./words.js";

const TYPING_PAUSE_MS = 150;
const PASSING_FAULTS = ["OFFLINE", "INTERNAL", "OVERLOADED", "RATE_LIMITED", "TIMEOUT", "DATABASE_UNAVAILABLE"];

/** @param {unknown} error @param {() => void} [retry] Offered if the fault may pass. */
export function errorNotice(error, retry) {
  const mayPass = error instanceof ApiError && PASSING_FAULTS.includes(error.code);
  return h(
    "div",
    { class: "notice error", role: "alert" },
    h("span", "", prose(error instanceof Error ? error.message : `${error}`)),
    mayPass && retry && button("Try again", retry),
  );
}

/** Work of which only the latest run counts. `status` shows that it is under way, or why it failed. */
export class Task {
  status = h("div", "status");
  #running = new AbortController();
  #timer = 0;
  #work;
  #lifetime;
  #results;

  /**
   * @param {AbortSignal} lifetime Ends when the view closes. @param {(signal: AbortSignal) => Promise<void>} work
   * @param {Element[]} results Emptied when a run fails, since they are about an earlier one.
   */
  constructor(lifetime, work, ...results) {
    this.#results = results;
    this.#work = work;
    this.#lifetime = lifetime;
  }

  #restart() {
    clearTimeout(this.#timer);
    this.#running.abort();
    this.#running = new AbortController();
    this.status.ariaBusy = "true";
    return AbortSignal.any([this.#running.signal, this.#lifetime]);
  }

  run = async () => {
    const signal = this.#restart();
    if (signal.aborted) return;
    const notice = await this.#work(signal).catch((error) => errorNotice(error, this.run));
    if (signal.aborted) return;
    if (notice) for (const result of this.#results) fill(result);
    fill(this.status, notice ?? null);
    this.status.ariaBusy = "false";
  };

  /** Runs once typing pauses. */
  soon = () => {
    this.#restart();
    this.#timer = setTimeout(this.run, TYPING_PAUSE_MS);
  };
}

/**
 * An element that fills itself in.
 * @param {AbortSignal} lifetime @param {(signal: AbortSignal) => Promise<import("./dom.js").Child>} load
 */
export function loaded(lifetime, load) {
  const content = h("div", "stack");
  const task = new Task(lifetime, async (signal) => fill(content, await load(signal)));
  void task.run();
  return h("div", "", task.status, content);
}
