// The key that goes with each request. It is kept for this tab only.

import { ask } from "../core/api.js";
import { button, field, fill, form, h } from "../core/dom.js";
import { forgetAll, recall, remember } from "../core/memory.js";
import { errorNotice } from "../core/task.js";
import { openDialog } from "./dialog.js";

/** @param {() => void} onChange */
export function askForKey(onChange) {
  const input = h("input", { type: "password", autocomplete: "off", required: true, autofocus: true });
  const status = h("div");
  /** @param {string} key */
  const use = async (key) => {
    const before = recall("key") ?? "";
    status.ariaBusy = "true";
    try {
      if (/[^!-~]/.test(key)) throw new Error("A key has no spaces or accents. Check what was pasted.");
      remember("key", key);
      if (key) await ask("query Role { role }");
      else forgetAll();
      dialog.close();
      onChange();
    } catch (error) {
      remember("key", before);
      fill(status, errorNotice(error));
    } finally {
      status.ariaBusy = "false";
    }
  };
  const dialog = openDialog(
    "Your key",
    h(
      "p",
      "muted",
      "An editor's key lets you save cards and see drafts and history. It is kept until this tab closes. Forgetting it also clears what you have typed here, since that may hold drafts.",
    ),
    form(
      "stack",
      () => use(input.value.trim()),
      field("Key", input),
      status,
      h(
        "div",
        "row",
        h("button", "button primary", "Use this key"),
        !!recall("key") && button("Forget my key", () => use("")),
      ),
    ),
  );
}
