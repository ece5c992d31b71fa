// The spaces that a card takes in, for each place at which it is aimed, as the engine works them out.

/** @import { Position } from "../../core/types.js" */
/** @import { Board } from "./board.js" */
/** @import { Asked } from "./questions.js" */
import { ask } from "../../core/api.js";

/** @typedef {{ aim: Position, spaces: Position[] }} Area */

const AREAS = `mutation Areas($scenario: Scenario!, $object: String!) {
  simulate(input: $scenario) { areas(object: $object) { aim { x y } atObject isDecided spaces { x y } } }
}`;

/** @param {Position | null | undefined} one @param {Position} other */
export const isSameSpace = (one, other) => one?.x === other.x && one.y === other.y;

/** The areas for the answers to a question, if it is about where a card is aimed. @param {Board} board @param {Asked} asked @returns {Promise<Area[]>} */
export async function areasFor(board, { source, positions, objects = [], isRequired = false }) {
  const aims = positions ?? objects.flatMap((id) => board.objectOf(id)?.position ?? []);
  const situation = source && aims.length > 0 && board.situationOf(source);
  if (!situation) return [];
  // The question can be answered without them, so a failure is not worth a notice.
  const reply = await ask(AREAS, situation, board.lifetime).catch(() => null);
  /** @type {(Area & { atObject: boolean, isDecided: boolean })[]} */
  const areas = reply?.simulate.areas ?? [];
  return areas.filter(
    ({ aim, atObject, isDecided }) =>
      (positions ? !atObject && isDecided === isRequired : atObject) && aims.some((it) => isSameSpace(it, aim)),
  );
}
