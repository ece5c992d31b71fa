// A list of completions under a text box.

import { fill, h } from "../core/dom.js";
import { Task } from "../core/task.js";

/** @typedef {{ label: string, hint?: string, accept: () => void }} Completion */

let boxes = 0;

/**
 * @param {HTMLInputElement} input @param {AbortSignal} lifetime
 * @param {(signal: AbortSignal) => Promise<Completion[]>} complete
 * @returns {HTMLElement} To be put right after the input, in a parent of class `combobox`.
 */
export function completions(input, lifetime, complete) {
  const id = `completions-${boxes++}`;
  const list = h("ul", { id, role: "listbox", "aria-label": "Completions", hidden: true });
  /** @type {Completion[]} */
  let offered = [];
  let active = -1;

  /** @param {Completion[]} items @param {number} at */
  const show = (items, at = -1) => {
    [offered, active] = [items, at];
    const options = items.map((item, index) => {
      const attributes = { id: `${id}-${index}`, role: "option", "aria-selected": index === at };
      return h("li", { ...attributes, onclick: () => accept(item) }, item.label, h("small", "", item.hint));
    });
    fill(list, options);
    list.hidden = items.length === 0;
    input.ariaExpanded = `${!list.hidden}`;
    if (at < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${id}-${at}`);
  };
  /** @param {Completion} item */
  const accept = (item) => {
    show([]);
    item.accept();
  };
  let isWanted = false;
  const dismiss = () => {
    isWanted = false;
    show([]);
  };
  const task = new Task(lifetime, async (signal) => {
    // Completions are a convenience: the view itself reports a server that is away.
    const items = await complete(signal).catch(() => []);
    if (isWanted && !signal.aborted) show(items);
  });

  Object.assign(input, { role: "combobox", autocomplete: "off", spellcheck: false, ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", id);
  input.addEventListener("input", () => {
    isWanted = true;
    show([]);
    task.soon();
  });
  input.addEventListener("blur", dismiss);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offered.length)
      show(offered, ((active < 0 && step < 0 ? 0 : active) + step + offered.length) % offered.length);
    else if (event.key === "Enter" && active >= 0) accept(offered[active]);
    else if (event.key === "Escape" && offered.length) dismiss();
    else return void (["Enter", "Escape"].includes(event.key) && dismiss());
    event.preventDefault();
  });
  // Keeps the focus in the input while an option is clicked.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  show([]);
  return list;
}
