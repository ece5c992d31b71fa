// A board on which two versions of a card end differently.

/** @import { Scenario } from "../../core/types.js" */
import { h } from "../../core/dom.js";
import { prose } from "../../core/words.js";
import { scenarioAddress } from "../simulator/scenario.js";

/** Each difference, with the board's objects by name. @param {string[]} differences @param {Scenario} board */
export function differenceList(differences, { state, cards }) {
  const names = new Map(
    state.objects?.flatMap(({ id, card, owner }) =>
      id ? [[id, `${owner}'s ${cards?.find(({ key }) => key === card)?.name ?? card}`]] : [],
    ),
  );
  /** @param {string} text */
  const named = (text) => text.replace(/`([^`]+)`|\bo\d+\b/g, (whole, id) => names.get(id ?? whole) ?? whole);
  return h("ul", "sums", ...differences.map((text) => h("li", "", prose(named(text)))));
}

/** @param {Record<string, Scenario>} boards By what each is called. */
export async function boardLinks(boards) {
  const links = Object.entries(boards).map(async ([side, scenario]) =>
    h("a", { class: "button", href: await scenarioAddress(scenario) }, `Open the ${side} in the simulator`),
  );
  return h("div", "row", await Promise.all(links));
}
