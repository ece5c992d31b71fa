"""Plays whole random games of Magic from Python, in Cardwright and in phase-python, with the same decks.

It runs in an environment that has both packages; docs/performance.md has the method.
"""

import argparse
import json
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cardwright
import phase  # type: ignore[import-not-found, unused-ignore]  # Only the benchmark installs it.

#: Starter cards with no text: cost, subtype, power and toughness.
CREATURES = {
    "Grizzly Bears": ("{1}{G}", "Bear", 2, 2),
    "Elvish Warrior": ("{G}{G}", "Elf", 2, 3),
    "Craw Wurm": ("{4}{G}{G}", "Wurm", 6, 4),
    "Goblin Piker": ("{1}{R}", "Goblin", 2, 1),
    "Gray Ogre": ("{2}{R}", "Ogre", 2, 2),
    "Hill Giant": ("{3}{R}", "Giant", 3, 3),
}
LANDS = {"Forest": "G", "Mountain": "R"}
DECKS = [
    {land: 24} | {name: 12 for name, (cost, *_) in CREATURES.items() if colour in cost}
    for land, colour in LANDS.items()
]
MOST_MOVES = 100_000


@dataclass
class Played:
    turns: int
    moves: int


def in_cardwright() -> Callable[[int], Played]:
    decks = cardwright.Library().decks("mtg", *DECKS)

    def play(seed: int) -> Played:
        game, dice = decks.deal(seed), random.Random(seed)
        for moves in range(MOST_MOVES):
            if game.is_over:
                return Played(game.turn, moves)
            game.step(dice.randrange(game.move_count))
        raise SystemExit(f"Cardwright's game {seed} did not end")

    return play


def phase_cards() -> str:
    """The same cards, as phase-python builds them from MTGJSON's fields."""

    def face(name: str, **fields: Any) -> Any:
        common = {"name": name, "layout": "normal", "identifiers": {}, "supertypes": [], "colors": []}
        return phase.build_oracle_face(common | fields, None)

    faces = [
        face(name, types=["Land"], supertypes=["Basic"], subtypes=[name], colorIdentity=[colour], manaValue=0)
        for name, colour in LANDS.items()
    ]
    for name, (cost, subtype, power, toughness) in CREATURES.items():
        value = sum(int(symbol) if symbol.isdigit() else 1 for symbol in cost[1:-1].split("}{"))
        stats = {"power": str(power), "toughness": str(toughness), "colors": [cost[-2]], "colorIdentity": [cost[-2]]}
        faces.append(face(name, types=["Creature"], subtypes=[subtype], manaCost=cost, manaValue=value, **stats))
    return json.dumps({each["name"].lower(): each for each in faces})


def in_phase() -> Callable[[int], Played]:
    engine = phase.Engine.from_json(phase_cards())
    decks = [[name for name, count in deck.items() for _ in range(count)] for deck in DECKS]

    def play(seed: int) -> Played:
        game, dice = engine.new_game(decks[0], decks[1], seed=seed, first_player=seed % 2), random.Random(seed)
        for moves in range(MOST_MOVES):
            waiting = game.waiting_for()
            if waiting["type"] == "GameOver":
                return Played(game.turn, moves)
            if waiting["type"] == "MulliganDecision":
                # Cardwright's players keep their hands too.
                player = waiting["data"]["pending"][0]["player"]
                action = next(action for action in game.actions() if "Keep" in json.dumps(action.data))
            else:
                player, action = waiting["data"]["player"], dice.choice(game.actions())
            game.apply(player, action, fast_forward=True)
        raise SystemExit(f"phase-python's game {seed} did not end")

    return play


def rate(name: str, play: Callable[[int], Played], seconds: float) -> float:
    """Plays seeds from 0 until that much CPU time is spent, and gives the games in a CPU second."""
    games: list[Played] = []
    started = time.process_time()
    while (spent := time.process_time() - started) < seconds:
        games.append(play(len(games)))
    turns, moves = sum(game.turns for game in games) / len(games), sum(game.moves for game in games) / len(games)
    print(f"  {name}: {len(games) / spent:.2f} games a CPU second; {len(games)} games", end="")
    print(f" of {turns:.0f} turns and {moves:.0f} moves on average")
    return len(games) / spent


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="CPU time for each engine")
    seconds = max(parser.parse_args().seconds, 0.01)
    ratio = rate("Cardwright", in_cardwright(), seconds) / rate("phase-python", in_phase(), seconds)
    print(f"{ratio:.1f} x the games of phase-python")
