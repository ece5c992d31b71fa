"""Search, validation, simulation and solving, on each source of cards."""

import _thread
import gzip
import pickle
import signal
import sys
import threading
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from cardwright import CardwrightError, Library, results

BOLT: dict[str, Any] = {
    "game": "mtg",
    "state": {
        "players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2", "resources": {"life": 3}}],
        "objects": [
            {"id": "bolt", "card": "Lightning Bolt", "owner": "p1", "zone": "hand"},
            {"id": "anthem", "card": "Glorious Anthem", "owner": "p2", "zone": "battlefield"},
            {"id": "bear", "card": "Grizzly Bears", "owner": "p2", "zone": "battlefield"},
        ],
    },
}


def check_shape(value: Any, shape: Any) -> None:
    """The declared types name just the fields that the results have."""
    if is_typeddict(shape):
        fields = get_type_hints(shape)
        assert shape.__required_keys__ <= value.keys() <= fields.keys(), shape
        for name, part in value.items():
            check_shape(part, fields[name])
    elif get_origin(shape) is list:
        for item in value:
            check_shape(item, get_args(shape)[0])
    elif shape in (int, str, bool):
        assert isinstance(value, shape)


def test_a_scenario_runs(library: Library) -> None:
    result = library.simulate(BOLT | {"actions": [{"play": {"object": "bolt", "targets": ["p2"]}}]})
    check_shape(result, results.Simulation)
    assert (result["winner"], result["mismatches"]) == ("p1", [])
    changes = [(entry.get("field"), entry.get("oldValue"), entry.get("newValue")) for entry in result["trace"]]
    assert ("resources.life", 3, 0) in changes
    assert result["state"]["objects"][2]["modifiers"][0]["adds"] == {"power": 1, "toughness": 1}
    assert "Lightning Bolt" not in str(library.simulate(BOLT, viewer="p2"))


def test_a_solved_line_replays(library: Library) -> None:
    solution = library.solve(BOLT | {"expect": {"winner": "p1"}})
    check_shape(solution, results.Solution)
    assert solution["status"] == "FOUND" and solution["scenario"]
    assert library.simulate(solution["scenario"])["winner"] == "p1"
    assert library.solve(BOLT | {"expect": {"objects": [{"id": "anthem", "zone": "exile"}]}})["status"] == "IMPOSSIBLE"


def test_cards_are_found_and_checked(library: Library) -> None:
    found = library.search("t:instant does:damage", game="mtg", first=1)
    check_shape(found, results.SearchResult)
    assert len(found["cards"]) == 1 < found["totalCount"]
    check_shape(library.names("duelyst"), results.Names)
    report = library.validate("game: mtg\ncards: [{name: Newt, types: [creatur]}]")
    check_shape(report, results.Report)
    assert not report["ok"] and (report["findings"][0]["line"], report["findings"][0]["suggestion"]) == (2, "creature")


def test_cards_come_from_files_or_a_database(project: Path, tmp_path: Path) -> None:
    pond = project / "tests/fixtures/pond.yaml"
    stored = tmp_path / "cards.db"
    stored.write_bytes(gzip.decompress((project / "tests/fixtures/stored/0.1.0.db.gz").read_bytes()))
    for library in Library(pond, starter_cards=False), Library(database=f"sqlite://{stored}"):
        assert "pond" in library.games
        assert [card["name"] for card in library.search("frog")["cards"]] == ["Frog"]
    assert library.validate_files(pond)["ok"]


def test_bad_input_raises_with_its_place(library: Library, tmp_path: Path) -> None:
    with pytest.raises(CardwrightError, match="did you mean `players`") as caught:
        library.simulate("game: mtg\nstate: {playrs: []}")
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (copied.code, copied.findings[0]["line"]) == ("INVALID_INPUT", 2)
    with pytest.raises(CardwrightError, match="unknown game"):
        library.search("", game="chess")
    with pytest.raises(CardwrightError) as caught:
        library.search("x" * 5000)
    assert caught.value.code == "LIMIT_EXCEEDED"
    assert not library.validate("[" * 100_000)["ok"]
    with pytest.raises(CardwrightError, match="there is no such database"):
        Library(database=f"sqlite://{tmp_path}/typo.db")
    (tmp_path / "bad.yaml").write_text("game: mtg\ncards: [{name: Newt, typs: []}]")
    with pytest.raises(CardwrightError, match="bad.yaml:2"):
        Library(tmp_path, starter_cards=False)


def test_other_threads_run_during_long_work_and_can_interrupt_it(library: Library) -> None:
    # A job that a shell started in the background ignores the signal, and would search for ever.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    game, begun = library.decks("duelyst").deal(1), threading.Event()
    other = threading.Thread(target=lambda: begun.wait() and _thread.interrupt_main())
    other.start()
    usual = sys.getswitchinterval()
    # The other thread now runs only if the search lets go of the lock.
    sys.setswitchinterval(1000)
    try:
        with pytest.raises(KeyboardInterrupt):
            begun.set()
            game.best_moves(budget=10**15)
    finally:
        sys.setswitchinterval(usual)
    game.step(0)
