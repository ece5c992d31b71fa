// Cards, steps and scenarios, between the text that is edited and the values that the API takes.

import { ask } from "./api.js";

const WIDTH = 72;
const PLAIN = /^[A-Za-z$][\w$ .()'+*/<>=!-]*(?<! )$/;
/** Words that YAML reads as something other than text. */
const RESERVED = /^(true|false|null|y|n|yes|no|on|off|nan|inf|infinity)$/i;

/** The server reads it, so that it means here what it means in a file. @param {string} text @returns {Promise<unknown>} */
export async function readData(text) {
  return (await ask("query Read($text: String!) { readYaml(text: $text) }", { text })).readYaml;
}

/** @param {object} value */
const fieldsOf = (value) => Object.entries(value).filter(([, inner]) => inner !== undefined);

/** @param {string} name */
const asName = (name) => (name === "y" ? name : inline(name));

/** @param {unknown} value @returns {string} */
function inline(value) {
  if (typeof value === "string" && PLAIN.test(value) && !RESERVED.test(value)) return value;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  const fields = fieldsOf(value).map(([name, inner]) => `${asName(name)}: ${inline(inner)}`);
  return `{${fields.join(", ")}}`;
}

/** @param {unknown} value @param {number} room @returns {string[]} */
function block(value, room) {
  if (value === null || typeof value !== "object" || !fieldsOf(value).length) return [inline(value)];
  /** @param {unknown} inner @param {number} taken */
  const fits = (inner, taken) => !(inner instanceof Object) || inline(inner).length <= Math.max(2, room - taken);
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const lines = fits(item, 2) ? [inline(item)] : block(item, room - 2);
      return lines.map((line, at) => (at ? "  " : "- ") + line);
    });
  }
  return fieldsOf(value).flatMap(([name, inner]) =>
    fits(inner, name.length + 2)
      ? `${asName(name)}: ${inline(inner)}`
      : [`${asName(name)}:`, ...block(inner, room - 2).map((line) => `  ${line}`)],
  );
}

/** As YAML, with what is short on one line. @param {unknown} value */
export function writeData(value) {
  return `${block(value, WIDTH).join("\n")}\n`;
}
