"""Games and their cards."""

import json
from collections.abc import Mapping
from os import PathLike
from typing import Any, cast

from . import _native
from .game import Decks, Game
from .results import Names, Report, SearchResult, Simulation, Solution

Path = str | PathLike[str]
#: The fields of a scenario file, or that file's text.
Scenario = Mapping[str, Any] | str
#: A deck list's text, or the number of copies of each card.
Deck = Mapping[str, int] | str


class Library:
    """The starter games, or those of a database, with card files laid over them. It never changes."""

    def __init__(
        self, *files: Path, database: str | None = None, starter_cards: bool = True, max_work: int | None = None
    ) -> None:
        """`files` are card or game files, or folders of them. `max_work` bounds each simulation."""
        self._native = _native.Library(files, database, starter_cards, max_work)

    @property
    def games(self) -> list[str]:
        return self._native.games()

    def names(self, game: str) -> Names:
        """A game's zones, resources, stats, steps, actions and card keys."""
        return cast(Names, json.loads(self._native.names(game)))

    def search(self, query: str, *, game: str | None = None, first: int = 20) -> SearchResult:
        return cast(SearchResult, json.loads(self._native.search(query, game, first)))

    def validate(self, text: str, *, game: str | None = None) -> Report:
        """Checks a card or game file's text as an import would."""
        return cast(Report, json.loads(self._native.validate_text(text, game)))

    def validate_files(self, *files: Path, game: str | None = None) -> Report:
        return cast(Report, json.loads(self._native.validate_files(files, game)))

    def simulate(self, scenario: Scenario, *, viewer: str | None = None, detail: bool = False) -> Simulation:
        """An illegal action is a `status`. Only a scenario that cannot be loaded raises."""
        return cast(Simulation, json.loads(self._native.simulate(_written(scenario), viewer, detail)))

    def solve(self, scenario: Scenario, *, player: str | None = None, budget: int | None = None) -> Solution:
        """The shortest line for a player, by default the active one, that makes `expect` hold within the turn."""
        return cast(Solution, json.loads(self._native.solve(_written(scenario), player, budget)))

    def decks(self, game: str, *decks: Deck, format: str | None = None) -> Decks:
        """One deck for each of the players `p1`, `p2` and so on. With none, each game gets random decks."""
        return Decks(self._native.decks(game, [_listed(deck) for deck in decks], format))

    def start(self, scenario: Scenario, *, trace: bool = False) -> Game:
        """The game after a scenario's own actions."""
        return Game(self._native.start(_written(scenario), trace))

    def load(self, saved: str, *, trace: bool = False) -> Game:
        """The game that `Game.save` wrote."""
        return Game(self._native.load(saved, trace))


def _written(scenario: Scenario) -> str:
    return json.dumps(scenario if isinstance(scenario, str) else dict(scenario))


def _listed(deck: Deck) -> str:
    return deck if isinstance(deck, str) else "\n".join(f"{count} {card}" for card, count in deck.items())
