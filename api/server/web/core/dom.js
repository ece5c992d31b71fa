// Building elements. A string is only ever a text node or an attribute, never markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  const leaves = /** @type {Leaf[]} */ (children.flat(3));
  return leaves.flatMap((leaf) => (leaf == null || leaf === false ? [] : typeof leaf === "number" ? `${leaf}` : leaf));
}

/** @param {HTMLElement | SVGElement} element @param {Attributes} attributes */
function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, `${value}`);
    else element.toggleAttribute(name, value);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] A string is the class. `onclick` listens, and `--name` sets a CSS variable.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  assign(element, typeof attributes === "string" ? { class: attributes || null } : attributes);
  element.append(...nodes(children));
  return element;
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(element, attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces an element's content. Focus passes to the new element with the same `data-key`.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes | string} [attributes] */
export function button(label, onclick, attributes = {}) {
  const extra = typeof attributes === "string" ? { class: `button ${attributes}` } : attributes;
  return h("button", { type: "button", class: "button", onclick, ...extra }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", "field", h("span", "", label), control);
}

/**
 * @param {(string | [string, string])[]} options Values, or pairs of a value and its label.
 * @param {string} chosen @param {(value: string) => void} [onChange] @param {Attributes} [attributes]
 */
export function select(options, chosen, onChange, attributes = {}) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const items = pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", attributes, items);
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/** A form that stays on the page. @param {string} classes @param {() => unknown} onSubmit @param {Child[]} children */
export function form(classes, onSubmit, ...children) {
  const element = h("form", classes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return h("section", { class: "panel", "aria-label": title }, h("h2", "", title), ...children);
}

/** @param {Child} title @param {Child} about @param {Child[]} tools */
export function heading(title, about, ...tools) {
  return h("div", "heading", h("div", "", h("h1", "", title), h("p", "muted", about)), h("div", "row", ...tools));
}

/** @param {string} title @param {Child[]} children */
export function empty(title, ...children) {
  return h("div", "empty", h("strong", "", title), ...children);
}

/** @param {Child[]} head @param {Child[][]} rows @param {string} label */
export function table(label, head, rows) {
  const header = h("tr", "", ...head.map((cell) => h("th", { scope: "col" }, cell)));
  const body = rows.map((row) => h("tr", "", ...row.map((cell) => h("td", "", cell))));
  const whole = h("table", "", h("thead", "", header), h("tbody", "", body));
  return h("div", { class: "scrolls", role: "group", "aria-label": label, tabindex: 0 }, whole);
}

/**
 * Buttons of which one is pressed.
 * @template {string} Value
 * @param {string} label @param {[Value, string][]} options @param {Value} chosen @param {(value: Value) => void} onChange
 */
export function segments(label, options, chosen, onChange) {
  const group = h("div", { class: "segments", role: "group", "aria-label": label });
  /** @param {Value} pressed */
  const draw = (pressed) => {
    /** @param {[Value, string]} option */
    const segment = ([value, text]) => {
      const choose = () => {
        draw(value);
        onChange(value);
      };
      return button(text, choose, { class: null, "aria-pressed": value === pressed, "data-key": `${label} ${value}` });
    };
    fill(group, options.map(segment));
  };
  draw(chosen);
  return group;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A click is lost if its element is replaced between press and release. So the result waits for the release.
 * @param {() => void} draw @param {AbortSignal} signal
 */
export function betweenClicks(draw, signal) {
  let [isPressed, isDue] = [false, false];
  const guarded = () => {
    isDue = isPressed;
    if (!isDue) draw();
  };
  const release = () => {
    isPressed = false;
    setTimeout(() => isDue && guarded());
  };
  // A list that opens takes the release for itself.
  addEventListener(
    "mousedown",
    ({ button, target }) => (isPressed = !button && !(target instanceof HTMLSelectElement)),
    { signal, capture: true },
  );
  for (const name of ["mouseup", "dragend"]) addEventListener(name, release, { signal, capture: true });
  return guarded;
}
