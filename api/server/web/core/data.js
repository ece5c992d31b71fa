// Cards, steps and scenarios, between the text that is edited and the values that the API takes.

/** @param {string} text @returns {Promise<unknown>} */
export async function readData(text) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`This is not JSON: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/** @param {unknown} value */
export function writeData(value) {
  return `${JSON.stringify(value, null, 2)}\n`;
}
