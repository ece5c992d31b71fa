// Opening, dropping and saving files.

import { base64 } from "../core/address.js";
import { readData } from "../core/data.js";
import { button, h } from "../core/dom.js";
import { toast } from "./dialog.js";

const MOST_BYTES = 8_000_000;
/** The server looks only so far for the start of a workbook. */
const LONGEST_NAME = 150;

/** Text in UTF-8, in UTF-16 with its mark, or else as older Windows programs save it. @param {Uint8Array} bytes */
function decode(bytes) {
  const mark = bytes.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @typedef {{ workbooks?: boolean }} Accepts With `workbooks`, an .xlsx or .ods file is given as a `data:` address, as the API takes it. */

/** The name of the workbook that a text stands for, if it stands for one. @param {string} text */
export function workbookName(text) {
  const name = /^data:application\/zip;(name=[^;,]*);base64,/.exec(text)?.[1];
  return name ? new URLSearchParams(name).get("name") : null;
}

/** @param {string} name @param {Uint8Array} bytes */
function asAddress(name, bytes) {
  const encoded = encodeURIComponent(name.toWellFormed());
  return `data:application/zip;name=${encoded.length < LONGEST_NAME ? encoded : "workbook"};base64,${base64(bytes)}`;
}

/** @param {File | undefined} file @param {(text: string) => void} onText @param {Accepts} accepts */
async function read(file, onText, { workbooks }) {
  if (!file) return;
  if (file.size > MOST_BYTES) return toast(`${file.name} is over 8 MB. The command line reads larger files.`);
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
  if (workbooks && bytes?.subarray(0, 4).join() === "80,75,3,4") return onText(asAddress(file.name, bytes));
  const text = bytes && decode(bytes);
  if (text === null || text.includes("\0")) return toast(`${file.name} cannot be read as a text file.`);
  onText(text);
}

/** @param {(text: string) => void} onText @param {Accepts} [accepts] */
export function openButton(onText, accepts = {}) {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => read(picker.files?.[0], onText, accepts).then(() => (picker.value = "")));
  return [button("Open a file", () => picker.click()), picker];
}

/** @param {HTMLElement} area @param {(text: string) => void} onText @param {Accepts} [accepts] */
export function acceptDrops(area, onText, accepts = {}) {
  area.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    area.classList.add("dropping");
  });
  area.addEventListener("dragleave", () => area.classList.remove("dropping"));
  area.addEventListener("drop", (event) => {
    area.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void read(event.dataTransfer.files[0], onText, accepts);
  });
  return area;
}

/** One value, a list of them, or a JSON object on each line. @param {string} text @returns {Promise<any[]>} */
export async function readList(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const isLines = lines.every((line) => /^\{\s*".*\}$/.test(line.trim()));
  return [await readData(isLines ? `[${lines.join(",\n")}]` : text)].flat();
}

/** @param {string} name @param {BlobPart} content @param {string} [type] */
export function download(name, content, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
