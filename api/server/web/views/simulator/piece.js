// An object or a player on the table.

/** @import { GameObject, Player, StackItem } from "../../core/types.js" */
/** @import { Board } from "./board.js" */
import { h } from "../../core/dom.js";
import { entries, names } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { COLOURS, costSymbols, symbol } from "../../parts/symbols.js";
import { pick } from "./questions.js";

const MOST_STATS = 3;

/** What an id is to the step or the question on show. @param {Board} board @param {string} id */
export function rolesOf({ spotlight, question, selected }, id) {
  const roles = {
    source: id === spotlight.source,
    target: id === spotlight.target,
    pickable: question?.objects?.includes(id),
    picked: question?.objects && question.picked.includes(id),
    selected: id === selected,
  };
  return Object.entries(roles).flatMap(([role, holds]) => (holds ? [role] : []));
}

/** @param {Board} board @param {string} id */
export function seatOf(board, id) {
  return `seat-${(board.state?.players.findIndex((player) => player.id === id) ?? 0) % 4}`;
}

/**
 * A button that shows `looks`, which are terse, and reads out `facts`, which are whole.
 * @param {Board} board @param {string} id @param {string} classes @param {string[]} facts
 * @param {import("../../core/dom.js").Child[]} looks
 */
function pressable(board, id, classes, facts, ...looks) {
  const roles = rolesOf(board, id);
  /** @param {MouseEvent} event */
  const onclick = ({ target }) => {
    const stat = (target instanceof Element && target.closest("[data-stat]")?.getAttribute("data-stat")) || null;
    if (board.question && roles.includes("pickable")) pick(board.question, id);
    else if (board.question?.aimedAt) return board.refuse(id);
    else return board.select(board.selected === id && !stat ? null : id, stat);
    board.draw();
  };
  const label = [...facts, ...roles].join(", ");
  const attributes = {
    type: "button",
    class: [classes, ...roles].join(" "),
    title: facts[0],
    "data-key": `piece ${id}`,
    "data-id": id,
    onclick,
  };
  return h(
    "button",
    attributes,
    h("span", "unseen", label),
    h("span", { class: "looks", "aria-hidden": true }, ...looks),
  );
}

/** The game's stats that this object has a use for. @param {Board} board @param {GameObject} object */
export function statsOf(board, object) {
  const printed = board.cardOf(object)?.faces[0].stats ?? {};
  const shown = names(board.game.rules.stats).filter(
    (name) => name in object.stats && (object.stats[name] || name in printed),
  );
  return shown.map((name) => ({ name, value: object.stats[name], change: object.stats[name] - Number(printed[name]) }));
}

/** @param {Board} board @param {GameObject} object @param {number} [copies] */
export function piece(board, object, copies = 1) {
  const name = object.hidden ? board.nameOf(object.id) : object.name;
  const { id, controller, position, tapped, faceDown, damage, counters, keywords, attachedTo } = object;
  const stats = statsOf(board, object).slice(0, MOST_STATS);
  const hasGaps = board.hasGaps(id);
  const notes = [
    ...(hasGaps ? ["Not run in full"] : []),
    ...(object.attacking ? [`attacking ${board.nameOf(object.attacking)}`] : []),
    ...object.blocking.map((attacker) => `blocking ${board.nameOf(attacker)}`),
    ...(damage && !stats.some(({ change }) => change < 0) ? [`${damage} damage`] : []),
    ...Object.entries(counters).map(([counter, count]) => `${count} × ${counter}`),
    ...(attachedTo ? [`on ${board.nameOf(attachedTo)}`] : []),
    ...keywords.map(title),
  ];
  const states = [
    ...(tapped ? ["tapped"] : []),
    ...(faceDown ? ["face down"] : []),
    ...(copies > 1 ? [`${copies} copies`] : []),
  ];
  const where = position ? `at ${position.x}, ${position.y}` : `in ${object.zone}`;
  const facts = [
    name,
    `${controller} ${where}`,
    ...stats.map((stat) => `${stat.name} ${stat.value}`),
    ...states,
    ...notes,
  ];
  const canAct = !board.question && board.offers.some((offer) => offer.object === id);
  const classes = [
    "piece",
    seatOf(board, controller),
    tapped && "tapped",
    (faceDown || object.hidden) && "face-down",
    canAct && "ready",
    hasGaps && "has-gaps",
    (object.attacking || object.blocking.length > 0) && "fighting",
  ];
  const initials = name
    .split(/\s+/)
    .map((word) => [...word][0])
    .slice(0, 3)
    .join("");
  const numbers = stats.map(({ name, value, change }) =>
    h(
      "b",
      {
        "data-stat": name,
        title: `${title(name)}: click for why`,
        class: change > 0 ? "raised" : change < 0 ? "lowered" : null,
      },
      value,
    ),
  );
  return pressable(
    board,
    id,
    classes.filter(Boolean).join(" "),
    facts,
    h("span", { class: "piece-name", "data-initials": initials }, h("span", "", name)),
    notes.length > 0 && h("small", "", notes.join(" · ")),
    h("span", "piece-foot", numbers, !position && costSymbols(board.cardOf(object)?.faces[0].cost ?? null)),
    copies > 1 && h("span", "copies", `×${copies}`),
  );
}

/** An ability on the stack. @param {Board} board @param {StackItem} item */
export function abilityPiece(board, { id, name, controller }) {
  const label = `Ability of ${name}`;
  const facts = [label, `${controller} on the stack`];
  return pressable(board, id, `piece ${seatOf(board, controller)}`, facts, h("span", "piece-name", label));
}

/** @param {Board} board @param {Player} player */
export function playerPiece(board, { id, resources, lost }) {
  const pools = entries(board.game.rules.resources).flatMap(([name, { pool }]) => (pool ? [name] : []));
  const held = Object.entries(resources).filter(([name, amount]) => amount || !pools.includes(name));
  const standing = lost ? "lost" : board.state?.activePlayer === id ? "active" : "";
  const facts = [`Player ${id}`, ...(standing ? [standing] : []), ...held.map(([name, amount]) => `${name} ${amount}`)];
  return pressable(
    board,
    id,
    `player ${seatOf(board, id)}`,
    facts,
    h("strong", "", id, id === board.viewer && " (you)"),
    !!standing && h("small", "", standing),
    held.map(([name, amount]) =>
      h("span", "", h("b", "", amount), " ", COLOURS.has(name) ? symbol(name) : title(name).toLowerCase()),
    ),
  );
}
