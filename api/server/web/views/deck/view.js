// Deck: a list's problems, its shape and its odds.

/** @import { Count, Finding, Visit } from "../../core/types.js" */
import { link, pack, record, unpack } from "../../core/address.js";
import { ask } from "../../core/api.js";
import { button, empty, field, fill, h, heading, panel, select } from "../../core/dom.js";
import { recall, remember } from "../../core/memory.js";
import { Task } from "../../core/task.js";
import { counted, percent, prose } from "../../core/words.js";
import { gapsNote } from "../../parts/card.js";
import { chart } from "../../parts/charts.js";
import { copyButton } from "../../parts/dialog.js";
import { Editor } from "../../parts/editor.js";
import { acceptDrops, openButton, workbookName } from "../../parts/files.js";
import { formatChoices, formatName, withFormatNames } from "../../parts/formats.js";
import { playWith } from "../play/start.js";
import { sampleList } from "./sample.js";
import { makeUpPanels, shapePanels } from "./shape.js";
import { trialPanels } from "./trials.js";

const CHECK = `query CheckDeck($game: String!, $list: String!, $format: String) {
  checkDeck(game: $game, list: $list, format: $format) {
    legal legalIn size format playableShare
    problems { code severity message line suggestion }
    entries { line name card { key name playable } }
    roles { name count cards }
    sources { color symbols lands others hardest { name turn chance landsWanted } }
    price { total unpriced cards { name total } }
    curve { value count }
    colors { value count }
    types { value count }
  }
}`;

const AS_TEXT = `query AsText($game: String!, $list: String!) { checkDeck(game: $game, list: $list) { text(style: ARENA) } }`;

const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];
/** @param {number[]} turns */
export const oddsFor = (
  turns,
) => `query DrawOdds($game: String!, $list: String!, $format: String, $query: String!, $atLeast: Int!, $second: Boolean!) {
  checkDeck(game: $game, list: $list, format: $format) {
${turns.map((turn) => `    turn${turn}: odds(query: $query, atLeast: $atLeast, turn: ${turn}, goingSecond: $second) { probability low high matching unjudged library }`).join("\n")}
  }
}`;

/**
 * @typedef {object} Deck
 * @property {boolean} legal
 * @property {string[]} legalIn
 * @property {number} size
 * @property {string | null} format
 * @property {number} playableShare
 * @property {Finding[]} problems
 * @property {{ line: number | null, name: string, card: { key: string, name: string, playable: boolean } | null }[]} entries
 * @property {import("./shape.js").Role[]} roles
 * @property {import("./shape.js").Sources[] | null} sources
 * @property {import("./shape.js").Price} price
 * @property {Count[]} curve
 * @property {Count[]} colors
 * @property {Count[]} types
 */

/** A line of a list with another card in it. The set and number after the name were the old card's. @param {string} line @param {string} old @param {string} name */
function renamed(line, old, name) {
  const at = line.indexOf(old);
  return at < 0 ? line : line.slice(0, at) + name + line.slice(at + old.length).replace(/^ +\(\w+\)( [\w★-]+)?/, "");
}

/** Offers to put the nearest name in place of an unknown one. @param {Editor} editor @param {Deck} deck @param {Finding} problem */
function respelling(editor, deck, { code, line, suggestion }) {
  const name = deck.entries.find((entry) => entry.line === line)?.name;
  if (code !== "unknown-card" || !line || !suggestion || !name || !editor.text.split("\n")[line - 1]?.includes(name))
    return null;
  const respell = () => {
    const lines = editor.text.split("\n");
    editor.replace(lines.map((text, at) => (at === line - 1 ? text.replace(name, () => suggestion) : text)).join("\n"));
  };
  return button(`Change to ${suggestion}`, respell);
}

