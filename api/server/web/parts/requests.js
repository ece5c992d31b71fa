// The requests behind the current view.

/** @import { Operation } from "../core/api.js" */
import { link, pack } from "../core/address.js";
import { ENDPOINT, sent } from "../core/api.js";
import { empty, h } from "../core/dom.js";
import { recall } from "../core/memory.js";
import { copyButton, openDialog } from "./dialog.js";

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** The key is left to a variable, so that the command can be passed on. @param {Operation} operation */
export function asCurl({ query, variables }) {
  const body = JSON.stringify({ query, variables });
  const key = recall("key") ? ' -H "Authorization: Bearer ${CARDWRIGHT_KEY:?set it to your key}"' : "";
  // An argument could not hold a large file.
  return `curl -s ${shellQuoted(ENDPOINT)} -H 'Content-Type: application/json'${key} -d @- <<'JSON'\n${body}\nJSON\n`;
}

/** @param {string} label @param {string} text */
export function codeBlock(label, text) {
  return h("pre", { tabindex: 0, role: "group", "aria-label": label }, text);
}

/** @param {string} game */
export async function showRequests(game) {
  const sections = [...sent].map(async ([name, operation], at) => {
    const href = link(game, "api", { request: await pack(JSON.stringify(operation)) });
    return h(
      "details",
      { open: at === 0 },
      h("summary", "", name),
      h(
        "div",
        "stack",
        h(
          "div",
          "row",
          copyButton("Copy as curl", () => asCurl(operation)),
          copyButton("Copy as JSON", () => JSON.stringify(operation, null, 2)),
          h("a", { class: "button", href }, "Edit and run"),
        ),
        codeBlock(`${name} query`, operation.query),
        codeBlock(`${name} variables`, JSON.stringify(operation.variables, null, 2)),
      ),
    );
  });
  openDialog(
    "The requests behind this view",
    sent.size ? await Promise.all(sections) : empty("None has been sent yet"),
  );
}
