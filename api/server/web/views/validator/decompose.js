// The decomposition report: each effect that is more than one action, beside the steps that would replace it.

/** @import { Visit } from "../../core/types.js" */
import { ask } from "../../core/api.js";
import { empty, field, fill, form, h, heading, panel } from "../../core/dom.js";
import { Task } from "../../core/task.js";
import { counted, prose, title } from "../../core/words.js";
import { copyButton } from "../../parts/dialog.js";
import { effectTree } from "../../parts/effect-tree.js";
import { acceptDrops, openButton } from "../../parts/files.js";
import { tabs } from "./tabs.js";

const VERDICT = `fragment Verdict on EffectVerdict {
  name decompose unsure unread remarks dead patterns reasons chain difficulty waived
}`;

const REPORT = `query Report($game: String, $effects: [EffectDescription!], $grammar: String) {
  decompositionReport(game: $game, effects: $effects, grammar: $grammar) {
    verdicts { ...Verdict }
    missing { name description unblocks }
    repeated markdown
  }
}
${VERDICT}`;

const JUDGE = `query Judge($effects: [EffectDescription!]!, $grammar: String) {
  auditEffects(effects: $effects, grammar: $grammar) { ...Verdict }
}
${VERDICT}`;

const READ = `query ReadEffects($text: String!) { effects: readEffects(text: $text) }`;

const EFFECTS = `query Effects($game: String!) { effects(game: $game) { name description source } }`;

/** @typedef {{ name: string, description?: string | null, source?: { do?: unknown, text?: string } | null }} Effect */
/**
 * @typedef {object} Verdict
 * @property {string} name
 * @property {boolean} decompose
 * @property {boolean} unsure
 * @property {string[]} unread
 * @property {string[]} remarks
 * @property {boolean} dead
 * @property {string[]} patterns
 * @property {string[]} reasons
 * @property {string[]} chain
 * @property {string | null} difficulty
 * @property {string | null} waived
 */
/** @typedef {{ verdicts: Verdict[], missing: { name: string, description: string, unblocks: string[] }[], repeated: string[], markdown: string }} Report */

/** A text template with its parameters by name, and without the marks that only inflect a word. @param {string} text */
function template(text) {
  const plain = text.replace(/(?<=\p{L})\{[^{}]*\}/gu, "").replaceAll("[ ", " [");
  return plain.split(/\{([^{}:]*)[^{}]*\}/).map((part, at) => (at % 2 ? h("var", "", part) : part));
}

/** @param {Verdict} verdict @param {Effect | undefined} effect */
function beside({ name, decompose, unsure, unread, remarks, patterns, reasons, chain, difficulty, waived }, effect) {
  const single = unsure ? "Unsure: reword it, or waive it" : "One action: nothing to decompose";
  /** @param {string} label @param {string[]} phrases */
  const listed = (label, phrases) => phrases.length > 0 && h("small", "muted", `${label}: ${phrases.join("; ")}`);
  const badges = [...patterns, ...(difficulty ? [difficulty] : [])].map((word) => h("span", "badge", title(word)));
  const steps = h(
    "ol",
    "chain",
    chain.map((step) => h("li", "", h("span", "", prose(step)))),
  );
  return h(
    "div",
    "halves verdict",
    h(
      "div",
      "stack tight",
      h("div", "row", h("strong", "mono", name), badges),
      !!effect?.description &&
        h("p", "", (effect.description === effect.source?.text ? template : prose)(effect.description)),
      !!effect?.source?.do &&
        h("details", "ability", h("summary", "", "Its steps today"), effectTree(effect.source.do)),
      !!waived && h("p", "muted", `Left as it is: ${waived}`),
    ),
    h(
      "div",
      "stack tight",
      h("span", "eyebrow", decompose ? "Proposed chain" : single),
      chain.length > 0 && steps,
      reasons.map((reason) => h("small", "muted", prose(reason))),
      decompose && listed("Not understood", unread),
      listed("Taken as remarks", remarks),
    ),
  );
}

