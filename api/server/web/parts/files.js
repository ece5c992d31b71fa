// Opening, dropping and saving files.

import { readData } from "../core/data.js";
import { button, h } from "../core/dom.js";
import { toast } from "./dialog.js";

const MOST_BYTES = 8_000_000;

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

/** @param {File | undefined} file @param {(text: string) => void} onText */
async function read(file, onText) {
  if (!file) return;
  if (file.size > MOST_BYTES) return toast(`${file.name} is over 8 MB. The command line reads larger files.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  const text = bytes && decode(new Uint8Array(bytes));
  if (text === null || text.includes("\0")) return toast(`${file.name} cannot be read as a text file.`);
  onText(text);
}

/** @param {(text: string) => void} onText */
export function openButton(onText) {
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => read(picker.files?.[0], onText).then(() => (picker.value = "")));
  return [button("Open a file", () => picker.click()), picker];
}

/** @param {HTMLElement} area @param {(text: string) => void} onText */
export function acceptDrops(area, onText) {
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
    void read(event.dataTransfer.files[0], onText);
  });
  return area;
}

/** One value, a list of them, or a JSON object on each line. @param {string} text @returns {Promise<any[]>} */
export async function readList(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const isLines = lines.every((line) => /^\{\s*".*\}$/.test(line.trim()));
  return [await readData(isLines ? `[${lines.join(",\n")}]` : text)].flat();
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
