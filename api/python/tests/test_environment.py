"""The PettingZoo environment."""

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cardwright import CardwrightError, Library
from cardwright.environment import CardGameEnv

DECK = {"Mountain": 20, "Goblin Piker": 20, "Lightning Bolt": 20}


# It advises on style too, such as calling agents `player_0`.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("name", ["mtg", "duelyst", "azurlane"])
def test_it_passes_the_api_test(library: Library, name: str) -> None:
    api_test(CardGameEnv(library, name, last_turn=4), num_cycles=100)


def test_a_seed_decides_the_game(library: Library) -> None:
    seed_test(lambda: CardGameEnv(library, "azurlane", last_turn=3), num_cycles=20)


def test_the_winner_is_rewarded_and_the_mask_has_just_the_legal_moves(library: Library) -> None:
    env, dice, rewards = CardGameEnv(library, "mtg", DECK, DECK), np.random.default_rng(0), {}
    env.reset(seed=0)
    with pytest.raises(CardwrightError):
        env.step(env.game.move_count)
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, _, _ = env.last()
        assert seen["action_mask"].sum() == np.count_nonzero(seen["moves"][:, 0]) == env.game.move_count
        env.step(None if terminated else dice.choice(np.flatnonzero(seen["action_mask"])))
    assert rewards.pop(env.game.winner) == 1 and list(rewards.values()) == [-1]


def test_an_observation_tells_nothing_of_hidden_cards(library: Library) -> None:
    env = CardGameEnv(library, "mtg", DECK, DECK)
    env.reset(seed=1)
    own, other = env.observe("p1")["observation"], env.observe("p2")["observation"]
    env.game.redeal("p1", 4)
    assert np.array_equal(env.observe("p1")["observation"], own)
    assert not np.array_equal(env.observe("p2")["observation"], other)


def test_what_does_not_fit_is_warned_of(library: Library) -> None:
    env = CardGameEnv(library, "duelyst", max_moves=2)
    env.reset(seed=0)
    with pytest.warns(UserWarning, match="left out"):
        assert env.last()[0]["action_mask"].tolist() == [1, 1]
