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
