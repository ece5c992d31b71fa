// The chosen object: its text, and why it is as it is.

/** @import { GameObject } from "../../core/types.js" */
/** @import { Board } from "./board.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../../core/api.js";
import { button, fill, h } from "../../core/dom.js";
import { entries } from "../../core/rules.js";
import { Task } from "../../core/task.js";
import { prose, title } from "../../core/words.js";
import { cardAddress, rulesText } from "../../parts/card.js";
import { icon } from "../../parts/icons.js";
import { withSymbols } from "../../parts/symbols.js";
import { statsOf } from "./piece.js";
import { withoutNeedlessIds } from "./wording.js";

const EXPLAIN = `mutation Explain($scenario: Scenario!, $detail: Boolean, $stopAfter: Int, $object: String!, $canAct: Boolean!) {
  simulate(input: $scenario, detail: $detail, stopAfter: $stopAfter) {
    whyNot(object: $object) @include(if: $canAct) { text legal message }
    explain(object: $object) {
      stats { name printed value changes { text source duration value } }
      traits { text source duration value }
      silences { ability reason occasion }
    }
  }
}`;

/** @typedef {{ text: string, source: string | null, duration: string | null, value: number | null }} Contribution */
/**
 * @typedef {object} Explanation
 * @property {{ name: string, printed: number, value: number, changes: Contribution[] }[]} stats
 * @property {Contribution[]} traits
 * @property {{ ability: string, reason: string, occasion: string | null }[]} silences
 */

/** @param {import("../../core/dom.js").Child} what @param {number | null} value */
const line = (what, value) => h("li", "row spread", h("span", "", what), h("b", "", value));

/** @param {Session} session @param {GameObject} object @param {Explanation} explanation @param {(text: string) => string} plain */
function reasons(session, object, { stats, traits, silences }, plain) {
  /** @param {Contribution} contribution */
  const change = ({ text, source, duration, value }) => {
    const notes = [source && `from ${session.nameOf(source)}`, duration].filter(Boolean).join(", ");
    return line([withSymbols(text), " ", h("span", "muted", notes)], value);
  };
  // What the table shows may be what is left of a stat, whose history then goes by its other name.
  const readsAs = new Map(entries(session.game.rules.stats).map(([name, stat]) => [name, stat.reads_as]));
  const histories = statsOf(session, object).flatMap(({ name, value: shown }) => {
    const history = stats.find((stat) => stat.name === (readsAs.get(name) ?? name));
    if (!history) return [];
    const { printed, changes, value } = history;
    const steps = [
      line("Printed", printed),
      ...changes.map(change),
      value !== (changes.at(-1)?.value ?? printed) && line("The least that the game allows", value),
      shown !== value &&
        line(value - shown === object.damage ? `${object.damage} damage taken` : "What is left", shown),
    ];
    const isOpen = session.stat ? session.stat === name : shown !== printed;
    return h(
      "details",
      { class: "stat", open: isOpen },
      h("summary", "", `${title(name)} `, h("b", "", shown)),
      h("ul", "sums", steps),
    );
  });
  const silent = silences.map(({ ability, reason, occasion }) =>
    h(
      "li",
      "",
      withSymbols(ability),
      h("small", "muted block", !!occasion && `At “${plain(occasion)}”: `, prose(plain(reason))),
    ),
  );
  return [
    h("div", "", histories),
    traits.length > 0 && h("ul", "sums", traits.map(change)),
    silent.length > 0 && h("details", "", h("summary", "", "Abilities that did not fire"), h("ul", "lines", silent)),
  ];
}

/** @typedef {{ text: string, legal: boolean, message: string | null }} Verdict */

/** @param {Verdict[]} verdicts @param {(text: string) => string} plain */
export function refusals(verdicts, plain) {
  const lines = verdicts.flatMap(({ text, legal, message }) =>
    legal ? [] : h("li", "", withSymbols(plain(text)), h("small", "muted block", prose(plain(message ?? "")))),
  );
  const label = lines.length < verdicts.length ? "What it cannot do now" : "Why it cannot be used now";
  return lines.length > 0 && [h("h3", "eyebrow", label), h("ul", "lines", lines)];
}

/** Its name and text. @param {Board} board @param {GameObject} object */
export function chosenCard(board, object) {
  const [card, face] = [board.cardOf(object), board.faceOf(object.id)];
  const name = object.name || board.nameOf(object.id);
  const close = button(icon("close"), () => board.select(null), { class: "button quiet", "aria-label": "Close" });
  return [
    h("div", "row spread", h("h2", "", card ? h("a", { href: cardAddress(card) }, name) : name), close),
    h("small", "muted", [face?.typeLine, object.controller, title(object.zone)].filter(Boolean).join(" · ")),
    !!face?.text && h("div", "", rulesText(face.text)),
    board.hasGaps(object.id) && h("p", "caution", "Not run in full: it may be paid for and do less than it says."),
  ];
}

export class Inspector {
  #tools = h("div");
  #head = h("div", "stack tight");
  #reasons = h("div", "stack tight");
  /** What the reasons on show are about. @type {unknown[]} */
  #explained = [];
  #session;
  #task;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#task = new Task(session.lifetime, async (signal) => {
      const object = this.#object;
      if (!object || !session.state) return;
      const plain = withoutNeedlessIds(session.state);
      const canAct = session.isLive && session.result?.status === "COMPLETED" && !session.result.gameOver;
      const { simulate } = await ask(EXPLAIN, { ...session.moment, object: object.id, canAct }, signal, "whyNot");
      fill(this.#reasons, refusals(simulate.whyNot ?? [], plain), reasons(session, object, simulate.explain, plain));
    });
    this.element = h(
      "section",
      { class: "panel inspector", "aria-label": "Chosen card" },
      this.#head,
      this.#tools,
      this.#task.status,
      this.#reasons,
    );
  }

  get #object() {
    return this.#session.objectOf(this.#session.selected);
  }

  /** @param {import("../../core/dom.js").Child} tools What can be done with it. */
  draw(tools) {
    const [session, object] = [this.#session, this.#object];
    this.element.hidden = !object;
    const about = [object?.id, session.stat, session.state];
    if (about[0] !== this.#explained[0]) fill(this.#reasons);
    if (about.some((part, at) => part !== this.#explained[at])) void this.#task.run();
    this.#explained = about;
    if (!object) return;
    fill(this.#head, chosenCard(session, object));
    // Putting the same fields in again would interrupt the typing in them.
    if (tools !== this.#tools.firstChild) fill(this.#tools, tools);
  }
}
