"""Search, validate and play cards. Start with `Library`."""

from ._native import VERSION
from .errors import CardwrightError
from .game import Decks, Game, Move
from .library import Library

__version__ = VERSION
__all__ = ["CardwrightError", "Decks", "Game", "Library", "Move"]
