// The shell: the bar at the top, and the view that the address names.

/** @import { Game, Visit } from "./core/types.js" */
import { here, link } from "./core/address.js";
import { ApiError, ask, sent } from "./core/api.js";
import { button, byId, empty, fill, h, heading, select } from "./core/dom.js";
import { recall, remember } from "./core/memory.js";
import { loaded } from "./core/task.js";
import { icon } from "./parts/icons.js";
import { askForKey } from "./parts/key.js";
import { showRequests } from "./parts/requests.js";
import { apiView } from "./views/api.js";
import { cardView } from "./views/card.js";
import { deckView } from "./views/deck/view.js";
import { playView } from "./views/play/view.js";
import { searchView } from "./views/search/view.js";
import { simulatorView } from "./views/simulator/view.js";
import { compareView } from "./views/validator/compare.js";
import { decomposeView } from "./views/validator/decompose.js";
import { validatorView } from "./views/validator/view.js";

const TABS = /** @type {const} */ ([
  ["search", "Search"],
  ["simulate", "Simulate"],
  ["play", "Play"],
  ["deck", "Deck"],
  ["validate", "Validate"],
  ["api", "API"],
]);

/** @type {Map<string, { tab: string, draw: (visit: Visit) => HTMLElement | Promise<HTMLElement> }>} */
const VIEWS = new Map([
  ["search", { tab: "search", draw: searchView }],
  ["card", { tab: "search", draw: cardView }],
  ["simulate", { tab: "simulate", draw: simulatorView }],
  ["play", { tab: "play", draw: playView }],
  ["deck", { tab: "deck", draw: deckView }],
  ["validate", { tab: "validate", draw: validatorView }],
  ["decompose", { tab: "validate", draw: decomposeView }],
  ["compare", { tab: "validate", draw: compareView }],
  ["api", { tab: "api", draw: apiView }],
]);

/** @type {Game[]} */
let games = [];
let visit = new AbortController();

function switchTheme() {
  const root = document.documentElement.dataset;
  const isDark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = isDark ? "light" : "dark";
  remember("theme", root.theme, true);
}

/** @param {string} game @param {string} tab */
function drawBar(game, tab) {
  const tabs = TABS.map(([view, label]) => {
    const attributes = { href: link(game, view), "aria-current": view === tab ? "page" : null, "data-key": view };
    return h("a", attributes, icon(view), label);
  });
  /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} act */
  const tool = (name, label, act) =>
    button([icon(name), h("span", "", label)], act, { class: "button quiet tool", title: label, "data-key": name });
  const choices = games.map(({ key, name }) => /** @type {[string, string]} */ ([key, name]));
  fill(
    byId("bar"),
    button("Skip to the view", () => byId("view").focus(), "skip"),
    h(
      "a",
      { class: "brand", href: link(game, "search") },
      h("img", { src: "workbench/icon.svg", alt: "" }),
      h("span", "", "Cardwright"),
    ),
    games.length > 0 &&
      select(choices, game, (key) => (location.hash = link(key, tab)), { "aria-label": "Game", "data-key": "game" }),
    h("nav", { "aria-label": "Views" }, tabs),
    tool("request", "Request", () => showRequests(game)),
    tool("key", recall("key") ? "Key in use" : "Key", () => askForKey(open)),
    tool("theme", "Theme", switchTheme),
  );
}

/** @param {AbortSignal} signal */
async function drawView(signal) {
  const { game: key, view: name, parameters } = here();
  const view = VIEWS.get(name || "search");
  if (!games.length || (key && !games.some((game) => game.key === key))) {
    ({ games } = await ask("query Games { games { key name cardCount rules } }", {}, signal));
    sent.clear();
  }
  const usual =
    games.find((game) => game.key === recall("game", true)) ?? games.toSorted((a, b) => b.cardCount - a.cardCount)[0];
  const game = key ? games.find((game) => game.key === key) : usual;
  drawBar((game ?? usual)?.key ?? "", view?.tab ?? "search");
  if (!game || !view) {
    const home = h("a", { href: "#/" }, "Go to the search");
    return [
      heading("Not found", ""),
      empty(game ? `There is no view called “${name}”` : `This server has no game “${key}”`, home),
    ];
  }
  remember("game", game.key, true);
  const element = await view.draw({ game, parameters, signal });
  if (!signal.aborted) document.title = `${element.querySelector("h1")?.textContent} · ${game.name} · Cardwright`;
  return element;
}

/** What a private server shows until it has a key. @param {unknown} error */
function drawLocked(error) {
  if (!(error instanceof ApiError && error.code === "UNAUTHENTICATED")) throw error;
  const why = recall("key") ? "This server no longer accepts your key" : "This server asks for a key";
  return [
    heading("Cardwright", ""),
    empty(
      why,
      "Whoever runs it can give you one.",
      button("Enter a key", () => askForKey(open), "primary"),
    ),
  ];
}

/** @param {Event} [event] */
function open(event) {
  visit.abort();
  visit = new AbortController();
  sent.clear();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const hadFocus =
    !byId("bar").contains(document.activeElement) && (!!event || document.activeElement !== document.body);
  fill(
    byId("view"),
    loaded(visit.signal, (signal) => drawView(signal).catch(drawLocked)),
  );
  if (hadFocus) byId("view").focus({ preventScroll: true });
}

document.documentElement.dataset.theme = recall("theme", true) ?? "";
addEventListener("popstate", open);
// A stored file may have brought a game, or changed one's rules.
addEventListener("imported", () => (games = []));
drawBar(here().game, "");
open();
