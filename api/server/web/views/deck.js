// Deck: a list's problems, its shape and its odds.

/** @import { Count, Finding, Visit } from "../core/types.js" */
import { link, pack, record, unpack } from "../core/address.js";
import { ask } from "../core/api.js";
import { button, empty, field, fill, h, heading, panel, select } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { names } from "../core/rules.js";
import { Task } from "../core/task.js";
import { counted, prose, title } from "../core/words.js";
import { tint } from "../parts/card.js";
import { chart } from "../parts/charts.js";
import { copyButton } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { acceptDrops, openButton } from "../parts/files.js";
import { colourName } from "../parts/symbols.js";

const CHECK = `query CheckDeck($game: String!, $list: String!, $format: String) {
  checkDeck(game: $game, list: $list, format: $format) {
    legal legalIn size format playableShare
    problems { code severity message line suggestion }
    entries { line name }
    curve { value count }
    colors { value count }
    types { value count }
  }
}`;

const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];
const ODDS = `query DrawOdds($game: String!, $list: String!, $format: String, $query: String!, $atLeast: Int!, $second: Boolean!) {
  checkDeck(game: $game, list: $list, format: $format) {
${TURNS.map((turn) => `    turn${turn}: odds(query: $query, atLeast: $atLeast, turn: ${turn}, goingSecond: $second) { probability low high matching unjudged library }`).join("\n")}
  }
}`;

const SAMPLE_COPIES = 3;
const SAMPLE = `query Sample($game: String!, $query: String!) {
  searchCards(game: $game, query: $query, first: 200) { nodes { name } }
}`;

/**
 * @typedef {object} Deck
 * @property {boolean} legal
 * @property {string[]} legalIn
 * @property {number} size
 * @property {string | null} format
 * @property {number} playableShare
 * @property {Finding[]} problems
 * @property {{ line: number | null, name: string }[]} entries
 * @property {Count[]} curve
 * @property {Count[]} colors
 * @property {Count[]} types
 */

/** Never rounds a mere likelihood to a certainty. @param {number} share */
function percent(share) {
  if (share > 0.99 && share < 1 - 1e-9) return ">99%";
  return share > 1e-9 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`;
}

/** @param {Deck} deck */
function shapePanels({ curve, colors, types }) {
  const counts = new Map(curve.map(({ value, count }) => [value, count]));
  // A cost that no card has still gets its place, or the curve would hide its holes.
  const highest = Math.min(12, Math.max(0, ...curve.map(({ value }) => Number(value) || 0)));
  const costs = [...new Set([...Array.from({ length: highest + 1 }, (_, cost) => `${cost}`), ...counts.keys()])];
  const colours = colors.map(({ value, count }) => ({
    label: title(colourName(value)),
    size: count,
    colour: tint(value),
  }));
  return [
    panel(
      "Cost curve",
      chart(
        "columns",
        costs.map((cost) => ({ label: cost, size: counts.get(cost) ?? 0 })),
      ),
    ),
    h(
      "div",
      "halves",
      colours.length > 0 && panel("Colours", chart("bars", colours)),
      panel(
        "Types",
        chart(
          "bars",
          types.map(({ value, count }) => ({ label: title(value), size: count })),
        ),
      ),
    ),
  ];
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

/** A list made by the game's first recipe for a deck, with cards from across each part's search. @param {Visit["game"]} game @param {AbortSignal} signal */
async function sampleList({ key, rules }, signal) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { count, cards: query } of rules.sample_decks?.[0] ?? [{ count: 40, cards: "-is:token cost>=1" }]) {
    /** @type {{ name: string }[]} */
    const cards = (await ask(SAMPLE, { game: key, query }, signal)).searchCards.nodes;
    for (let at = 0; at < count && cards.length > 0; at++) {
      const { name } = cards[Math.floor(((at - (at % SAMPLE_COPIES)) / count) * cards.length)];
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return [...counts].map(([name, count]) => `${count} ${name}\n`).join("");
}

/** @param {Visit} visit */
export async function deckView({ game, parameters, signal }) {
  const [shared, draft] = [parameters.get("list"), `deck ${game.key}`];
  const editor = new Editor("Deck list", shared ? await unpack(shared) : (recall(draft) ?? ""), () => {
    remember(draft, editor.text);
    check.soon();
  });
  editor.input.placeholder = "One card a line, after its count";
  const formats = names(game.rules.deck?.formats).map((name) => /** @type {[string, string]} */ ([name, title(name)]));
  const format = select(
    [["", "Any"], ...formats],
    parameters.get("format") ?? ((!shared && recall(`format ${game.key}`)) || ""),
    (chosen) => {
      remember(`format ${game.key}`, chosen);
      void check.run();
    },
  );
  const query = h("input", { class: "mono", value: parameters.get("odds") ?? "cost<=2", oninput: () => odds.soon() });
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
      const { checkDeck } = await ask(ODDS, { ...variables(), ...asked }, signal);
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
  const sample = new Task(signal, async (signal) => editor.replace(await sampleList(game, signal)));
  const check = new Task(
    signal,
    async (signal) => {
      await keepAddress(signal);
      editor.mark([]);
      if (!editor.text.trim()) {
        oddsPanel.hidden = true;
        fill(shape);
        const sources = "Paste or drop one as Arena, MTGO, Moxfield, Archidekt or Cockatrice exports it.";
        return fill(verdict, empty("No list yet", sources, button("Try a sample", sample.run), sample.status));
      }
      /** @type {Deck} */
      const deck = (await ask(CHECK, variables(), signal)).checkDeck;
      const figures = `${counted(deck.size, "card")}, of which the engine runs ${percent(deck.playableShare)} in full.`;
      const outcome = `${deck.legal ? "Legal" : "Not legal"}${deck.format ? ` in ${title(deck.format)}` : ""}`;
      const allowed = !format.value && deck.legalIn.length > 0 && deck.legalIn.map(title).join(", ");
      editor.mark(deck.problems);
      fill(
        verdict,
        h("p", { class: `notice ${deck.legal ? "good" : "error"}`, role: "status" }, h("strong", "", outcome), figures),
        allowed && h("p", "", h("strong", "", "Formats that allow it: "), allowed),
        editor.list(deck.problems, (problem) => respelling(editor, deck, problem)),
      );
      fill(shape, shapePanels(deck));
      oddsPanel.hidden = false;
      void odds.run();
    },
    verdict,
    shape,
    oddsChart,
  );

  oddsPanel.hidden = true;
  void check.run();
  const page = h(
    "div",
    "stack",
    heading(
      "Deck",
      "Check a list, and see its curve and its odds.",
      openButton(editor.replace),
      copyButton("Copy link", () => location.href),
    ),
    h(
      "div",
      "workspace narrow",
      h("div", "stack pinned", formats.length > 0 && field("Format", format), editor.element),
      h("div", "stack", check.status, verdict, shape, oddsPanel),
    ),
  );
  return acceptDrops(page, editor.replace);
}
