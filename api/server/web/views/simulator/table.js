// The board and zones, drawn from the game's rules.

/** @import { GameObject, Player, Rules, State } from "../../core/types.js" */
/** @import { Session } from "./session.js" */
import { button, h, svg } from "../../core/dom.js";
import { entries } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { stackOf, stepsOf } from "./turn.js";
import { piece, playerPiece, rolesOf, seatOf } from "./piece.js";

/** Piles that the user has opened or closed, by player and zone. @type {WeakMap<Session, Map<string, boolean>>} */
const toggledPiles = new WeakMap();

/** Objects in order, with a run of like ones as one. @param {Session} session @param {GameObject[]} objects */
function pieces(session, objects) {
  /** @type {{ first: GameObject, look: string, copies: number }[]} */
  const runs = [];
  for (const object of objects.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))) {
    const isAlone = !object.id.startsWith("#") || (session.question?.max ?? 1) > 1;
    const look = JSON.stringify([{ ...object, id: isAlone && object.id, place: 0 }, rolesOf(session, object.id)]);
    const last = runs.at(-1);
    if (last?.look === look) last.copies++;
    else runs.push({ first: object, look, copies: 1 });
  }
  return runs.map(({ first, copies }) => piece(session, first, copies));
}

/** @param {Session} session @param {NonNullable<Rules["board"]>} board @param {GameObject[]} objects @param {string} [owner] @param {boolean} [isFar] */
function grid(session, { width, height }, objects, owner, isFar) {
  const { question } = session;
  const offered = (!owner || question?.player === owner ? question?.positions : null) ?? [];
  const cells = Array.from({ length: width * height }, (_, at) => {
    // Row 0 is the front, so a far player's own board is drawn bottom up.
    const [x, y] = [at % width, isFar ? height - 1 - Math.floor(at / width) : Math.floor(at / width)];
    const isHere = (/** @type {{ x: number, y: number } | null} */ place) => place?.x === x && place.y === y;
    const space = { class: "space", "aria-label": `Space ${x}, ${y}`, "data-key": `space ${x} ${y}` };
    const here = objects.filter(({ position }) => isHere(position)).map((object) => piece(session, object));
    return h("div", "cell", here, offered.some(isHere) && button("", () => question?.answer({ x, y }), space));
  });
  const label = owner ? `Board of ${owner}` : "Board";
  return h("div", { class: "grid", role: "group", "aria-label": label, "--columns": width }, cells);
}

/** One player's part of the table, from their edge inwards. @param {Session} session @param {State} state @param {Player} player @param {boolean} isFar */
function side(session, state, player, isFar) {
  const { board, zones } = session.game.rules;
  const toggled = toggledPiles.get(session) ?? new Map();
  toggledPiles.set(session, toggled);
  const own = state.objects.filter(
    ({ id, controller, ceased }) => controller === player.id && !ceased && !state.stack.some((item) => item.id === id),
  );
  const all = entries(zones).map(([name, { in_play: isInPlay, seen_by: seenBy }]) => {
    const objects = own.filter(({ zone, position }) => zone === name && !(position && name === board?.zone));
    const key = `${player.id} ${name}`;
    const isMarked = objects.some(({ id }) => rolesOf(session, id).length > 0);
    const isOpenAtFirst =
      objects.length > 0 && (seenBy === "owner" || (seenBy !== "nobody" && pieces(session, objects).length < 3));
    const isOpen = isInPlay
      ? name !== board?.zone || objects.length > 0
      : isMarked || (toggled.get(key) ?? isOpenAtFirst);
    return { name, objects, key, isInPlay, isOpen };
  });
  const piles = all
    .filter(({ isInPlay }) => !isInPlay)
    .map(({ name, objects, key, isOpen }) => {
      const toggle = () => {
        toggled.set(key, !isOpen);
        session.draw();
      };
      const attributes = {
        class: "chip",
        "aria-expanded": isOpen,
        disabled: !objects.length,
        "data-key": `pile ${key}`,
      };
      return button([title(name), " ", h("small", "", objects.length)], toggle, attributes);
    });
  /** @param {(typeof all)[number]} zone */
  const row = ({ name, objects, isInPlay }) =>
    h(
      "div",
      { class: isInPlay ? "zone in-play" : "zone", role: "group", "aria-label": `${title(name)} of ${player.id}` },
      h("span", "eyebrow", title(name)),
      h("div", "pieces", pieces(session, objects)),
    );
  const opened = all.filter(({ isOpen, isInPlay, objects }) => isOpen && !isInPlay && objects.length);
  const parts = [
    h("div", "row spread", playerPiece(session, player), h("div", "chips", piles)),
    opened.length > 0 && h("div", "zones", opened.map(row)),
    ...all.filter(({ isOpen, isInPlay }) => isOpen && isInPlay).map(row),
    !!board?.per_player &&
      grid(
        session,
        board,
        own.filter(({ zone }) => zone === board.zone),
        player.id,
        isFar,
      ),
  ];
  return h("div", `side ${seatOf(session, player.id)}`, isFar ? parts : parts.toReversed());
}

/** @param {Session} session @param {State} state */
export function tableOf(session, state) {
  const { board } = session.game.rules;
  const [near, ...far] = state.players;
  const onBoard = state.objects.filter(({ zone, ceased }) => zone === board?.zone && !ceased);
  const step = state.step === state.phase ? "" : ` · ${title(state.step)}`;
  return [
    ...far.map((player) => side(session, state, player, true)),
    h("p", "divider", `Turn ${state.turn} · ${state.activePlayer} · ${title(state.phase)} phase${step}`),
    stepsOf(session, state),
    stackOf(session, state),
    !!board && !board.per_player && grid(session, board, onBoard),
    side(session, state, near, false),
  ];
}

/** Draws an arrow from the step's source to its target, over a table that is on the page. @param {HTMLElement} table */
export function drawArrow(table) {
  table.querySelector(".arrow")?.remove();
  const [source, target] = [".source", ".target"].map((role) => table.querySelector(role));
  if (!source || !target || source === target) return;
  const frame = table.getBoundingClientRect();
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
  table.append(
    svg("svg", { class: "arrow", "aria-hidden": true }, svg("path", { d, transform }), svg("path", { d, transform })),
  );
}
