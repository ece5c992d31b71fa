// What the game's grammar makes of each card's rules text.

/** @import { Child } from "../../core/dom.js" */
/** @import { Face } from "../../core/types.js" */
import { h, panel } from "../../core/dom.js";
import { prose } from "../../core/words.js";
import { effectTree } from "../../parts/effect-tree.js";
import { withSymbols } from "../../parts/symbols.js";

/** @typedef {{ keywords?: unknown, abilities?: unknown }} Written */
/** @typedef {{ faces: (Face & { readFromText: boolean })[], source: Written & { faces?: Written[] } }} Previewed */

/** The line with the word at which reading stopped marked. @param {string} line @param {string} reason */
function stopped(line, reason) {
  const [cause, wanted] = reason.split("; what could come next includes ");
  const advice = !!wanted && ` What could come next includes ${wanted}.`;
  const rest = /cannot read on from “(.*?)…?”$/s.exec(cause)?.[1];
  const at = rest ? line.lastIndexOf(rest) : -1;
  if (at < 0) return [h("p", "", withSymbols(line)), h("small", "caution", "Not run: ", prose(cause), ".", advice)];
  const [, word, after] = /^([^\s.,:;]+|.)(.*)$/s.exec(line.slice(at)) ?? [];
  return [
    h(
      "p",
      "",
      withSymbols(line.slice(0, at)),
      h("mark", "", withSymbols(word)),
      h("span", "muted", withSymbols(after)),
    ),
    h("small", "caution", `Reading stopped at “${word}”.`, advice),
  ];
}

/** @param {Written} face @returns {Child[]} */
function passages({ keywords, abilities }) {
  /** @type {Record<string, any>[]} */
  const all = [...(keywords ? [{ keywords }] : []), ...[/** @type {any} */ (abilities) ?? []].flat()];
  return all.map(({ gap, label, ...rest }) =>
    h("div", "ability", typeof gap === "string" ? stopped(`${label ?? ""}`, gap) : effectTree(rest)),
  );
}

/** @param {Previewed[]} cards */
export function readingPanel(cards) {
  const faces = cards.flatMap(({ faces, source }) =>
    faces.flatMap(({ name, readFromText }, at) =>
      readFromText ? h("div", "stack tight", h("h3", "", name), ...passages(source.faces?.[at] ?? source)) : [],
    ),
  );
  return faces.length > 0 && panel("Read from the text", faces);
}
