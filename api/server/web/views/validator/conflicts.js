// Settling a save that would replace someone else's work. Whichever text loses its place is set aside.

/** @import { Editor } from "../../parts/editor.js" */
/** @import { Work } from "./work.js" */
import { ask } from "../../core/api.js";
import { readData, writeData } from "../../core/data.js";
import { button, h, panel } from "../../core/dom.js";
import { counted } from "../../core/words.js";
import { workbookName } from "../../parts/files.js";
import { cardAt } from "./history.js";
import { editable, isSame } from "./work.js";

const MOST_SETTLED = 50;
const PREVIEW = `query Mine($source: CardSource!) { previewCards(source: $source, first: 1) { source } }`;

/** @typedef {{ kind: string, key: string }} Thing A card, a definition or the game's rules. */
/** @typedef {Thing & { revision: number | null, source: any, draft: boolean | null }} Theirs The revision is null once it is deleted. */

/** @param {string} game @param {Thing[]} things */
export function storedQuery(game, things) {
  const fields = things.map(({ kind, key }, at) => {
    if (kind === "rules") return `t${at}: games { key revision: rulesRevision source: rules }`;
    const [field, name] = kind === "card" ? ["card", "key"] : ["definition", `kind: ${kind.toUpperCase()}, name`];
    return `t${at}: ${field}(game: ${JSON.stringify(game)}, ${name}: ${JSON.stringify(key)}) { revision source draft }`;
  });
  return `query Theirs { __typename ${fields.join("\n")} }`;
}

/** Each as it is stored now. @param {string} game @param {Thing[]} things @returns {Promise<Theirs[]>} */
export async function storedNow(game, things) {
  const found = await ask(storedQuery(game, things));
  return things.map(({ kind, key }, at) => {
    const stored = [found[`t${at}`]].flat().find((one) => kind !== "rules" || one.key === game);
    const source = stored && kind === "card" ? editable(stored.source) : stored?.source;
    return { kind, key, source, revision: stored?.revision ?? null, draft: stored?.draft ?? null };
  });
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isMap = (value) => value instanceof Object && !Array.isArray(value);
const CLASH = Symbol("both changed it");

/** Both sides' changes to `base`, or else `CLASH`. @param {unknown} base @param {unknown} mine @param {unknown} theirs @returns {unknown} */
function merged(base, mine, theirs) {
  const [was, ours, others] = [base, mine, theirs].map((value) => JSON.stringify(value));
  if (ours === was || ours === others) return theirs;
  if (others === was) return mine;
  if (!isMap(base) || !isMap(mine) || !isMap(theirs)) return CLASH;
  const names = [...new Set([...Object.keys(theirs), ...Object.keys(mine)])];
  const fields = names.map((name) => [name, merged(base[name], mine[name], theirs[name])]);
  return fields.some(([, value]) => value === CLASH) ? CLASH : Object.fromEntries(fields);
}

/** The one card in `text` with their changes too, if the two changed different fields. @param {string} game @param {string} text @param {Theirs} theirs @param {number} revision */
async function mergedCard(game, text, theirs, revision) {
  const base = await cardAt(game, theirs.key, revision);
  // As it would be stored, so that another way of writing a field is no change to it.
  const [mine] = (await ask(PREVIEW, { source: { game, text } })).previewCards;
  const both = base && mine ? merged(editable(base), editable(mine.source), theirs.source) : CLASH;
  return both === CLASH ? null : writeData(both);
}

/** @param {string} label @param {string} text */
const shown = (label, text) => h("pre", { role: "group", "aria-label": label, tabindex: 0 }, text);

/** @param {Thing} thing */
const nameOf = ({ kind, key }) => (kind === "rules" ? "the game's rules" : `the ${kind} “${key}”`);

/**
 * @param {string} game @param {Editor} editor @param {Work} work @param {Thing[]} written What the save would write.
 * @param {(isDraft: boolean | null, savesNow: boolean) => void} onSettled
 */
export async function conflictPanel(game, editor, work, written, onSettled) {
  const { text } = editor;
  /** @param {Thing} thing */
  const basisOf = (thing) => work.now.basis.find((version) => isSame(version, thing))?.revision ?? null;
  /** @type {Theirs[]} */
  const conflicts = [];
  for (let at = 0; at < written.length && conflicts.length < MOST_SETTLED; at += MOST_SETTLED) {
    const stored = await storedNow(game, written.slice(at, at + MOST_SETTLED));
    conflicts.push(...stored.filter((theirs) => theirs.revision !== basisOf(theirs)));
  }
  const kept = conflicts.flatMap((theirs) =>
    theirs.source ? { label: `Their version of ${nameOf(theirs)}`, text: writeData(theirs.source) } : [],
  );
  const [first] = conflicts;
  // Only where the text is one card and nothing else can their card stand in for all of it.
  const isOneCard =
    conflicts.length === 1 &&
    first.kind === "card" &&
    !!first.source &&
    (await readData(text).then(
      (value) => isMap(value) && "name" in value,
      () => false,
    ));
  const revision = isOneCard ? basisOf(first) : null;
  const both = revision === null ? null : await mergedCard(game, text, first, revision).catch(() => null);

  /** @param {string} instead */
  const takeUp = (instead) => {
    work.setAside({ label: "Your text", text: editor.text });
    editor.replace(instead);
    work.learn(conflicts);
    onSettled(first.draft, false);
  };
  const replace = () => {
    for (const theirs of kept) work.setAside(theirs);
    work.learn(conflicts);
    onSettled(first?.draft ?? null, true);
  };
  const causes = conflicts.map((theirs) => {
    if (theirs.revision === null) return `Someone has deleted ${nameOf(theirs)}.`;
    return basisOf(theirs) === null
      ? `Your text would replace ${nameOf(theirs)}, which is already stored.`
      : `Someone has changed ${nameOf(theirs)} since your text was made from it.`;
  });
  const isClash = conflicts.some((theirs) => theirs.kind !== "rules" && basisOf(theirs) === null);
  return panel(
    counted(conflicts.length, "conflict"),
    h("p", "notice error", h("strong", "", "Nothing was saved"), h("span", "", causes.join(" "))),
    isClash && h("p", "muted", "To keep both, give yours another name."),
    h(
      "div",
      "row",
      !!both && button("Merge both", () => takeUp(both), "primary"),
      isOneCard && button("Start from theirs", () => takeUp(kept[0].text)),
      button(kept.length > 0 ? "Replace theirs with mine" : "Save mine all the same", replace),
      button(
        "Go on editing",
        () => {
          onSettled(null, false);
          editor.input.focus();
        },
        "quiet",
      ),
    ),
    kept.map(({ label, text }) => [h("h3", "eyebrow", label), shown(label, text)]),
  );
}

/** @param {Editor} editor @param {Work} work @param {() => void} redraw */
export function setAsidePanel(editor, work, redraw) {
  const items = work.now.setAside.map((kept) => {
    const discard = () => {
      work.set({ setAside: work.now.setAside.filter(({ text }) => text !== kept.text) });
      redraw();
    };
    const swap = () => {
      if (editor.text.trim()) work.setAside({ label: "What was in the editor", text: editor.text });
      editor.replace(kept.text);
      discard();
    };
    const buttons = h("div", "row", button("Put it in the editor", swap), button("Discard it", discard));
    return [h("h3", "eyebrow", kept.label), shown(kept.label, workbookName(kept.text) ?? kept.text), buttons];
  });
  return items.length > 0 && panel("Set aside", items);
}
