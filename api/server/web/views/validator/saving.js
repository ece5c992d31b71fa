// Storing what is in the editor. It needs an editor's key.

/** @import { Finding, Visit } from "../../core/types.js" */
/** @import { Editor } from "../../parts/editor.js" */
/** @import { Version, Work } from "./work.js" */
import { link } from "../../core/address.js";
import { ApiError, ask } from "../../core/api.js";
import { readData } from "../../core/data.js";
import { button, fill, h } from "../../core/dom.js";
import { Task } from "../../core/task.js";
import { counted } from "../../core/words.js";
import { conflictPanel, storedNow } from "./conflicts.js";
import { history } from "./history.js";
import { IMPACT, impactPanel } from "./impact.js";
import { sourceOf } from "./source.js";

const EFFECTS = `published publishedDefinitions drafts report { ok findings { code severity message line sheet cell suggestion } }`;

const IMPORT = `mutation Import($source: CardSource!, $draft: Boolean, $basis: [VersionInput!], $dryRun: Boolean) {
  importCards(source: $source, draft: $draft, expectedRevisions: $basis, dryRun: $dryRun) {
    created updated unchanged definitions written { kind key revision draft }
    ${EFFECTS}
  }
}`;

const UPDATE = `mutation Update($game: String!, $key: String!, $card: JSON!, $draft: Boolean, $revision: Int!) {
  updateCard(game: $game, key: $key, card: $card, draft: $draft, expectedRevision: $revision) {
    card { revision draft }
    ${EFFECTS}
  }
}`;

const TRY_FILE = `mutation TryFile($source: CardSource!, $draft: Boolean) {
  tried: importCards(source: $source, draft: $draft, dryRun: true) { diff { ...Impact } }
}
${IMPACT}`;

const TRY_CARD = `mutation TryCard($game: String!, $key: String!, $card: JSON!, $draft: Boolean) {
  tried: updateCard(game: $game, key: $key, card: $card, draft: $draft, dryRun: true) { diff { ...Impact } }
}
${IMPACT}`;

const MOST_LINKS = 12;

/** @typedef {{ published: number, publishedDefinitions: number, drafts: number, report: { ok: boolean, findings: Finding[] } }} Effects */
/** @typedef {Effects & { said: string, written: (Version & { draft: boolean })[] }} Saved */

/** Who can see what was saved. @param {Effects} effects */
function visibility({ published, publishedDefinitions, drafts }) {
  const definitions = publishedDefinitions > 0 ? ` and ${counted(publishedDefinitions, "definition")}` : "";
  return `Published ${counted(published, "card")}${definitions}${drafts > 0 ? `; kept ${counted(drafts, "draft")}` : ""}.`;
}

/**
 * @param {Visit} visit @param {Editor} editor @param {Work} work
 * @param {{ key: string, draft: boolean } | null} stored The card that is edited. @param {() => void} drawAside
 */
