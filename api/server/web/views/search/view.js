// Search: results as you type.

/** @import { Card, Game, Printing, Visit } from "../../core/types.js" */
import { fromBase64, here, link, record } from "../../core/address.js";
import { ApiError, ask } from "../../core/api.js";
import { button, empty, fill, h, heading, segments, table } from "../../core/dom.js";
import { recall, remember } from "../../core/memory.js";
import { Task, loaded } from "../../core/task.js";
import { counted, prose } from "../../core/words.js";
import { CARD_FIELDS, cardAddress, cardTile, gapsBadge, printingName, rulesText } from "../../parts/card.js";
import { suggestCards } from "../../parts/card-picker.js";
import { completions } from "../../parts/combobox.js";
import { openDialog } from "../../parts/dialog.js";
import { download } from "../../parts/files.js";
import { icon } from "../../parts/icons.js";
import { costSymbols } from "../../parts/symbols.js";
import { facetGroup, facetsOf } from "./facets.js";
import { orderControls } from "./order.js";
import { completeTerm, exactly, termsOf } from "./syntax.js";

/** @param {string[]} facets */
export const searchFor = (facets) => `query Search($game: String!, $query: String!, $after: String) {
  searchCards(game: $game, query: $query, first: 48, after: $after) {
    totalCount
    matches { card { ...Drawn } printing { set setName number image } }
    pageInfo { hasNextPage endCursor }
    search {
      description warnings unjudgedCount
${facets.map((name, at) => `      facet${at}: facet(name: ${JSON.stringify(name)}, first: 10) { value count }`).join("\n")}
    }
  }
}
${CARD_FIELDS}`;

/** @typedef {{ card: Card, printing: Printing | null }} Match */

/** @param {Match[]} matches */
function cardTable(matches) {
  const rows = matches.map(({ card, printing }) => [
    [
      h("a", { href: cardAddress(card) }, card.name),
      " ",
      gapsBadge(card),
      printing && h("small", "muted block", printingName(printing)),
    ],
    costSymbols(card.faces[0].cost),
    card.faces[0].typeLine,
    Object.values(card.faces[0].stats).join("/"),
    card.faces.flatMap((face) => rulesText(face.text)),
  ]);
  return table("Results", ["Name", "Cost", "Type", "Stats", "Text"], rows);
}

const EXPORT = `query Export($game: String!, $query: String) { exportCards(game: $game, query: $query) { name mediaType base64 } }`;

const COUNT = `query Count($game: String!, $query: String!) { searchCards(game: $game, query: $query, first: 0) { totalCount } }`;

/** @param {Game} game @param {AbortSignal} signal @param {(query: string) => void} search */
function showHelp(game, signal, search) {
  /** @param {string} query */
  const tryOut = (query) => {
    dialog.close();
    search(query);
  };
  /** An example is offered only if it finds something. @param {AbortSignal} signal */
  const terms = async (signal) => {
    const rows = termsOf(game).map(async ({ keyword, hint, example: query }) => {
      const found = query && (await ask(COUNT, { game: game.key, query }, signal).catch(() => null));
      const isOffered = !!query && found?.searchCards.totalCount > 0;
      return [h("code", "", keyword), hint, isOffered && button(query, () => tryOut(query), { class: "chip mono" })];
    });
    return table("Terms", ["Term", "Finds", "Try"], await Promise.all(rows));
  };
  const grammar =
    "Terms side by side must all match. Use `or`, parentheses, and `-` to negate. Quote a value that has spaces.";
  const dialog = openDialog("Search syntax", h("p", "", prose(grammar)), loaded(signal, terms));
}

