// The spaces that a card aimed at one space takes in. Its generated text says so in the words of the game's own terms.

/** @import { Face, Position } from "../../core/types.js" */

/** @typedef {(aim: Position, space: Position) => boolean} Area */

/** Each wording, and whether a space that is so far from the aim is in it. @type {[RegExp, (dx: number, dy: number, width: number, height: number) => boolean][]} */
const SHAPES = [
  [/(\d+)x(\d+) area from target space/, (dx, dy, width, height) => dx >= 0 && dx < width && dy >= 0 && dy < height],
  [
    /(\d+)x(\d+) area around target space/,
    (dx, dy, width, height) => 2 * Math.abs(dx) < width && 2 * Math.abs(dy) < height,
  ],
  [/near target space/, (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)) === 1],
  [/target space's row/, (_, dy) => dy === 0],
  [/target space's column/, (dx) => dx === 0],
  [/target space and on the spaces above and below/, (dx, dy) => dx === 0 && Math.abs(dy) <= 1],
];

/** @param {Face | undefined} face @returns {Area | undefined} */
export function areaOf(face) {
  const shapes = SHAPES.flatMap(([wording, holds]) => {
    const found = wording.exec(face?.generatedText ?? "");
    return found ? { holds, width: Number(found[1]), height: Number(found[2]) } : [];
  });
  if (!shapes.length) return undefined;
  return (aim, { x, y }) => shapes.some(({ holds, width, height }) => holds(x - aim.x, y - aim.y, width, height));
}

/** The space that a unit is played on is where it will stand, and no aim. @param {Face | undefined} face */
export function areaOfPlay(face) {
  return face && Object.keys(face.stats).length === 0 ? areaOf(face) : undefined;
}