export function savingPanels(visit, editor, work, stored, drawAside) {
  const { game, signal } = visit;
  const box = h("input", { type: "checkbox", checked: work.now.isDraft ?? stored?.draft ?? false });
  const [outcome, past] = [h("div", { class: "stack tight", role: "status" }), h("div")];
  const drawPast = () => fill(past, stored && history(visit, stored.key, editor));
  /** @param {Finding[]} findings */
  const listed = (findings) => editor.list(findings, () => null);

  /** @param {string} text @param {object} more */
  const sendFile = async (text, more) =>
    (await ask(IMPORT, { source: await sourceOf(game.key, text), draft: work.now.isDraft, ...more })).importCards;
  /** @param {string} text @returns {Promise<Saved>} */
  const store = async (text) => {
    const result = await sendFile(text, { basis: work.now.basis });
    const { created, updated, unchanged, definitions, written, report } = result;
    if (!report.ok) throw new ApiError("Mend the errors first.", "INVALID_INPUT", report.findings);
    if (!written.length) return { ...result, said: "All of this is already stored." };
    dispatchEvent(new Event("imported"));
    // Every card in the text was written, so any that were saved from here before are gone from it.
    if (!unchanged) work.set({ basis: work.now.basis.filter(({ kind }) => kind !== "card") });
    const said = `Saved: ${counted(created, "new card")}, ${updated} changed, ${counted(definitions, "definition")}.`;
    return { ...result, said };
  };
  /** @param {string} text @param {Version} version @returns {Promise<Saved>} */
  const update = async (text, { kind, key, revision }) => {
    const variables = { game: game.key, key, revision, draft: work.now.isDraft, card: await readData(text) };
    const { card, ...effects } = (await ask(UPDATE, variables)).updateCard;
    return { ...effects, said: `Saved as revision ${card.revision}.`, written: [{ kind, key, ...card }] };
  };

  /** @param {import("./source.js").Source} source @param {Saved} saved */
  const report = ({ game: home, text }, { said, written, ...effects }) => {
    work.learn(written);
    const areDrafts = written.length > 0 && written.every(({ draft }) => draft);
    box.checked = areDrafts || !!work.now.isDraft;
    // Publishing is decided for one save: it must not overrule a later text that says `draft`.
    work.set({ isDraft: (!stored && box.checked) || null });
    if (stored && work.now.text === text) work.set({ text: null });
    const cards = written.filter(({ kind }) => kind === "card" && !stored).slice(0, MOST_LINKS);
    const links = cards.map(({ key }) => h("a", { href: link(home, "validate", { card: key }) }, key));
    return [
      h("p", "notice good", h("span", "", `${said} ${visibility(effects)}`), links),
      listed(effects.report.findings),
    ];
  };
  /** @param {boolean | null} isDraft The status of the version that the editor now starts from. @param {boolean} savesNow */
  const onSettled = (isDraft, savesNow) => {
    box.checked = work.now.isDraft ?? isDraft ?? box.checked;
    fill(outcome);
    drawAside();
    if (savesNow) void save.run();
  };

  /** If a save that got no reply was stored, the next one builds on it. @param {string} key @param {string} text */
  const catchUp = async (key, text) => {
    const before = await storedNow(game.key, [{ kind: "card", key }]);
    const { report, written } = await sendFile(text, { dryRun: true });
    if (report.ok && !written.length) work.learn(before);
  };

  const save = new Task(signal, async () => {
    const [{ text }, { unanswered }] = [editor, work.now];
    if (stored && unanswered !== null) await catchUp(stored.key, unanswered);
    const source = stored ? { game: game.key, text } : await sourceOf(game.key, text);
    const version = stored && work.now.basis.find(({ key }) => key === stored.key);
    work.set({ unanswered: null });
    fill(outcome);
    saveButton.disabled = box.disabled = true;
    try {
      fill(outcome, report(source, await (version ? update(text, version) : store(text))));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (["OFFLINE", "INTERNAL"].includes(error.code)) work.set({ unanswered: text });
      if (error.code === "CONFLICT" || (version && error.code === "NOT_FOUND")) {
        const written = version ? [version] : (await sendFile(text, { dryRun: true })).written;
        fill(outcome, await conflictPanel(source.game, editor, work, written, onSettled));
      } else if (error.findings.length > 0) {
        fill(outcome, h("p", "notice error", "Nothing was saved. Mend the errors first."), listed(error.findings));
      } else throw error;
    } finally {
      saveButton.disabled = box.disabled = false;
      drawPast();
      // On a phone it is under the editor.
      save.status.scrollIntoView({ block: "nearest" });
      outcome.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
  });
  const tryOut = new Task(signal, async (signal) => {
    const [{ text }, draft] = [editor, work.now.isDraft];
    fill(outcome);
    const asking = stored
      ? ask(TRY_CARD, { game: game.key, key: stored.key, card: (await readData(text)) ?? {}, draft }, signal)
      : ask(TRY_FILE, { source: await sourceOf(game.key, text), draft }, signal);
    const { diff } = (await asking).tried;
    if (!diff) throw new Error("Mend the errors first.");
    const drawn = await impactPanel(diff);
    if (editor.text !== text || saveButton.disabled) return;
    fill(outcome, drawn);
    drawn.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
  const saveButton = button("Save", save.run, "primary");
  box.addEventListener("change", () => work.set({ isDraft: box.checked }));
  editor.input.addEventListener("input", () => [outcome, tryOut.status].forEach((shown) => fill(shown)));
  drawPast();
  return {
    controls: [h("label", "check", box, "As a draft"), button("What changes?", tryOut.run), saveButton],
    outcome: [save.status, tryOut.status, outcome],
    past,
  };
}
