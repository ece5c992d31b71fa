// Arrows over the table: who attacks, blocks or targets whom.

/** @import { Board } from "./board.js" */
import { svg } from "../../core/dom.js";

const MOST_ARROWS = 60;

/** @typedef {{ kind: "acts" | "attacks" | "blocks" | "targets", from: string, to: string }} Link */

/** @param {Board} board @returns {Link[]} */
export function linksOf({ state, spotlight: { source, target } }) {
  /** @param {Link["kind"]} kind @param {string | null | undefined} from @param {(string | null | undefined)[]} ends */
  const links = (kind, from, ends) => ends.flatMap((to) => (from && to && to !== from ? { kind, from, to } : []));
  const blocks = state?.objects.flatMap(({ id, blocking }) => links("blocks", id, blocking)) ?? [];
  const unblocked =
    state?.objects.filter(({ id, attacking }) => attacking && !blocks.some(({ to }) => to === id)) ?? [];
  return [
    ...links("acts", source, [target]),
    ...(state?.stack.flatMap(({ id, targets }) => links("targets", id, targets)) ?? []),
    ...blocks,
    ...unblocked.flatMap(({ id, attacking }) => links("attacks", id, [attacking])),
  ].slice(0, MOST_ARROWS);
}

/** @param {DOMRect} frame @param {Element} source @param {Element} target @param {string} kind */
function arrow(frame, source, target, kind) {
  const [from, to] = [source, target].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2 - frame.x, y: y + height / 2 - frame.y, width, height };
  });
  const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
  // From inside one piece to the other's edge, so that their words stay readable.
  const [leaves, arrives] = [from, to].map(({ width, height }) =>
    Math.min(width / Math.abs(Math.cos(angle)), height / Math.abs(Math.sin(angle))),
  );
  const [start, end] = [0.35 * leaves, length - 0.5 * arrives];
  const d = `M${start} 0H${end}M${end - 8} -7L${end} 0L${end - 8} 7`;
  const transform = `translate(${from.x} ${from.y}) rotate(${(angle * 180) / Math.PI})`;
  return svg("g", { class: kind, transform }, svg("path", { d }), svg("path", { d }));
}

/** Keeps the arrows in place as a table changes its size. @param {Board} board @param {HTMLElement} table @returns {() => void} Draws them anew. */
export function arrowsOver(board, table) {
  const draw = () => {
    table.querySelector(".arrows")?.remove();
    const frame = table.getBoundingClientRect();
    const arrows = linksOf(board).flatMap(({ kind, from, to }) => {
      const [source, target] = [from, to].map((id) => table.querySelector(`[data-id="${CSS.escape(id)}"]`));
      return source && target && frame.width ? arrow(frame, source, target, kind) : [];
    });
    if (arrows.length > 0) table.append(svg("svg", { class: "arrows", "aria-hidden": true }, arrows));
  };
  addEventListener("resize", draw, { signal: board.lifetime });
  return draw;
}
