// The address holds the view, as `#/GAME/VIEW?name=value`. The fragment is never sent to the server.

/** @typedef {Record<string, string | number | null | undefined>} Parameters */

/** A link may come from anyone, and a few bytes can unpack to gigabytes. */
const MOST_UNPACKED_BYTES = 4_000_000;

export function here() {
  const [, game = "", view = "", query = ""] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { game: new URLSearchParams(`game=${game}`).get("game") ?? "", view, parameters: new URLSearchParams(query) };
}

/** @param {string} game @param {string} view @param {Parameters} [parameters] */
export function link(game, view, parameters = {}) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, `${value}`])).toString();
  return `#/${encodeURIComponent(game)}/${view}${query && "?"}${query}`;
}

/** Notes the view's new state without drawing it again. @param {string} address @param {boolean} [isStep] Back undoes it. */
export function record(address, isStep = false) {
  if (address === location.hash) return;
  if (isStep) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}

/** @param {Uint8Array} bytes */
export const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

/** Text, compressed to fit in a link. @param {string} text */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return base64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export async function unpack(packed) {
  let size = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(bounded)).text();
  } catch {
    throw new Error("This link is damaged or too large. It may have been cut short when it was copied.");
  }
}
