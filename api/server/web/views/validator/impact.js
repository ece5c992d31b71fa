// What a save would touch.

/** @import { Scenario } from "../../core/types.js" */
import { h, panel } from "../../core/dom.js";
import { counted, prose, title } from "../../core/words.js";
import { boardLinks, differenceList } from "./boards.js";

export const IMPACT = `fragment Impact on Diff {
  scenariosRun
  scenarios { name passedBefore passes reasons }
  games {
    game action cardCount
    rules { path before after }
    definitions { kind name action usedByRules differences { path before after } }
    cards {
      name action behaviour through textBefore textAfter
      differences { path before after }
      board { differences before after }
    }
  }
}`;

const MOST_SHOWN = 50;
const ACTIONS = { CREATED: "New", UPDATED: "Changed", DELETED: "Removed" };

/** @typedef {{ path: string, before: unknown, after: unknown }} Difference */
/** @typedef {{ name: string, action: keyof typeof ACTIONS, differences: Difference[] }} Changed */
/** @typedef {{ differences: string[], before: Scenario, after: Scenario }} DifferingBoard */
/** @typedef {Changed & { behaviour: boolean, through: string[], textBefore: string | null, textAfter: string | null, board: DifferingBoard | null }} CardChange */
/** @typedef {{ game: string, action: Changed["action"], cardCount: number, rules: Difference[], definitions: (Changed & { kind: string, usedByRules: boolean })[], cards: CardChange[] }} GameDiff */
/** @typedef {{ scenariosRun: number, scenarios: { name: string, passedBefore: boolean, passes: boolean, reasons: string[] }[], games: GameDiff[] }} Impact */

/** @param {Difference[]} differences */
export function changeList(differences) {
  const lines = differences.map(({ path, before, after }) =>
    h(
      "li",
      "",
      h("code", "", path),
      " ",
      before !== null && h("del", "", JSON.stringify(before)),
      " ",
      after !== null && h("ins", "", JSON.stringify(after)),
    ),
  );
  return lines.length > 0 && h("ul", "sums changes", lines);
}

/** @param {Changed} thing @param {string} name @param {import("../../core/dom.js").Child[]} more */
function item({ action, differences }, name, ...more) {
  const head = h("div", "row", h("strong", "", name), h("span", "badge", ACTIONS[action]));
  return h("li", "stack tight", head, action === "UPDATED" && changeList(differences), ...more);
}

/** @param {CardChange} card @param {boolean} isReplayable Whether the simulator, which has only what is stored, can play the new version. */
async function cardItem(card, isReplayable) {
  const { name, action, behaviour, through, textBefore, textAfter, board } = card;
  const boards = board && {
    "old version": board.before,
    ...(isReplayable && board.after.cards?.length ? { "new version": board.after } : {}),
  };
  return item(
    card,
    name,
    through.length > 0 && h("small", "muted", `Through the ${through.join(" and the ")}.`),
    action === "UPDATED" &&
      textAfter !== null &&
      h("p", "", h("del", "", textBefore), " ", h("ins", "block", textAfter)),
    board && [
      h("small", "muted", "On one board it ends differently:"),
      differenceList(board.differences, board.before),
    ],
    boards && (await boardLinks(boards)),
    action === "UPDATED" &&
      behaviour &&
      !board &&
      h("small", "muted", "It may play differently, but no board has shown that."),
  );
}

/** @param {GameDiff} diff */
async function gameItems({ game, action, cardCount, rules, definitions, cards }) {
  const isNew = action === "CREATED";
  const anyCard = h("small", "caution", "Any card may play differently.");
  const areCardsAlone = !isNew && !rules.length && !definitions.length;
  const shown = cards.slice(0, MOST_SHOWN).map((card) => cardItem(card, areCardsAlone && !card.through.length));
  return [
    (isNew || rules.length > 0) &&
      item(
        { name: game, action, differences: rules },
        isNew ? `The game “${game}”` : "The game's rules",
        !isNew && anyCard,
      ),
    ...definitions
      .slice(0, MOST_SHOWN)
      .map((it) =>
        item(
          it,
          `${title(it.kind)} “${it.name}”`,
          it.usedByRules && !isNew && h("small", "caution", "The rules use it, so any card may play differently."),
        ),
      ),
    ...(await Promise.all(shown)),
    definitions.length > MOST_SHOWN &&
      h("li", "muted", `And ${counted(definitions.length - MOST_SHOWN, "more definition")}.`),
    cardCount > shown.length && h("li", "muted", `And ${counted(cardCount - shown.length, "more card")}.`),
  ];
}

/** @param {Impact} impact */
export async function impactPanel({ scenariosRun, scenarios, games }) {
  const broken = scenarios.filter(({ passedBefore, passes }) => passedBefore && !passes);
  const cards = games.reduce((sum, { cardCount }) => sum + cardCount, 0);
  const definitions = games.flatMap(({ definitions }) => definitions).length;
  const tried =
    scenariosRun > 0
      ? ` Of the game's ${counted(scenariosRun, "example")}, ${broken.length || "none"} would begin to fail.`
      : "";
  const tally = `Saving would touch ${counted(cards, "card")} and ${counted(definitions, "definition")}.${tried}`;
  return panel(
    "What it would change",
    h("p", "", games.length > 0 ? tally : "Nothing: all of this is already stored."),
    broken.map(({ name, reasons }) =>
      h("p", "notice error", h("strong", "", name), h("span", "", prose(reasons.join("; ")))),
    ),
    games.length > 0 && h("ul", "lines", await Promise.all(games.map(gameItems))),
  );
}
