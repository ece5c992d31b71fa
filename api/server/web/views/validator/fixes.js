// Making the change that a finding suggests.

/** @import { Finding } from "../../core/types.js" */

const NAME_PART = /[\p{L}\p{N}_]/u;

/**
 * The text with a misspelled name replaced by the finding's suggestion; null unless its place is certain.
 * @param {string} text @param {Finding} finding
 */
export function respelled(text, { code, message, line, column, suggestion }) {
  const lines = text.split("\n");
  const [wrong, written] = [message.split("`")[1], line ? lines[line - 1] : undefined];
  if (!/^(unknown|misspelled)-/.test(code) || !suggestion || !wrong || !line || !written) return null;
  const places = [];
  for (let at = written.indexOf(wrong); at >= 0; at = written.indexOf(wrong, at + 1)) {
    if (!NAME_PART.test(written.charAt(at - 1) + written.charAt(at + wrong.length))) places.push(at);
  }
  const from = [...written].slice(0, (column ?? 1) - 1).join("").length;
  const at = places.find((place) => place >= from) ?? (places.length === 1 ? places[0] : undefined);
  if (at === undefined) return null;
  lines[line - 1] = written.slice(0, at) + suggestion + written.slice(at + wrong.length);
  return lines.join("\n");
}
