// Counts of the results by type, cost and so on, each of which narrows the search.

/** @import { Count, Game } from "../../core/types.js" */
import { button, h } from "../../core/dom.js";
import { names } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { colourName } from "../../parts/symbols.js";
import { quoted } from "./syntax.js";

/** @param {Game} game */
export function facetsOf({ rules }) {
  const tags = names(rules.tags).map((tag) => (tag === "colors" ? "color" : tag));
  const roles = names(rules.search?.roles).length ? ["role"] : [];
  return [...new Set([...tags, ...roles, "type", "cost", "keyword", "trigger", "effect", "rarity"])];
}

/** @param {string} query */
function hasOuterOr(query) {
  let depth = 0;
  const tokens = query.match(/"[^"]*"|[()]|[^\s()"]+/g) ?? [];
  return tokens.some((token) => (depth += Number(token === "(") - Number(token === ")")) === 0 && /^or$/i.test(token));
}

/** The query with a term added, or taken out if it is there. @param {string} query @param {string} term */
function toggled(query, term) {
  const padded = ` ${query.trim()} `;
  if (padded.includes(` ${term} `)) return padded.replace(` ${term} `, " ").trim();
  // `or` binds looser than a space does, so the term would otherwise narrow only its last part.
  return `${hasOuterOr(query) ? `(${query.trim()})` : query.trim()} ${term}`.trim();
}

/** @param {string} facet @param {string} value */
function labelOf(facet, value) {
  if (facet === "color") return title(colourName(value));
  return /^[a-z_]+$/.test(value) ? title(value) : value;
}

/** @param {string} name @param {Count[]} counts @param {string} query @param {(query: string) => void} search */
export function facetGroup(name, counts, query, search) {
  const chips = counts.map(({ value, count }) => {
    const term = `${name}:${quoted(value)}`;
    const label = labelOf(name, value);
    const attributes = { class: "chip", "aria-pressed": ` ${query} `.includes(` ${term} `), "data-key": term };
    return button(
      [label, " ", h("small", "", count.toLocaleString("en"))],
      () => search(toggled(query, term)),
      attributes,
    );
  });
  const heading = name === "color" ? "Colour" : title(name);
  const group = { role: "group", "aria-label": heading };
  return chips.length > 0 && h("div", group, h("h2", "eyebrow", heading), h("div", "chips", chips));
}
