// A seat's flat list of moves, as things to pick on the table.

/** @import { Action, Decision, Position } from "../../core/types.js" */
/** @import { Board } from "../simulator/board.js" */
/** @import { Asked } from "../simulator/questions.js" */
import { objectOptions } from "../simulator/asking.js";
import { ONE } from "../simulator/questions.js";
import { asAct } from "../simulator/shorthands.js";

/** @typedef {"pass" | "done" | "back" | { act?: Action, pick?: string, answer?: { objects?: string[], position?: Position } }} Move */
/** @typedef {{ move: Move, text: string }} LegalMove */
/** @typedef {LegalMove & { act: Record<string, any> }} Way One way to take an action. */

/** @param {LegalMove} legal */
const fieldsOf = ({ move }) => (typeof move === "string" ? {} : move);

/** The ways to take each action, one list for each card and ability. @param {LegalMove[]} moves @returns {Way[][]} */
export function actionsAmong(moves) {
  const ways = moves.flatMap((legal) => {
    const action = fieldsOf(legal).act;
    const act = action && asAct(action);
    return act ? { ...legal, act } : [];
  });
  return [...Map.groupBy(ways, ({ act }) => JSON.stringify([act.name, act.object, act.ability ?? 0])).values()];
}

/** A way's words without its arguments. @param {Way} way */
export function titleOf({ text, act }) {
  const given = {
    ", on ": act.position,
    ", at ": act.target ?? act.targets?.[0],
    ", X = ": act.x,
    ", modes ": act.modes,
  };
  return Object.entries(given).reduce(
    (rest, [mark, value]) => (value && rest.includes(mark) ? rest.slice(0, rest.lastIndexOf(mark)) : rest),
    text,
  );
}

/** The way that the user means, asked for one argument at a time. @param {Board} board @param {string} player @param {Way[]} ways */
export async function chooseWay(board, player, ways) {
  const [title, face] = [titleOf(ways[0]), board.faceOf(ways[0].act.object)];
  /**
   * Keeps the ways that agree with the user's answer.
   * @template Value @param {string} what @param {(act: Way["act"]) => Value | undefined} valueOf
   * @param {(values: Value[], asked: Asked) => Promise<Value | undefined>} put
   */
  const narrow = async (what, valueOf, put) => {
    const groups = Map.groupBy(ways, ({ act }) => JSON.stringify(valueOf(act) ?? null));
    const values = [...groups.values()].flatMap(([{ act }]) => valueOf(act) ?? []);
    if (!values.length) return;
    const asked = {
      text: `${title}: choose ${what}`,
      player,
      source: ways[0].act.object,
      ...ONE,
      allowsNone: groups.has("null"),
    };
    ways = groups.get(JSON.stringify((await put(values, asked)) ?? null)) ?? ways;
  };
  /** @template {string | number} Value @param {(value: Value) => string} label @returns {(values: Value[], asked: Asked) => Promise<Value>} */
  const oneOf = (label) => async (values, asked) =>
    (await board.put({ ...asked, options: values.map((value) => ({ label: label(value), value })) }))[0];
  /** @param {(id: string) => Partial<Way["act"]>} aim @returns {(objects: string[], asked: Asked) => Promise<string>} */
  const oneObject = (aim) => async (objects, asked) => {
    const aimedAt = (/** @type {string} */ id) => ({ act: { ...ways[0].act, ...aim(id) } });
    return (await board.put({ ...asked, objects, aimedAt }))[0];
  };

  const listed = face?.text.split("\n").flatMap((line) => /^• *(.+)/.exec(line)?.[1] ?? []) ?? [];
  /** @param {string} modes */
  const modeWords = (modes) =>
    modes
      .split(",")
      .map((mode) => listed[+mode] ?? `Mode ${+mode + 1}`)
      .join(" + ");
  await narrow("its modes", (act) => act.modes?.join() || undefined, oneOf(modeWords));
  if (ways.some(({ act }) => act.x)) await narrow("X", (act) => act.x ?? 0, oneOf(String));
  await narrow(
    "a target",
    (act) => act.target,
    oneObject((target) => ({ target })),
  );
  for (let at = 0; ways.some(({ act }) => act.targets?.length > at); at++)
    await narrow(
      at ? "the next target" : "a target",
      (act) => act.targets?.[at],
      oneObject((id) => ({ targets: ways[0].act.targets?.toSpliced(at, 1, id) })),
    );
  await narrow(
    "a space",
    (act) => act.position,
    (positions, asked) => board.put({ ...asked, positions }),
  );
  return ways[0].move;
}

/**
 * The move with which the user answers a decision.
 * @param {Board} board @param {Pick<Decision, "player" | "prompt" | "source">} decision @param {LegalMove[]} moves
 * @param {number} picked How many objects have been picked for it, which is done one at a time.
 */
export async function chooseAnswer(board, { player, prompt, source }, moves, picked) {
  const asked = { text: picked ? `${prompt} (${picked} so far)` : prompt, player, source, isRequired: true, ...ONE };
  const positions = moves.flatMap((legal) => fieldsOf(legal).answer?.position ?? []);
  if (positions.length === moves.length) {
    const { x, y } = await board.put({ ...asked, positions });
    return moves[positions.findIndex((space) => space.x === x && space.y === y)].move;
  }
  const ids = moves.map((legal) => fieldsOf(legal).pick ?? fieldsOf(legal).answer?.objects?.[0]);
  const objects = ids.filter((id) => id !== undefined);
  const others = moves.flatMap(({ text }, at) => {
    const rest = text.startsWith(prompt) ? text.slice(prompt.length).replace(/^:? /, "") : text;
    return ids[at] ? [] : { label: rest.charAt(0).toUpperCase() + rest.slice(1), value: at };
  });
  const [chosen] = await board.put({ ...asked, objects, options: [...objectOptions(board, objects, true), ...others] });
  return moves[typeof chosen === "number" ? chosen : ids.indexOf(chosen)].move;
}
