// An object or a player on the table.

/** @import { GameObject, Player, StackItem } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { h } from "../../core/dom.js";
import { entries, names } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { COLOURS, costSymbols, symbol } from "../../parts/symbols.js";
import { pick } from "./questions.js";

const MOST_STATS = 3;

/** What an id is to the step or the question on show. @param {Session} session @param {string} id */
export function rolesOf({ step, result, question, selected }, id) {
  const entry = step === null ? undefined : result?.trace[step];
  const roles = {
    source: id === (entry ? entry.source : question?.isRequired && result?.decision?.source),
    target: id === entry?.target,
    pickable: question?.objects?.includes(id),
    picked: question?.objects && question.picked.includes(id),
    selected: id === selected,
  };
  return Object.entries(roles).flatMap(([role, holds]) => (holds ? [role] : []));
}

/** @param {Session} session @param {string} id */
export function seatOf(session, id) {
  return `seat-${(session.state?.players.findIndex((player) => player.id === id) ?? 0) % 4}`;
}

/**
 * A button that shows `looks`, which are terse, and reads out `facts`, which are whole.
 * @param {Session} session @param {string} id @param {string} classes @param {string[]} facts
 * @param {import("../../core/dom.js").Child[]} looks
 */
function pressable(session, id, classes, facts, ...looks) {
  const roles = rolesOf(session, id);
  /** @param {MouseEvent} event */
  const onclick = ({ target }) => {
    const stat = (target instanceof Element && target.closest("[data-stat]")?.getAttribute("data-stat")) || null;
    if (session.question && roles.includes("pickable")) pick(session.question, id);
    else return session.select(session.selected === id && !stat ? null : id, stat);
    session.draw();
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

/** The game's stats that this object has a use for. @param {Session} session @param {GameObject} object */
export function statsOf(session, object) {
  const printed = session.cardOf(object)?.faces[0].stats ?? {};
  const shown = names(session.game.rules.stats).filter(
    (name) => name in object.stats && (object.stats[name] || name in printed),
  );
  return shown.map((name) => ({ name, value: object.stats[name], change: object.stats[name] - Number(printed[name]) }));
}

/** @param {Session} session @param {GameObject} object @param {number} [copies] */
export function piece(session, object, copies = 1) {
  const { id, name, controller, position, tapped, faceDown, damage, counters, keywords, attachedTo } = object;
  const stats = statsOf(session, object).slice(0, MOST_STATS);
  const hasGaps = session.cardOf(object)?.playable === false;
  const notes = [
    ...(hasGaps ? ["Not run in full"] : []),
    ...(object.attacking ? [`attacking ${session.nameOf(object.attacking)}`] : []),
    ...object.blocking.map((attacker) => `blocking ${session.nameOf(attacker)}`),
    ...(damage && !stats.some(({ change }) => change < 0) ? [`${damage} damage`] : []),
    ...Object.entries(counters).map(([counter, count]) => `${count} × ${counter}`),
    ...(attachedTo ? [`on ${session.nameOf(attachedTo)}`] : []),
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
  const canAct =
    session.isLive && !session.question && session.result?.legalActions?.some((legal) => legal.object === id);
  const classes = [
    "piece",
    seatOf(session, controller),
    tapped && "tapped",
    faceDown && "face-down",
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
    session,
    id,
    classes.filter(Boolean).join(" "),
    facts,
    h("span", { class: "piece-name", "data-initials": initials }, h("span", "", name)),
    notes.length > 0 && h("small", "", notes.join(" · ")),
    h("span", "piece-foot", numbers, !position && costSymbols(session.cardOf(object)?.faces[0].cost ?? null)),
    copies > 1 && h("span", "copies", `×${copies}`),
  );
}

/** An ability on the stack. @param {Session} session @param {StackItem} item */
export function abilityPiece(session, { id, name, controller }) {
  const label = `Ability of ${name}`;
  const facts = [label, `${controller} on the stack`];
  return pressable(session, id, `piece ${seatOf(session, controller)}`, facts, h("span", "piece-name", label));
}

/** @param {Session} session @param {Player} player */
export function playerPiece(session, { id, resources, lost }) {
  const pools = entries(session.game.rules.resources).flatMap(([name, { pool }]) => (pool ? [name] : []));
  const held = Object.entries(resources).filter(([name, amount]) => amount || !pools.includes(name));
  const standing = lost ? "lost" : session.state?.activePlayer === id ? "active" : "";
  const facts = [`Player ${id}`, ...(standing ? [standing] : []), ...held.map(([name, amount]) => `${name} ${amount}`)];
  return pressable(
    session,
    id,
    `player ${seatOf(session, id)}`,
    facts,
    h("strong", "", id),
    !!standing && h("small", "", standing),
    held.map(([name, amount]) =>
      h("span", "", h("b", "", amount), " ", COLOURS.has(name) ? symbol(name) : title(name).toLowerCase()),
    ),
  );
}
