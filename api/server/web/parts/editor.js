// A text area with line numbers, whose lines can be marked with findings.

/** @import { Finding } from "../core/types.js" */
/** @import { Child } from "../core/dom.js" */
import { button, fill, h } from "../core/dom.js";
import { prose, title } from "../core/words.js";

const MOST_LISTED = 200;
const SEVERITIES = ["ERROR", "WARNING", "INFO"];

export class Editor {
  #numbers = h("pre", "numbers");
  #marks = h("div", "marks");

  /** @param {string} label @param {string} text @param {() => void} onChange */
  constructor(label, text, onChange) {
    const plain = { spellcheck: "false", autocapitalize: "off", wrap: "off" };
    this.input = h("textarea", { "aria-label": label, ...plain });
    this.input.value = text;
    const behind = h("div", { class: "behind", "aria-hidden": true }, this.#marks, this.#numbers);
    this.element = h("div", "editor", behind, this.input);
    this.input.addEventListener("scroll", () => behind.style.setProperty("--scrolled", `${this.input.scrollTop}px`));
    this.input.addEventListener("input", () => {
      this.#number();
      onChange();
    });
    this.#number();
  }

  get text() {
    return this.input.value;
  }

  /** Replaces everything, as an edit that the browser's own undo takes back. @param {string} text */
  replace = (text) => {
    const { scrollTop } = this.input;
    this.input.focus({ preventScroll: true });
    this.input.select();
    const isUndoable =
      text.length < 20_000 &&
      document.activeElement === this.input &&
      document.execCommand("insertText", false, text.replace(/\r\n?/g, "\n"));
    if (!isUndoable) {
      this.input.value = text;
      this.input.dispatchEvent(new Event("input"));
    }
    this.input.setSelectionRange(0, 0);
    this.input.scrollTop = scrollTop;
  };

  #number() {
    this.#numbers.textContent = Array.from(this.text.split("\n"), (_, at) => at + 1).join("\n");
  }

  /** Marks each line with the worst finding on it. @param {Finding[]} findings */
  mark(findings) {
    const lines = this.text.split("\n");
    const worstLast = findings.toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
    const byLine = new Map(worstLast.flatMap((finding) => (finding.line ? [[finding.line, finding]] : [])));
    const marks = [...byLine].slice(-MOST_LISTED).map(([line, { severity, message }]) => {
      const place = { "--line-index": line - 1, "--length": lines[line - 1]?.length ?? 0 };
      return h("div", { class: severity.toLowerCase(), ...place }, message.replaceAll("`", ""));
    });
    fill(this.#marks, marks);
  }

  /** @param {number} line From 1. */
  goTo(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.input.focus();
    this.input.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const lineHeight = parseFloat(getComputedStyle(this.input).lineHeight);
    this.input.scrollTop = line * lineHeight - this.input.clientHeight / 2;
  }

  /**
   * The findings as a list, each with a way to its line.
   * @template {Finding} Found @param {Found[]} findings @param {(finding: Found) => Child} remedy
   */
  list(findings, remedy) {
    const items = findings.slice(0, MOST_LISTED).map((finding) => {
      const { severity, line, code, message, suggestion, sheet, cell } = finding;
      const place = sheet
        ? h("small", "", [sheet, cell ?? (line && `row ${line}`)].filter(Boolean).join(", "))
        : line
          ? button(`Line ${line}`, () => this.goTo(line), { class: "link" })
          : null;
      return h(
        "li",
        severity.toLowerCase(),
        h(
          "div",
          "row",
          h("span", `badge ${severity.toLowerCase()}`, title(severity)),
          place,
          h("small", "muted", code),
        ),
        h("p", "", prose(message)),
        remedy(finding) || (!!suggestion && h("p", "muted", "Suggestion: ", prose(suggestion))),
      );
    });
    const more = findings.length - items.length;
    return [items.length > 0 && h("ul", "findings", items), more > 0 && h("p", "muted", `And ${more} more.`)];
  }
}
