"""Holding a game."""

import copy
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardwright import CardwrightError, Game, Library

GREEN, RED = {"Forest": 24, "Grizzly Bears": 36}, "24 Mountain\n36 Goblin Piker"


def play(game: Game, most: int) -> Game:
    dice = random.Random(1)
    for _ in range(most):
        if game.is_over:
            break
        game.step(dice.randrange(game.move_count))
    return game


def test_a_random_game_ends_and_replays(library: Library) -> None:
    decks = library.decks("mtg", GREEN, RED)
    game = play(decks.deal(3), 10_000)
    assert game.winner in ("p1", "p2") and game.to_move is None and game.moves() == []
    assert library.simulate(game.to_scenario())["winner"] == game.winner
    assert decks.warnings, "36 copies break the deck rules"


@pytest.mark.parametrize("name", ["mtg", "duelyst", "azurlane"])
def test_forks_and_saved_games_go_the_same_way(library: Library, name: str) -> None:
    game = play(library.decks(name).deal(5), 12)
    start = game.position_hash()
    with ThreadPoolExecutor() as pool:
        others = list(pool.map(play, [game.fork(), copy.deepcopy(game), library.load(game.save())], [12] * 3))
    assert game.position_hash() == start
    assert [other.view()["state"] for other in others] == [play(game, 12).view()["state"]] * 3
    assert game.position_hash() != start


def test_a_redeal_changes_only_what_the_player_cannot_see(library: Library) -> None:
    game = library.decks("mtg", GREEN, RED).deal(0)
    seen, truth = game.view("p1")["state"], game.view()["state"]
    assert "Goblin Piker" not in str(seen)
    game.redeal("p1", 9)
    assert game.view("p1")["state"] == seen and game.view()["state"] != truth


def test_a_move_is_given_in_any_form_and_an_illegal_one_changes_nothing(library: Library) -> None:
    game = library.decks("duelyst").deal(2, trace=True)
    start, forks, move = game.position_hash(), [game.fork() for _ in range(3)], game.moves()[-1]
    for fork, form in zip(forks, (game.move_count - 1, move, move.data)):
        fork.step(form)
    assert len({fork.position_hash() for fork in forks} - {start}) == 1
    assert len(forks[0].view()["trace"]) > len(game.view()["trace"])
    for wrong in -1, game.move_count, "fold", {"act": {"play": {"object": "nothing"}}}:
        with pytest.raises(CardwrightError):
            game.step(wrong)
    assert game.position_hash() == start
    with pytest.raises(CardwrightError, match="unknown player"):
        game.view("p9")
    with pytest.raises(CardwrightError, match="not a saved game"):
        library.load("{}")
    with pytest.raises(CardwrightError, match="deck 2"):
        library.decks("mtg", GREEN, {"Mountin": 60})
