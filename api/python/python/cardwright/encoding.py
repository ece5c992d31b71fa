"""A player's view of a game, and their moves, as tables of numbers."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .game import Move
from .results import GameObject, Names, State

Table = NDArray[np.int32]
Row = dict[str, int]

ROW_KINDS = ("game", "player", "object")
COLUMNS = (
    *("kind", "turn", "step", "side", "count", "card", "zone"),
    *("x", "y", "tapped", "damage", "host", "attacking", "blocking"),
)
MOVE_COLUMNS = ("kind", "object", "target", "x", "y", "number")
OTHER_MOVES = ("pass", "answer", "pick", "done", "back")


class Encoder:
    """In every column that names something, 0 is none, and the rest count from 1."""

    def __init__(self, names: Names) -> None:
        self.columns = (
            *COLUMNS,
            *(f"resources.{name}" for name in names["resources"]),
            *(f"stats.{name}" for name in names["stats"]),
        )
        self.move_kinds = (*OTHER_MOVES, *names["actions"])
        self._cards = _numbered(sorted(names["cards"]))
        self._zones, self._steps = _numbered(names["zones"]), _numbered(names["steps"])
        self._kinds, self._move_kinds = _numbered(ROW_KINDS), _numbered(self.move_kinds)

    def rows(self, state: State, player: str) -> tuple[list[Row], dict[str, int]]:
        """The game, the players from this one on, and the objects. Also the number of the row of each id."""
        first = [each["id"] for each in state["players"]].index(player)
        players = state["players"][first:] + state["players"][:first]
        sides = _numbered([each["id"] for each in players])
        # The cards of a hidden pile differ in nothing, so they share a row.
        groups: dict[object, list[GameObject]] = {}
        for each in state["objects"]:
            if not each["ceased"]:
                is_piled = each["hidden"] and not each["faceDown"] and each["position"] is None
                groups.setdefault((each["zone"], each["controller"]) if is_piled else each["id"], []).append(each)
        places = {each["id"]: row for row, each in enumerate(players, 1)}
        places |= {group[0]["id"]: row for row, group in enumerate(groups.values(), 1 + len(players))}

        game = {"turn": state["turn"], "step": self._steps[state["step"]], "side": sides[state["activePlayer"]]}
        rows = [game | {"kind": self._kinds["game"], "count": len(state["stack"])}]
        for seat in players:
            resources = {f"resources.{name}": amount for name, amount in seat["resources"].items()}
            rows.append(resources | {"kind": self._kinds["player"], "side": sides[seat["id"]]})
        rows += [self._object(group[0], sides, places) | {"count": len(group)} for group in groups.values()]
        return rows, places

    def _object(self, shown: GameObject, sides: Mapping[str, int], places: Mapping[str, int]) -> Row:
        return {
            "kind": self._kinds["object"],
            "side": sides[shown["controller"]],
            "card": self._cards.get(shown["card"], 0),
            "zone": self._zones[shown["zone"]],
            "tapped": shown["tapped"],
            "damage": shown["damage"],
            "host": places.get(shown["attachedTo"] or "", 0),
            "attacking": places.get(shown.get("attacking", ""), 0),
            "blocking": places.get(shown.get("blocking", [""])[0], 0),
            **_space(shown["position"]),
            **{f"stats.{name}": amount for name, amount in shown["stats"].items()},
        }

    def move(self, move: Move, places: Mapping[str, int]) -> Row:
        """Its kind, and its first object, target, space and number."""
        if isinstance(move.data, str):
            return {"kind": self._move_kinds.get(move.data, 0)}
        [(kind, fields)] = move.data.items()
        if kind == "pick":
            fields = {"object": fields}
        elif kind == "act":
            [(kind, fields)] = fields.items()
        if kind == "block":
            fields = {"object": fields["blocker"], "target": fields["attacker"]}
        number = _first(fields, "number", "option", "accept", "x", "ability", "modes")
        return {
            "kind": self._move_kinds.get(fields.get("name", kind), 0),
            "object": places.get(_first(fields, "object", "attacker", "objects"), 0),
            "target": places.get(_first(fields, "target", "targets"), 0),
            "number": int(number or 0),
            **_space(fields.get("position")),
        }


def table(rows: Sequence[Row], columns: Sequence[str], height: int) -> Table:
    """The first `height` rows, and zeros below them."""
    filled = np.zeros((height, len(columns)), np.int32)
    if kept := rows[:height]:
        filled[: len(kept)] = [[row.get(column, 0) for column in columns] for row in kept]
    return filled


def _numbered(names: Sequence[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, 1)}


def _space(position: Mapping[str, Any] | None) -> Row:
    return {"x": position["x"] + 1, "y": position["y"] + 1} if position else {}


def _first(fields: Mapping[str, Any], *names: str) -> Any:
    value = next((fields[name] for name in names if name in fields), None)
    return next(iter(value), None) if isinstance(value, list) else value