/** Plain words may be a misspelled name. @param {Game} game @param {string} query @param {AbortSignal} lifetime @param {(query: string) => void} search */
function nothingFound(game, query, lifetime, search) {
  const words = query.replace(/(^|\s)(order|direction):\w+/g, "");
  const nearest = loaded(lifetime, async (signal) => {
    const cards = /[:<>=]/.test(words) ? [] : await suggestCards(game, words.replace(/[!"]/g, ""), signal);
    const chips = cards.slice(0, 3).map(({ name }) => button(name, () => search(exactly(name)), { class: "chip" }));
    return chips.length > 0 ? h("div", "chips", "Did you mean", chips) : "Try fewer terms, or check the syntax.";
  });
  return empty("No card matches", nearest);
}

/** The query with the term at an error's column marked. @param {string} query @param {number} column From 1. */
function marked(query, column) {
  const letters = [...query];
  const [, term, rest] = /^(\S*)(.*)$/s.exec(letters.slice(column - 1).join("")) ?? [];
  return [letters.slice(0, column - 1).join(""), h("mark", "", term || " "), rest];
}

/** Where the user last left a search, so that Back and a reload find the same place. @returns {{ address?: string, count: number, top: number, opened?: string }} */
const placeLeft = () => JSON.parse(recall("search place") ?? "{}");

/** @param {Visit} visit */
export function searchView({ game, parameters, signal }) {
  const placeholder = "A name, or cost<=2 does:draw";
  const input = h("input", {
    "aria-label": "Search cards",
    placeholder,
    autocapitalize: "off",
    value: parameters.get("q"),
  });
  const underlay = h("div", { class: "underlay", "aria-hidden": true });
  const [summary, results, facetList] = [h("div", { role: "status" }), h("div", "stack"), h("div", "stack")];
  const facets = facetsOf(game);
  let layout = parameters.get("as") === "table" ? "table" : "cards";
  /** @type {{ query: string, cards: Match[], after: string | null }} */
  let found = { query: "", cards: [], after: null };

  /** Whether the search on show was more than a stage in typing another, so that Back should return to it. */
  let wasUsed = !!input.value;
  const links = () => [...results.querySelectorAll("a")];

  const address = () => link(game.key, "search", { q: input.value, as: layout === "table" ? layout : null });
  /** @param {string} query */
  const search = (query) => {
    input.value = query;
    record(address(), true);
    wasUsed = true;
    void task.run();
  };
  const order = orderControls(game, input, search);
  const drawResults = () => {
    const shown = layout === "table" ? cardTable(found.cards) : h("ul", "tiles", found.cards.map(cardTile));
    const next = !!found.after && button("Show more", more.run, { "data-key": "more" });
    fill(results, found.cards.length ? shown : nothingFound(game, found.query, signal, search), more.status, next);
  };
  /** @param {string} query @param {Match[]} earlier @param {string | null} after @param {AbortSignal} signal */
  const fetchPage = async (query, earlier, after, signal) => {
    const before = found;
    const { searchCards: page } = await ask(searchFor(after ? [] : facets), { game: game.key, query, after }, signal);
    if (after && found !== before) return page;
    found = {
      query,
      cards: [...earlier, ...page.matches],
      after: page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null,
    };
    drawResults();
    return page;
  };
  const more = new Task(signal, async (signal) => {
    const [hadFocus, firstNew] = [results.contains(document.activeElement), found.cards.length];
    await fetchPage(found.query, found.cards, found.after, signal);
    if (hadFocus) links()[firstNew]?.focus({ preventScroll: true });
  });
  const task = new Task(signal, async (signal) => {
    const query = input.value;
    const before = here().parameters.get("q") ?? "";
    if (query !== before) {
      record(address(), !!before && (wasUsed || query[0] !== before[0]));
      wasUsed = false;
    }
    fill(underlay);
    order.draw();
    input.ariaInvalid = "false";
    const page = await fetchPage(query, [], null, signal).catch((error) => {
      const column = error instanceof ApiError && error.findings[0]?.column;
      if (column) {
        fill(underlay, marked(query, column));
        underlay.scrollLeft = input.scrollLeft;
        input.ariaInvalid = "true";
      }
      throw error;
    });
    const { description, warnings, unjudgedCount } = page.search;
    const unjudged = `${counted(unjudgedCount, "card")} could not be judged, because not all of their abilities are known.`;
    /** @type {string[]} */
    const notes = [...warnings, ...(unjudgedCount ? [unjudged] : [])];
    fill(
      summary,
      h(
        "p",
        "",
        h("strong", "", counted(page.totalCount, page.matches[0]?.printing ? "printing" : "card")),
        !!query.trim() &&
          h("span", "muted", /^cards /.test(description) ? description.slice("cards".length) : ` · ${description}`),
      ),
      notes.map((note) => h("p", "caution", prose(note))),
    );
    fill(
      facetList,
      facets.map((name, at) => facetGroup(name, page.search[`facet${at}`], query, search)),
    );
  });

  input.addEventListener("input", () => {
    fill(underlay);
    task.soon();
  });
  input.addEventListener("change", () => void (input.value === found.query && (wasUsed = true)));
  input.addEventListener("scroll", () => (underlay.scrollLeft = input.scrollLeft));
  void task.run().then(async () => {
    const { address: wanted, count, top, opened } = placeLeft();
    const isBack = () => !signal.aborted && wanted === address();
    for (let had = 0; isBack() && found.after && had < found.cards.length && found.cards.length < count;) {
      had = found.cards.length;
      await more.run();
    }
    if (!isBack()) return;
    links()
      .find(({ hash }) => hash === opened)
      ?.focus({ preventScroll: true });
    scrollTo({ top });
  });
  /** @param {string} [opened] */
  const leave = (opened) =>
    remember("search place", JSON.stringify({ address: address(), count: found.cards.length, top: scrollY, opened }));
  results.addEventListener("click", ({ target }) => {
    const opened = target instanceof Element && target.closest("a");
    if (opened) leave(opened.hash);
  });
  addEventListener("pagehide", () => leave(), { signal });
  const exporting = new Task(signal, async (signal) => {
    const file = (await ask(EXPORT, { game: game.key, query: input.value }, signal)).exportCards;
    download(file.name, fromBase64(file.base64), file.mediaType);
  });
  const list = completions(input, signal, (signal) => completeTerm(game, input, signal));
  const layouts = segments(
    "Layout",
    [
      ["cards", "Cards"],
      ["table", "Table"],
    ],
    layout,
    (chosen) => {
      layout = chosen;
      record(address());
      drawResults();
    },
  );
  const filters = h(
    "details",
    { class: "facets", open: matchMedia("(min-width: 60rem)").matches },
    h("summary", "", "Narrow down"),
    facetList,
  );
  return h(
    "div",
    "stack",
    heading(
      "Search",
      `Find ${game.name} cards by what they say, or by what they do.`,
      button("Syntax", () => showHelp(game, signal, search)),
      button("Export", exporting.run, { title: "Download the results as a workbook" }),
      layouts,
    ),
    exporting.status,
    h("search", "combobox searchbox", icon("search"), underlay, input, list),
    h(
      "div",
      "",
      button("Skip to the results", () => links()[0]?.focus(), "skip"),
    ),
    h(
      "div",
      "with-side",
      filters,
      h("div", "stack", h("div", "row spread", h("div", "summary", task.status, summary), order.element), results),
    ),
  );
}
