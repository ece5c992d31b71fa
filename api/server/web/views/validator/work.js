// What an editor has not stored yet. It outlives the view, and a reload.

import { recall, remember } from "../../core/memory.js";

/** @typedef {{ kind: string, key: string, revision: number }} Version A stored thing, as of the revision that last changed it. */
/** @typedef {{ label: string, text: string }} SetAside */

/**
 * @typedef {object} Unsaved
 * @property {string | null} text Null while the editor holds the stored card.
 * @property {boolean | null} isDraft Null unless the box was ticked or unticked: the text, or what is stored, then decides.
 * @property {Version[]} basis What the text was made from. A save may replace these, and nothing else.
 * @property {SetAside[]} setAside Texts that lost their place.
 * @property {string | null} unanswered The text of a save that got no reply, and so may have been stored.
 */

export class Work {
  #name;

  /** @param {string} game @param {string} card The key of the stored card that is edited, if any. */
  constructor(game, card) {
    this.#name = `work ${game} ${card}`;
  }

  /** Read afresh, since a save may end after the view has been opened again. @returns {Readonly<Unsaved>} */
  get now() {
    return {
      text: null,
      isDraft: null,
      basis: [],
      setAside: [],
      unanswered: null,
      ...JSON.parse(recall(this.#name) ?? "{}"),
    };
  }

  /** @param {Partial<Unsaved>} change */
  set(change) {
    remember(this.#name, JSON.stringify({ ...this.now, ...change }));
  }

  /** Each replaces what was known of its thing. One with no revision is stored no longer. @param {{ kind: string, key: string, revision: number | null }[]} versions */
  learn(versions) {
    const others = this.now.basis.filter((old) => !versions.some((version) => isSame(version, old)));
    const stored = versions.flatMap(({ kind, key, revision }) => (revision === null ? [] : { kind, key, revision }));
    this.set({ basis: [...others, ...stored] });
  }

  /** The next text is no edit of the last, so it may replace nothing, and does not inherit a decision to publish. */
  startAfresh() {
    this.set({ basis: [], isDraft: this.now.isDraft || null });
  }

  /** @param {SetAside} kept */
  setAside(kept) {
    this.set({ setAside: [kept, ...this.now.setAside.filter(({ text }) => text !== kept.text)] });
  }
}

/** @param {{ kind: string, key: string }} one @param {{ kind: string, key: string }} other */
export function isSame(one, other) {
  return one.kind === other.kind && one.key === other.key;
}

/** A stored card for the editor. Whether it is a draft is the tick box's to say. @param {object} source */
export function editable(source) {
  return { ...source, draft: undefined };
}
