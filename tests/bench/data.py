"""The cards, queries and scenarios that are measured. Whatever is random is seeded."""

import gzip
import json
import random
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from measure import Json

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
#: The size of the bulk file for which `searches.jsonl` gives counts.
COUNTED_ROWS = 29_053
SAMPLE = 200


def read(path: Path) -> list[Json]:
    """A JSON array or JSON Lines, gzipped or not."""
    text = (gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()).decode("utf-8-sig")
    if text.lstrip().startswith("["):
        return list(json.loads(text))
    return [json.loads(line) for line in text.split("\n") if line.strip()]


def write(path: Path, rows: Iterable[Json]) -> Path:
    with path.open("w") as file:
        file.writelines(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    return path


def flat(row: Json) -> Json:
    """A Scryfall card as the peers store it."""

    def joined(field: str) -> str:
        return " // ".join(face.get(field, "") for face in row.get("card_faces", [row]))

    return {
        "key": row["id"],
        "name": row["name"],
        "text": joined("oracle_text"),
        "typeLine": joined("type_line"),
        "cost": joined("mana_cost"),
        "rarity": row.get("rarity"),
        "manaValue": row.get("cmc", 0),
        "set": row.get("set"),
    }


def tenfold(rows: list[Json]) -> Iterator[Json]:
    """Each card and nine copies, under other names and ids."""
    yield from rows
    for word in ("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Oak", "Yew"):
        for row in rows:
            copy = row | {"name": " // ".join(f"{name} {word}" for name in row["name"].split(" // "))}
            if "card_faces" in row:
                copy["card_faces"] = [face | {"name": f"{face['name']} {word}"} for face in row["card_faces"]]
            yield copy | {id: str(uuid.uuid5(uuid.UUID(row[id]), word)) for id in ("id", "oracle_id") if id in row}


def some_names(rows: list[Json]) -> list[str]:
    """Names of ordinary cards that have several words, and only letters."""
    names = {row["name"] for row in rows if row.get("legalities", {}).get("vintage") == "legal"}
    plain = sorted(name for name in names if " " in name and name.isascii() and name.replace(" ", "").isalpha())
    return random.Random(1).sample(plain, min(SAMPLE, len(plain)))


def misspelled(name: str) -> str:
    """With one letter dropped, doubled, replaced or swapped with the next."""
    dice, text = random.Random(name), name.lower()
    at = dice.choice([at for at in range(1, len(text) - 1) if text[at : at + 2].isalpha()])
    one, other = text[at], text[at + 1]
    return (
        text[:at] + dice.choice([other, one + one + other, dice.choice("aeiou") + other, other + one]) + text[at + 2 :]
    )


def duelyst_scenarios() -> list[Json]:
    return [row for path in sorted((PROJECT / "tests/scenarios/duelyst").glob("*.jsonl")) for row in read(path)]


def without_expectation(scenario: Json) -> Json:
    return {key: value for key, value in scenario.items() if key not in ("name", "note", "expect")}


def crowded_board(creatures: int) -> Json:
    """Creatures under an anthem, all destroyed at once."""
    objects = [
        {"id": "anthem", "card": "Glorious Anthem", "owner": "p1", "zone": "battlefield"},
        {"id": "wrath", "card": "Wrath of God", "owner": "p1", "zone": "hand"},
        *({"id": f"b{n}", "card": "Grizzly Bears", "owner": "p1", "zone": "battlefield"} for n in range(creatures)),
    ]
    return {
        "game": "mtg",
        "state": {"players": [{"id": "p1", "resources": {"W": 4}}, {"id": "p2"}], "objects": objects},
        "actions": [{"play": {"object": "wrath"}}],
        "expect": {"objects": [{"id": "b0", "zone": "graveyard"}]},
    }
