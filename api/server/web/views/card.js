// One card's page.

/** @import { Card, Visit } from "../core/types.js" */
/** @import { Named } from "../parts/card.js" */
/** @import { Child } from "../core/dom.js" */
import { link, pack } from "../core/address.js";
import { ask } from "../core/api.js";
import { empty, h, heading, panel } from "../core/dom.js";
import { loaded } from "../core/task.js";
import { prose, title } from "../core/words.js";
import { CARD_FIELDS, cardFront, cardLine, drawnFace, gapsBadge, likeness, rulesText } from "../parts/card.js";
import { effectTree } from "../parts/effect-tree.js";
import { formatName } from "../parts/formats.js";
import { quoted } from "./search/syntax.js";

const CARD = `query Card($game: String!, $key: String!) {
  card(game: $game, key: $key) {
    ...Drawn
    typeLine gaps behaviourNote roles draft details source
    faces { printedText generatedText }
    printings { set setName rarity }
  }
}
${CARD_FIELDS}`;

const RELATED = `query Related($game: String!, $key: String!) {
  similarCards(game: $game, card: $key, first: 6) { reason card { game key name cost playable } }
  partnerCards(game: $game, card: $key, first: 6) { reason scenario card { game key name cost playable } }
}`;

/**
 * @typedef {object} Details
 * @property {string} typeLine
 * @property {string[]} gaps
 * @property {string | null} behaviourNote
 * @property {string[]} roles
 * @property {boolean} draft
 * @property {{ legalities?: Record<string, string> }} details
 * @property {Behaviour & { faces?: Behaviour[], notes?: string }} source
 * @property {{ name: string, printedText: string | null, generatedText: string }[]} faces
 * @property {{ set: string, setName: string | null, rarity: string | null }[]} printings
 */
/** @typedef {{ keywords?: unknown, abilities?: unknown }} Behaviour */
/** @typedef {{ reason: string, scenario?: object, card: Named }} Related */

/** @param {Related} related */
async function relatedItem({ card, reason, scenario }) {
  const shown = scenario && link(card.game, "simulate", { scenario: await pack(JSON.stringify(scenario)) });
  return h(
    "li",
    "",
    cardLine(card),
    h(
      "small",
      "muted",
      (scenario ? prose : likeness)(reason),
      " ",
      !!shown && h("a", { href: shown }, "See it played"),
    ),
  );
}

/**
 * @param {string} name @param {Related[]} cards
 * @param {string | null} unknown What is not known of the card. @param {string} none
 */
async function relatedPanel(name, cards, unknown, none) {
  const items = await Promise.all(cards.map(relatedItem));
  const remark = unknown ?? (items.length ? "" : none);
  return panel(name, [!!remark && h("p", "muted", remark), items.length > 0 && h("ul", "lines", items)]);
}

/** @param {Details} card @param {string} game @returns {Child} */
function legalityPanel(card, game) {
  const tones = new Map([
    ["legal", "good"],
    ["banned", "error"],
    ["restricted", "warning"],
  ]);
  const formats = Object.entries(card.details.legalities ?? {}).map(([format, status]) =>
    h(
      "li",
      "row spread",
      formatName(format, game),
      h("span", `badge ${tones.get(`${status}`.toLowerCase()) ?? ""}`, title(`${status}`)),
    ),
  );
  const sets = [
    ...new Set(card.printings.map(({ set, setName, rarity }) => `${setName ?? set}${rarity ? ` (${rarity})` : ""}`)),
  ];
  return panel(
    "Legality",
    formats.length ? h("ul", "legalities", formats) : h("p", "muted", "This card's data names no formats."),
    sets.length > 0 && h("p", "muted", `Printed in ${sets.join(", ")}.`),
  );
}

/** @param {Visit} visit */
export async function cardView({ game, parameters, signal }) {
  const variables = { game: game.key, key: parameters.get("key") ?? "" };
  /** @type {{ card: (Card & Details) | null }} */
  const { card } = await ask(CARD, variables, signal);
  if (!card) {
    const search = h("a", { href: link(game.key, "search") }, "Search for it");
    return h("div", "stack", heading("No such card", ""), empty(`No card has the key “${variables.key}”`, search));
  }
  const related = loaded(signal, async (signal) => {
    const { similarCards, partnerCards } = await ask(RELATED, variables, signal);
    const unlike = trees.length ? "No card does anything like it." : "It has no abilities to compare.";
    return h(
      "div",
      "halves",
      await relatedPanel("Similar cards", similarCards, card.behaviourNote, unlike),
      await relatedPanel("Partners", partnerCards, card.behaviourNote, "None was found by playing cards beside it."),
    );
  });
  /** @type {Details["faces"]} */
  const wordings = card.faces;
  const texts = wordings.flatMap(({ name, printedText, generatedText }) => [
    wordings.length > 1 && h("strong", "", name),
    !!printedText && h("div", "", h("h3", "eyebrow", "As printed"), rulesText(printedText)),
    !!generatedText &&
      generatedText !== printedText &&
      h(
        "div",
        "",
        h("h3", "eyebrow", card.playable ? "As the engine runs it" : "From its data, gaps included"),
        rulesText(generatedText),
      ),
  ]);
  const trees = [card.source, ...(card.source.faces ?? [])].flatMap(({ keywords, abilities }) => [
    ...(keywords ? [{ keywords }] : []),
    // An ability that is nothing but a gap is listed with the gaps.
    ...[abilities ?? []].flat().filter((ability) => `${Object.keys(ability).sort()}` !== "gap,label"),
  ]);
  /** @type {string[]} */
  const roles = card.roles;
  const roleLinks = roles.map((role) =>
    h("a", { class: "badge", href: link(game.key, "search", { q: `role:${quoted(role)}` }) }, title(role)),
  );
  const state = gapsBadge(card) || h("span", "badge good", "Runs in full");
  return h(
    "div",
    "stack",
    heading(
      card.name,
      [card.typeLine, " ", state, " ", card.draft && h("span", "badge", "Draft")],
      h("a", { class: "button", href: link(game.key, "validate", { card: card.key }) }, "Edit"),
      h("a", { class: "button primary", href: link(game.key, "simulate", { card: card.key }) }, "Put it on a board"),
    ),
    h(
      "div",
      "card-page",
      h(
        "div",
        "stack",
        cardFront(card),
        card.faces.slice(1).map((face) => drawnFace(face)),
      ),
      h(
        "div",
        "stack",
        texts.some(Boolean) && panel("Text", texts),
        roles.length > 0 && panel("What it is for", h("div", "row", roleLinks)),
        !!card.source.notes && panel("Notes for editors", h("p", "lines", card.source.notes)),
        card.gaps.length > 0 &&
          panel(
            "What the engine does not run",
            [...new Set(card.gaps)].map((gap) => h("p", "notice warning", h("span", "", prose(gap)))),
          ),
        panel(
          "Effect tree",
          trees.length
            ? trees.map((tree) => h("div", "ability", effectTree(tree)))
            : h("p", "muted", card.playable ? "It has no abilities." : "None of its abilities is known as data."),
        ),
        legalityPanel(card, game.key),
        related,
      ),
    ),
  );
}
