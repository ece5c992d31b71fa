// Reading a game's rules.

/** @import { Named } from "./types.js" */

/** @template Settings @param {Named<Settings> | undefined} section @returns {[string, Partial<Settings>][]} */
export function entries(section) {
  if (Array.isArray(section)) return section.map((name) => [name, {}]);
  return Object.entries(section ?? {}).map(([name, settings]) => [name, settings ?? {}]);
}

/** @param {Named<unknown> | undefined} section */
export function names(section) {
  return entries(section).map(([name]) => name);
}