/** @param {Visit} visit */
export async function deckView({ game, parameters, signal }) {
  const [shared, draft] = [parameters.get("list"), `deck ${game.key}`];
  const editor = new Editor("Deck list", shared ? await unpack(shared) : (recall(draft) ?? ""), () => {
    remember(draft, editor.text);
    check.soon();
  });
  editor.input.placeholder = "One card a line, after its count";
  const formats = formatChoices(game);
  const format = select(
    [["", "Any"], ...formats],
    parameters.get("format") ?? ((!shared && recall(`format ${game.key}`)) || ""),
    (chosen) => {
      remember(`format ${game.key}`, chosen);
      void check.run();
    },
  );
  const query = h("input", { class: "mono", value: parameters.get("odds") ?? "cost=2", oninput: () => odds.soon() });
  const atLeast = h("input", {
    type: "number",
    min: 1,
    max: 255,
    value: parameters.get("least") ?? 1,
    oninput: () => odds.soon(),
  });
  const order = select(["first", "second"], parameters.get("going") ?? "first", () => odds.run());
  const [verdict, shape, oddsChart] = [h("div", "stack"), h("div", "stack"), h("div", "stack")];

  const variables = () => ({ game: game.key, list: editor.text, format: format.value || null });
  /** @param {AbortSignal} signal */
  const keepAddress = async (signal) => {
    const list = editor.text && (await pack(editor.text));
    signal.throwIfAborted();
    const asked = list ? { odds: query.value, least: atLeast.value, going: order.value } : {};
    record(link(game.key, "deck", { format: format.value, ...asked, list }));
  };
  const odds = new Task(
    signal,
    async (signal) => {
      await keepAddress(signal);
      const asked = {
        query: query.value,
        atLeast: Math.trunc(atLeast.valueAsNumber) || 1,
        second: order.value === "second",
      };
      const { checkDeck } = await ask(oddsFor(TURNS), { ...variables(), ...asked }, signal);
      const bars = TURNS.map((turn) => {
        const { probability, low, high } = checkDeck[`turn${turn}`];
        const text = probability === null ? `${percent(low)} to ${percent(high)}` : percent(probability);
        return { label: turn ? `Turn ${turn}` : "Hand", size: low, text };
      });
      const { matching, unjudged, library } = checkDeck.turn0;
      const doubt = `${unjudged} more cannot be judged: their names are unknown, or the engine does not know all that they do.`;
      fill(
        oddsChart,
        chart("columns", bars, 1),
        h(
          "p",
          "muted",
          `${matching} of ${counted(library, "card")} match. ${unjudged ? doubt : "Exact, with no mulligan."}`,
        ),
        game.rules.deck?.opening_hand === undefined &&
          h("p", "caution", prose("This game's rules give no `deck.opening_hand`, so the hand is taken to be empty.")),
      );
    },
    oddsChart,
  );
  const oddsPanel = panel(
    "Draw odds",
    h("div", "row fields", field("Cards that match", query), field("At least", atLeast), field("Going", order)),
    odds.status,
    oddsChart,
  );
  /** @type {Deck["entries"]} */
  let entries = [];
  const trials = trialPanels(signal, variables, (key, name) => {
    const swapped = editor.text.split("\n").map((text, at) => {
      const entry = entries.find(({ line, card }) => line === at + 1 && card?.key === key);
      return entry ? renamed(text, entry.name, name) : text;
    });
    editor.replace(swapped.join("\n"));
  });
  const further = h("div", { class: "stack", hidden: true }, oddsPanel, trials.element);
  let workbook = "";
  const convert = new Task(signal, async (signal) =>
    editor.replace((await ask(AS_TEXT, { game: game.key, list: workbook }, signal)).checkDeck.text),
  );
  /** @param {string} text */
  const takeFile = (text) => {
    workbook = text;
    return workbookName(text) ? convert.run() : editor.replace(text);
  };
  const sample = new Task(signal, async (signal) => editor.replace(await sampleList(game, signal)));
  const check = new Task(
    signal,
    async (signal) => {
      await keepAddress(signal);
      editor.mark([]);
      if (!editor.text.trim()) {
        further.hidden = true;
        fill(shape);
        const sources = "Paste or drop one as Arena, MTGO, Moxfield, Archidekt or Cockatrice exports it.";
        return fill(verdict, empty("No list yet", sources, button("Try a sample", sample.run), sample.status));
      }
      /** @type {Deck} */
      const deck = (await ask(CHECK, variables(), signal, "sources")).checkDeck;
      const problems = deck.problems.map((it) => ({ ...it, message: withFormatNames(it.message, game.key) }));
      const named = (/** @type {string} */ key) => formatName(key, game.key);
      const figures = `${counted(deck.size, "card")}, of which the engine runs ${percent(deck.playableShare)} in full.`;
      const outcome = `${deck.legal ? "Legal" : "Not legal"}${deck.format ? ` in ${named(deck.format)}` : ""}`;
      const allowed = !format.value && deck.legalIn.length > 0 && deck.legalIn.map(named).join(", ");
      editor.mark(problems);
      fill(
        verdict,
        h("p", { class: `notice ${deck.legal ? "good" : "error"}`, role: "status" }, h("strong", "", outcome), figures),
        allowed && h("p", "", h("strong", "", "Formats that allow it: "), allowed),
        gapsNote(deck.entries),
        editor.list(problems, (problem) => respelling(editor, deck, problem)),
      );
      fill(shape, shapePanels(deck), makeUpPanels(deck));
      entries = deck.entries;
      trials.renew(entries.flatMap(({ card }) => card ?? []));
      further.hidden = false;
      void odds.run();
    },
    verdict,
    shape,
    oddsChart,
    ...trials.outcomes,
  );

  void check.run();
  const page = h(
    "div",
    "stack",
    heading(
      "Deck",
      "Check a list, and see what it is made of and how it plays.",
      button("Play it", () => playWith(game.key, editor.text, format.value)),
      openButton(takeFile, { workbooks: true }),
      copyButton("Copy link", () => location.href),
    ),
    h(
      "div",
      "workspace narrow",
      h("div", "stack pinned", formats.length > 0 && field("Format", format), editor.element),
      h("div", "stack", convert.status, check.status, verdict, shape, further),
    ),
  );
  return acceptDrops(page, takeFile, { workbooks: true });
}