/** @param {Report} report @param {Effect[]} effects */
function reportPanels({ verdicts, missing, repeated, markdown }, effects) {
  const due = verdicts.filter(({ decompose, dead }) => decompose && !dead);
  const dead = verdicts.filter(({ dead }) => dead);
  const open = verdicts.filter(({ unsure, dead }) => unsure && !dead);
  const doubts = open.length > 0 ? `, ${open.length} unsure` : "";
  const tally = `${counted(verdicts.length, "effect")}: ${due.length} to decompose${doubts}, ${dead.length} unused.`;
  /** @param {Verdict} verdict */
  const shown = (verdict) =>
    beside(
      verdict,
      effects.find(({ name }) => name === verdict.name),
    );
  const lacking = missing.map(({ name, description, unblocks }) =>
    h(
      "li",
      "",
      h("strong", "", name),
      " ",
      prose(description),
      h("small", "muted block", `Unblocks ${unblocks.length}: ${unblocks.slice(0, 8).join(", ")}`),
    ),
  );
  return [
    panel(
      "To decompose",
      h(
        "div",
        "row spread",
        h("p", "muted", tally),
        copyButton("Copy as Markdown", () => markdown),
      ),
      due.map(shown),
      !due.length &&
        !open.length &&
        empty("Nothing to decompose", "Each effect is one action, or is already a chain of steps."),
    ),
    open.length > 0 && panel("Unsure", open.map(shown)),
    dead.length > 0 &&
      panel(
        "Unused",
        h(
          "div",
          "chips",
          dead.map(({ name }) => h("code", "", name)),
        ),
      ),
    lacking.length > 0 && panel("To build first", h("ul", "lines", lacking)),
    repeated.length > 0 &&
      panel(
        "Steps that could have a name",
        h(
          "ul",
          "lines",
          repeated.map((run) => h("li", "", prose(run))),
        ),
      ),
  ];
}

/** @param {string} grammar The key of the game whose grammar is tried first. @param {AbortSignal} lifetime */
function judgePanel(grammar, lifetime) {
  const name = h("input", { class: "mono", required: true, value: "DestroyAndDrawEffect" });
  const description = h("input", {
    value: "Destroy all enchantments. Draw a card for each enchantment destroyed this way.",
  });
  const outcome = h("div", { role: "status" });
  const judge = new Task(lifetime, async (signal) => {
    const effect = { name: name.value, description: description.value };
    fill(outcome, beside((await ask(JUDGE, { effects: [effect], grammar }, signal)).auditEffects[0], effect));
  });
  void judge.run();
  const fields = [
    field("Effect name", name),
    field("What it does", description),
    h("button", "button primary", "Judge"),
  ];
  return panel(
    "Judge an effect of your own engine",
    form("row fields judging", judge.run, fields),
    judge.status,
    outcome,
  );
}

/** @param {Visit} visit */
export function decomposeView({ game, signal }) {
  const [judging, report] = [judgePanel(game.key, signal), h("div", "stack")];
  /** The text of a list of another engine's effects, which is then reported on instead of the game. */
  let catalogue = "";
  const load = new Task(
    signal,
    async (signal) => {
      /** @type {{ effects: Effect[] }} */
      const { effects } = await (catalogue
        ? ask(READ, { text: catalogue }, signal)
        : ask(EFFECTS, { game: game.key }, signal));
      const subject = catalogue ? { effects, grammar: game.key } : { game: game.key };
      const { decompositionReport } = await ask(REPORT, subject, signal);
      fill(report, reportPanels(decompositionReport, effects));
    },
    report,
  );
  /** @param {string} text */
  const open = (text) => {
    [catalogue, judging.hidden] = [text, true];
    void load.run();
  };
  void load.run();
  const about = `Which effects of ${game.name}, or of a list from another engine, are really several steps.`;
  const page = h(
    "div",
    "stack",
    heading("Decompose", about, openButton(open, { workbooks: true }), tabs(game.key, "decompose")),
    judging,
    load.status,
    report,
  );
  return acceptDrops(page, open, { workbooks: true });
}
