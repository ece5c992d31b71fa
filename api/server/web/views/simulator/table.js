// The board and zones, drawn from the game's rules.

/** @import { GameObject, Player, Position, Rules, State } from "../../core/types.js" */
/** @import { Board } from "./board.js" */
import { button, h } from "../../core/dom.js";
import { entries } from "../../core/rules.js";
import { title } from "../../core/words.js";
import { stackOf, stepsOf } from "./turn.js";
import { isSameSpace } from "./area.js";
import { piece, playerPiece, rolesOf, seatOf, statsOf } from "./piece.js";

/** Piles that the user has opened or closed, by player and zone. @type {WeakMap<Board, Map<string, boolean>>} */
const toggledPiles = new WeakMap();

/** Objects in order, with a run of like ones as one. @param {Board} board @param {GameObject[]} objects @param {boolean} [isInPlay] */
function pieces(board, objects, isInPlay = false) {
  /** @type {{ first: GameObject, look: string, copies: number }[]} */
  const runs = [];
  const inOrder = objects.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
  // In play the order means nothing, so like cards lie together, and those with no stats, such as lands, come last.
  const isPlain = (/** @type {GameObject} */ object) => Number(statsOf(board, object).length === 0);
  if (isInPlay)
    inOrder.sort((a, b) => isPlain(a) - isPlain(b) || a.name.localeCompare(b.name) || +a.tapped - +b.tapped);
  for (const object of inOrder) {
    const isAlone = (board.question?.max ?? 1) > 1;
    const look = JSON.stringify([isAlone ? object.id : board.lookOf(object.id), rolesOf(board, object.id)]);
    const last = runs.at(-1);
    if (last?.look === look) last.copies++;
    else runs.push({ first: object, look, copies: 1 });
  }
  return runs.map(({ first, copies }) => piece(board, first, copies));
}

/** @param {Board} board @param {NonNullable<Rules["board"]>} field @param {GameObject[]} objects @param {string} [owner] @param {boolean} [isFar] */
function grid(board, { width, height }, objects, owner, isFar) {
  const { question } = board;
  const offered = (!owner || question?.player === owner ? question?.positions : null) ?? [];
  // Row 0 is the front, so a far player's own board is drawn bottom up.
  const spaces = Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: isFar ? height - 1 - Math.floor(at / width) : Math.floor(at / width),
  }));
  /** @param {Position | null} aim */
  const showArea = (aim) => {
    const area = question?.areas?.find((it) => isSameSpace(aim, it.aim))?.spaces ?? [];
    for (const [at, cell] of cells.entries()) {
      const isIn = area.some((space) => isSameSpace(space, spaces[at]));
      cell.classList.toggle("in-area", isIn);
    }
  };
  /** @type {Position | null} */
  let touched = null;
  /** With nothing to hover, a first touch shows the area and a second takes it. @param {Position} space */
  const choose = (space) => {
    if (!question?.areas || touched === space || !matchMedia("(hover: none)").matches) return question?.answer(space);
    showArea((touched = space));
  };
  /** @type {HTMLElement[]} */
  const cells = spaces.map((space) => {
    const { x, y } = space;
    const isHere = (/** @type {Position | null} */ place) => isSameSpace(place, space);
    const aiming = { onmouseenter: () => showArea(space), onfocusin: () => showArea(space) };
    const attributes = { class: "space", "aria-label": `Space ${x}, ${y}`, "data-key": `space ${x} ${y}` };
    const here = objects.filter(({ position }) => isHere(position)).map((object) => piece(board, object));
    return h(
      "div",
      { class: "cell", ...aiming },
      here,
      offered.some(isHere) && button("", () => choose(space), attributes),
    );
  });
  const label = owner ? `Board of ${owner}` : "Board";
  return h("div", { class: "grid", role: "group", "aria-label": label, "--columns": width }, cells);
}

