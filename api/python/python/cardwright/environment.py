"""A PettingZoo environment. It needs the `pettingzoo` extra."""

import random
import warnings
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv

from .encoding import MOVE_COLUMNS, Encoder, table
from .library import Deck, Library

Observation = dict[str, NDArray[Any]]


class CardGameEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An action is the index of a legal move. A win gives 1, a loss -1, and anything else 0."""

    metadata = {"name": "cardwright_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        library: Library,
        game: str,
        *decks: Deck,
        format: str | None = None,
        last_turn: int = 200,
        max_steps: int = 20_000,
        max_moves: int = 1024,
        max_rows: int = 256,
    ) -> None:
        """A game is truncated after `last_turn`, or after `max_steps` moves."""
        if min(last_turn, max_steps, max_moves, max_rows) < 1:
            raise ValueError("last_turn, max_steps, max_moves and max_rows must be at least 1")
        self._decks, self._seeds = library.decks(game, *decks, format=format), random.Random()
        self._last_turn, self._max_steps, self._max_moves, self._max_rows = last_turn, max_steps, max_moves, max_rows
        self.encoder = Encoder(library.names(game))
        #: The game under way. It shows every hidden card.
        self.game = self._decks.deal()
        self.possible_agents = sorted(self.game.players)
        self.action_spaces = {agent: spaces.Discrete(max_moves) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def _new_observation_space(self) -> spaces.Space[Any]:
        bounds = np.iinfo(np.int32)
        return spaces.Dict(
            observation=spaces.Box(bounds.min, bounds.max, (self._max_rows, len(self.encoder.columns)), np.int32),
            moves=spaces.Box(bounds.min, bounds.max, (self._max_moves, len(MOVE_COLUMNS)), np.int32),
            action_mask=spaces.Box(0, 1, (self._max_moves,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game, self._steps = self._decks.deal(self._seeds.getrandbits(63)), 0
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._take_stock()

    def observe(self, agent: str) -> Observation:
        rows, places = self.encoder.rows(self.game.view(agent)["state"], agent)
        moves = self.game.moves() if self.game.to_move == agent else []
        if len(rows) > self._max_rows or len(moves) > self._max_moves or not self.game.lists_every_move:
            warnings.warn("some objects or moves are left out; see max_rows and max_moves", stacklevel=2)
        return {
            "observation": table(rows, self.encoder.columns, self._max_rows),
            "moves": table([self.encoder.move(move, places) for move in moves], MOVE_COLUMNS, self._max_moves),
            "action_mask": (np.arange(self._max_moves) < len(moves)).astype(np.int8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask forbids raises, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, and must move")
        self.game.step(action)
        self._steps += 1
        self._cumulative_rewards[agent] = 0.0
        self._take_stock()

    def _take_stock(self) -> None:
        is_over, winner = self.game.is_over, self.game.winner
        is_long = self.game.turn > self._last_turn or self._steps >= self._max_steps
        self.terminations = dict.fromkeys(self.agents, is_over)
        self.truncations = dict.fromkeys(self.agents, is_long and not is_over)
        self.rewards = {agent: 0.0 if winner is None else 1.0 if agent == winner else -1.0 for agent in self.agents}
        self._accumulate_rewards()
        self.agent_selection = self.game.to_move or self.agents[0]
