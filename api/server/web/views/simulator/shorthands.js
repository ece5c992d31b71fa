// An action's short forms, each of which has only some of the fields of `act`, and some under other names.

/** @import { Action } from "../../core/types.js" */

/** @param {string[]} names */
const same = (...names) => Object.fromEntries(names.map((name) => [name, name]));

/** For each short form, what it calls each field of `act` that it has. @type {Map<string, Record<string, string>>} */
const SHORTHANDS = new Map([
  ["play", same("object", "targets", "position", "x", "modes", "hold")],
  ["activate", same("object", "ability", "targets", "x", "hold")],
  ["attack", { object: "attacker", target: "target" }],
  ["block", { object: "blocker", target: "attacker" }],
  ["move", same("object", "position")],
  ["replace", same("object")],
]);

/** The fields of the `act` that an action stands for; null if it only passes time. @param {Action} action @returns {Record<string, any> | null} */
export function asAct(action) {
  const [[kind, given]] = Object.entries(action);
  const names = SHORTHANDS.get(kind);
  if (!names) return kind === "act" ? { ...given } : null;
  return { name: kind, ...Object.fromEntries(Object.entries(names).map(([field, short]) => [field, given[short]])) };
}

/** The act in the short form of this kind, if that can say all of it. @param {string} kind @param {Record<string, any>} act @returns {Action} */
export function shortened(kind, { name, ...fields }) {
  const [names, given] = [SHORTHANDS.get(kind), Object.entries(fields).filter(([, value]) => value !== undefined)];
  if (!names || given.some(([field]) => !names[field])) return { act: { name, ...Object.fromEntries(given) } };
  return { [kind]: Object.fromEntries(given.map(([field, value]) => [names[field], value])) };
}
