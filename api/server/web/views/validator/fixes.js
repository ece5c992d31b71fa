// Making the change that a finding suggests.

/** @import { Finding, Visit } from "../../core/types.js" */
/** @import { Editor } from "../../parts/editor.js" */
import { ask } from "../../core/api.js";
import { button } from "../../core/dom.js";
import { Task } from "../../core/task.js";

const FIX = `query Fix($source: CardSource!, $code: String!, $path: String!) {
  fixFinding(source: $source, code: $code, path: $path)
}`;

/** What the server can take out of a file, by the finding's code. */
const REMOVALS = new Map([
  ["unused-name", "Remove the name"],
  ["stale-waiver", "Remove the waiver"],
]);

const NAME_PART = /[\p{L}\p{N}_]/u;

/**
 * The text with a misspelled name replaced by the finding's suggestion; null unless its place is certain.
 * @param {string} text @param {Finding} finding
 */
function respelled(text, { code, message, line, column, suggestion }) {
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

/**
 * A button that mends a finding, if it can be mended.
 * @param {Visit} visit @param {Editor} editor @param {import("./source.js").Source} source What was checked. @param {Finding} finding
 */
export function fixButton({ signal }, editor, source, finding) {
  const { text } = source;
  const { code, path, suggestion } = finding;
  /** @param {string} fixed */
  const adopt = (fixed) => editor.text === text && editor.replace(fixed);
  const [fixed, removal] = [respelled(text, finding), REMOVALS.get(code)];
  if (fixed) return button(`Change to ${suggestion}`, () => adopt(fixed));
  if (!removal || !path || (code === "unused-name" && !path.endsWith(".as"))) return null;
  const remove = new Task(signal, async (signal) => {
    const { fixFinding } = await ask(FIX, { source, code, path }, signal);
    if (fixFinding === null) throw new Error("This could not be shown to be safe, so it is left to you.");
    adopt(fixFinding);
  });
  return [button(removal, remove.run), remove.status];
}
