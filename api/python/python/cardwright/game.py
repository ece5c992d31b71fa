"""A game in progress."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex, cast

from . import _native
from .errors import CardwrightError
from .results import View


@dataclass(frozen=True)
class Move:
    """An action, passing, or an answer to a decision."""

    text: str
    #: As JSON has it, such as `"pass"` or `{"act": {"play": {"object": "#7"}}}`.
    data: Mapping[str, Any] | str


class Game:
    """It comes from `Decks.deal`, `Library.start` or `Library.load`."""

    def __init__(self, native: _native.Game) -> None:
        self._native = native
        #: Their ids, in turn order.
        self.players = tuple(native.players())

    @property
    def to_move(self) -> str | None:
        """None once the game is over."""
        return self._player(self._native.to_move())

    @property
    def is_over(self) -> bool:
        return self._native.to_move() is None

    @property
    def winner(self) -> str | None:
        """None in a draw, and while the game goes on."""
        return self._player(self._native.winner())

    @property
    def turn(self) -> int:
        return self._native.turn()

    @property
    def move_count(self) -> int:
        """The length of `moves()`, without the cost of wording them."""
        return self._native.move_count()

    @property
    def lists_every_move(self) -> bool:
        """False if one action or decision had too many ways to list. `step` still takes those left out."""
        return self._native.lists_every_move()

    def moves(self) -> list[Move]:
        """The legal moves of the player who is to move."""
        return [Move(text, data) for text, data in zip(*json.loads(self._native.moves()), strict=True)]

    def step(self, move: SupportsIndex | Move | Mapping[str, Any] | str) -> None:
        """Makes a move: one of `moves()`, its index or its `data`. An illegal one raises, and changes nothing."""
        if isinstance(move, Move):
            move = move.data
        if isinstance(move, str | Mapping):
            self._native.step(json.dumps(move if isinstance(move, str) else dict(move)))
        elif 0 <= (index := move.__index__()) < self._native.move_count():
            self._native.step_nth(index)
        else:
            raise CardwrightError(f"there is no move {index}, of {self.move_count}", "INVALID_INPUT")

    def fork(self) -> Self:
        """A copy that goes its own way."""
        return type(self)(self._native.fork())

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    def position_hash(self) -> int:
        """Equal for equal positions of one game. It takes in hidden cards, and may differ between versions."""
        return self._native.hash()

    def view(self, player: str | None = None) -> View:
        """The game as a player sees it, or with none all of it."""
        return cast(View, json.loads(self._native.view(player)))

    def redeal(self, player: str, seed: int) -> None:
        """Deals the hidden cards again, in agreement with all that this player has seen."""
        self._native.redeal(player, seed)

    def best_moves(self, *, budget: int | None = None, seed: int = 0) -> list[tuple[Move, float]]:
        """Moves with their values from -1 to 1, best first, by a search that sees only what the mover may."""
        rated = json.loads(self._native.best_moves(budget, seed))
        return [(Move(each["text"], each["move"]), each["value"]) for each in rated]

    def save(self) -> str:
        """JSON for `Library.load`. It shows every hidden card."""
        return self._native.save()

    def to_scenario(self) -> dict[str, Any]:
        """A scenario that replays to this position."""
        return cast(dict[str, Any], json.loads(self._native.to_scenario()))

    def _player(self, seat: int | None) -> str | None:
        return None if seat is None else self.players[seat]


class Decks:
    """Decks that have been read and checked. It comes from `Library.decks`."""

    def __init__(self, native: _native.Decks) -> None:
        self._native = native
        #: The deck rules that they break. They can still be played.
        self.warnings = native.warnings()

    def deal(self, seed: int = 0, *, trace: bool = False) -> Game:
        """A new game. The seed decides the shuffles, and who goes first."""
        return Game(self._native.deal(seed, trace))
