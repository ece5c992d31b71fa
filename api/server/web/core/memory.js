// What the tab remembers between views and reloads.

/** Stands in where storage is full or forbidden. @type {Map<string, string>} */
const held = new Map();

/** @param {boolean} isLasting */
const storage = (isLasting) => (isLasting ? localStorage : sessionStorage);

/** @param {string} name @param {boolean} [isLasting] Outlives the tab. */
export function recall(name, isLasting = false) {
  try {
    return held.get(name) ?? storage(isLasting).getItem(`cardwright ${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @param {boolean} [isLasting] Outlives the tab. */
export function remember(name, value, isLasting = false) {
  held.set(name, value);
  try {
    storage(isLasting).removeItem(`cardwright ${name}`);
    storage(isLasting).setItem(`cardwright ${name}`, value);
  } catch {
    // It is still held until the page closes.
  }
}

/** Forgets all that the tab holds. */
export function forgetAll() {
  held.clear();
  try {
    for (const name of Object.keys(sessionStorage)) if (name.startsWith("cardwright ")) sessionStorage.removeItem(name);
  } catch {
    // Storage that is forbidden holds nothing.
  }
}

/** Remembers the answer to the latest question of its kind. @param {string} name @param {unknown} question @param {unknown} answer */
export function keepAnswer(name, question, answer) {
  remember(name, JSON.stringify({ question, answer }));
}

/** @param {string} name @param {unknown} question @returns {any} Null unless this is the question that was answered. */
export function keptAnswer(name, question) {
  const kept = JSON.parse(recall(name) ?? "{}");
  return JSON.stringify(kept.question) === JSON.stringify(question) ? kept.answer : null;
}
