// Dialogs and passing messages.

/** @import { Child } from "../core/dom.js" */
import { button, byId, fill, h } from "../core/dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 4000;
let toastTimer = 0;

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const close = button(icon("close"), () => dialog.close(), { class: "button quiet", "aria-label": "Close" });
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  fill(dialog, h("div", "row spread", h("h2", "", title), close), h("div", "stack", ...children));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} message */
export function toast(message) {
  fill(byId("toast"), h("p", "", message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast")), TOAST_MS);
}

/** @param {string} label @param {() => string} text */
export function copyButton(label, text) {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = "Copied";
      setTimeout(() => (element.textContent = label), TOAST_MS / 2);
    } catch {
      // A page served over plain HTTP from another machine has no clipboard.
      const box = h("textarea", { readonly: true, rows: 8, "aria-label": "Text to copy" }, text());
      openDialog("Copy this", box);
      box.select();
    }
  });
  return element;
}
