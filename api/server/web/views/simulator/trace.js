// The trace, as a tree that folds by cause, with controls that step through it.

/** @import { TraceEntry } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { button, empty, fill, h } from "../../core/dom.js";
import { title } from "../../core/words.js";
import { icon } from "../../parts/icons.js";
import { withSymbols } from "../../parts/symbols.js";

/** A longer trace starts folded. */
const LONG = 200;
/** Deeper causes are not indented further, or they would leave no room for words. */
const DEEPEST_INDENT = 9;

export class TracePanel {
  #tree = h("div", "trace");
  #count = h("small", "muted");
  #slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  /** @type {TraceEntry[]} */
  #entries = [];
  /** By the index of their cause. @type {Map<number | null, TraceEntry[]>} */
  #effects = new Map();
  /** @type {Set<number>} */
  #folded = new Set();
  /** @type {number | null} */
  #drawnStep = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const at = () => session.step ?? this.#entries.length;
    /** @param {"first" | "previous" | "next" | "last"} name @param {string} label @param {() => number} to */
    const control = (name, label, to) =>
      button(icon(name), () => this.#goTo(to()), { class: "button quiet", "aria-label": label, title: label });
    this.controls = h(
      "div",
      "stepper",
      control("first", "First step", () => 0),
      control("previous", "Previous step", () => at() - 1),
      this.#slider,
      control("next", "Next step", () => at() + 1),
      control("last", "End", () => Infinity),
      this.#count,
    );
    const detail = h("input", { type: "checkbox", checked: session.detail });
    detail.addEventListener("change", () => {
      session.detail = detail.checked;
      session.rerun();
    });
    const head = h("div", "row spread", h("h2", "", "Trace"), h("label", "check", detail, "Every detail"));
    this.element = h("section", { class: "panel", "aria-label": "Trace" }, head, this.#tree);
  }

  /** @param {number} index */
  #goTo(index) {
    const step = Math.max(0, index);
    this.#session.show({ step: step < this.#entries.length ? step : null });
  }

  /** On a phone the table is above the trace, and would change out of sight. @param {number} index */
  #showOnTable(index) {
    this.#goTo(index);
    if (!matchMedia("(min-width: 60rem)").matches) this.controls.scrollIntoView();
  }

  /** @param {TraceEntry} entry @param {number} depth @returns {HTMLElement} */
  #branch({ index, kind, text, ability }, depth) {
    const [effects, isOpen] = [this.#effects.get(index), !this.#folded.has(index)];
    const toggle = () => {
      if (!this.#folded.delete(index)) this.#folded.add(index);
      this.draw();
    };
    const fold = {
      class: "fold",
      "aria-expanded": isOpen,
      "aria-label": `Effects of: ${text}`,
      "data-key": `fold ${index}`,
    };
    const current = index === this.#session.step ? "step" : null;
    const entry = {
      class: "entry",
      "data-kind": kind,
      "aria-current": current,
      title: ability ?? title(kind),
      "data-key": `entry ${index}`,
    };
    return h(
      "li",
      "",
      h(
        "div",
        "",
        effects ? button(icon("next"), toggle, fold) : h("span", "fold"),
        button(
          [h("span", "", withSymbols(text)), " ", h("small", "", index + 1)],
          () => this.#showOnTable(index),
          entry,
        ),
      ),
      isOpen &&
        effects &&
        h(
          "ul",
          depth < DEEPEST_INDENT ? "indented" : "",
          effects.map((effect) => this.#branch(effect, depth + 1)),
        ),
    );
  }

  draw() {
    const { result, step } = this.#session;
    const entries = result?.trace ?? [];
    const isNew = entries !== this.#entries;
    if (isNew) {
      this.#entries = entries;
      this.#effects = Map.groupBy(entries, ({ parent }) => parent);
      this.#folded = new Set(entries.length > LONG ? entries.map(({ index }) => index) : []);
    }
    const hasMoved = step !== this.#drawnStep;
    for (
      let cause = hasMoved && step !== null ? entries[step].parent : null;
      cause !== null;
      cause = entries[cause].parent
    ) {
      this.#folded.delete(cause);
    }
    this.#drawnStep = step;
    this.controls.hidden = !entries.length || this.#session.mode === "setup";
    Object.assign(this.#slider, { max: entries.length, value: step ?? entries.length });
    this.#slider.ariaValueText = step === null ? "The end" : `${step + 1}: ${entries[step].text}`;
    this.#count.textContent = step === null ? "End" : `${step + 1} of ${entries.length}`;
    const roots = this.#effects.get(null)?.map((entry) => this.#branch(entry, 0));
    fill(
      this.#tree,
      roots
        ? h("ul", "", roots)
        : empty("Nothing has happened yet", "Take an action, and each thing that it causes is listed under it."),
    );
    if (isNew || hasMoved)
      this.#reveal(
        this.#tree.querySelector("[aria-current]") ?? this.#tree.querySelector(":scope > ul > li:last-child .entry"),
      );
  }

  /** Scrolls the tree alone: on a phone, scrolling the page would take the board out of sight. @param {Element | null} entry */
  #reveal(entry) {
    if (!entry) return;
    const [box, frame] = [entry.getBoundingClientRect(), this.#tree.getBoundingClientRect()];
    if (box.top < frame.top || box.bottom > frame.bottom)
      this.#tree.scrollTop += box.top - frame.top - frame.height / 3;
  }
}
