import random

from client import ask

START = 'mutation { startGame(deal: {game: "duelyst"}) { checkpoint seats { player key } } }'
MOVE = """mutation($checkpoint: String!, $seat: String!, $move: JSON) {
  makeMove(checkpoint: $checkpoint, seat: $seat, move: $move) { checkpoint toMove moves { move text } trace { text } }
}"""

game = ask(START)["startGame"]
keys = {seat["player"]: seat["key"] for seat in game["seats"]}
checkpoint, player, move = game["checkpoint"], "p1", None
for _ in range(6):
    view = ask(MOVE, checkpoint=checkpoint, seat=keys[player], move=move)["makeMove"]
    if move:
        print(f"{player} sees:", *(entry["text"] for entry in view["trace"]))
    checkpoint, player = view["checkpoint"], view["toMove"]
    # A seat that is not to move has no moves, and the next one begins by looking.
    move = random.choice(view["moves"])["move"] if view["moves"] else None