/** One player's part of the table, from their edge inwards. @param {Board} board @param {State} state @param {Player} player @param {boolean} isFar */
function side(board, state, player, isFar) {
  const { board: field, zones } = board.game.rules;
  const toggled = toggledPiles.get(board) ?? new Map();
  toggledPiles.set(board, toggled);
  const own = state.objects.filter(
    ({ id, controller, ceased }) => controller === player.id && !ceased && !state.stack.some((item) => item.id === id),
  );
  const all = entries(zones).map(([name, { in_play: isInPlay, seen_by: seenBy }]) => {
    const objects = own.filter(({ zone, position }) => zone === name && !(position && name === field?.zone));
    const key = `${player.id} ${name}`;
    const isMarked = objects.some(({ id }) => rolesOf(board, id).length > 0);
    const isOpenAtFirst =
      objects.some(({ hidden }) => !hidden) &&
      (seenBy === "owner" || (seenBy !== "nobody" && pieces(board, objects).length < 3));
    const isOpen = isInPlay
      ? name !== field?.zone || objects.length > 0
      : isMarked || (toggled.get(key) ?? isOpenAtFirst);
    return { name, objects, key, isInPlay, isOpen };
  });
  const piles = all
    // What is on the stack is drawn between the sides.
    .filter(({ name, objects, isInPlay }) => !isInPlay && (name !== "stack" || objects.length > 0))
    .map(({ name, objects, key, isOpen }) => {
      const toggle = () => {
        toggled.set(key, !isOpen);
        board.draw();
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
      h("div", "pieces", pieces(board, objects, isInPlay)),
    );
  const opened = all.filter(({ isOpen, isInPlay, objects }) => isOpen && !isInPlay && objects.length);
  const parts = [
    h("div", "row spread", playerPiece(board, player), h("div", "chips", piles)),
    opened.length > 0 && h("div", "zones", opened.map(row)),
    ...all.filter(({ isOpen, isInPlay }) => isOpen && isInPlay).map(row),
    !!field?.per_player &&
      grid(
        board,
        field,
        own.filter(({ zone }) => zone === field.zone),
        player.id,
        isFar,
      ),
  ];
  return h("div", `side ${seatOf(board, player.id)}`, isFar ? parts : parts.toReversed());
}

/** @param {Board} board @param {State} state */
export function tableOf(board, state) {
  const { board: field } = board.game.rules;
  const near = state.players.find(({ id }) => id === board.viewer) ?? state.players[0];
  const far = state.players.filter((player) => player !== near);
  const onBoard = state.objects.filter(({ zone, ceased }) => zone === field?.zone && !ceased);
  const phaseText = new Map(entries(board.game.rules.phases)).get(state.phase)?.text;
  const step = state.step === state.phase ? "" : ` · ${title(state.step)}`;
  return [
    ...far.map((player) => side(board, state, player, true)),
    h(
      "p",
      "divider",
      `Turn ${state.turn} · ${state.activePlayer} · ${title(phaseText ?? `${state.phase} phase`)}${step}`,
    ),
    stepsOf(board, state),
    stackOf(board, state),
    !!field && !field.per_player && grid(board, field, onBoard),
    side(board, state, near, false),
  ];
}

/** Moves the focus and the screen to what a redraw has brought. @param {Board} board @param {HTMLElement} table @param {HTMLElement} notice */
export function follower(board, table, notice) {
  /** @type {unknown} */
  let askedBefore = null;
  let selectedBefore = board.selected;
  /** @param {boolean} hadFocus Whether the focus was in the view before the redraw. */
  return (hadFocus) => {
    const { question, selected } = board;
    if (hadFocus && question && question !== askedBefore) {
      /** @type {HTMLElement | null} */ (question.positions ? table.querySelector(".space") : notice)?.focus();
    } else if (hadFocus && document.activeElement === document.body) notice.focus({ preventScroll: true });
    if (question?.positions && question !== askedBefore)
      table.querySelector(".grid:has(.space)")?.scrollIntoView({ block: "nearest" });
    if (selected !== selectedBefore) table.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
    [askedBefore, selectedBefore] = [question, selected];
  };
}
