"""The measurements. Each checks its answers, and gives lines to print."""

import json
import os
import statistics
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import data
import programs
from measure import Failed, Json, Load, Service, compare, cpu_seconds, graphql

FIELDS = ["key", "name", "text", "typeLine", "cost", "rarity"]
CARD = "{" + " ".join(FIELDS) + "}"
SEARCH = f'query($q:String!){{searchCards(game:"mtg",query:$q){{totalCount nodes{CARD}}}}}'
SUGGEST = f'query($q:String!){{suggestCards(game:"mtg",text:$q,first:5){CARD}}}'
PAGE = f"query($f:CardFilter){{allCards(filter:$f,orderBy:[NAME_ASC,KEY_ASC],first:20){{totalCount nodes{CARD}}}}}"
SIMULATE = "mutation($s:Scenario!){simulate(input:$s){status trace{index parent kind source target amount}}}"
MISMATCHES = "mutation($s:Scenario!){simulate(input:$s){mismatches}}"
#: Like the peers, it then logs no line for each request.
QUIET = ["--log", "warn"]
EMPTY = [graphql("{__typename}")]


@dataclass
class Bench:
    built: Path
    peers: Path
    scratch: Path
    bulk: Path
    argentum: Path | None

    @property
    def program(self) -> Path:
        return self.built / "cardwright"

    @cached_property
    def rows(self) -> list[Json]:
        return data.read(self.bulk)

    @cached_property
    def magic(self) -> tuple[Path, float]:
        """A database of the bulk file alone, and the CPU seconds of its import."""
        return self.scratch / "magic.db", self.store("magic.db", "--no-seed", self.bulk)

    def store(self, database: str, *arguments: str | Path) -> float:
        url = f"sqlite://{self.scratch / database}"
        return programs.cpu_seconds_of([self.program, "import", "--database", url, *arguments])[0]

    def engine(self, scenarios: list[Json]) -> Json:
        path = data.write(self.scratch / "scenarios.jsonl", scenarios)
        return json.loads(programs.run([self.built / "engine-bench", path]))


def conformance_searches(server: Service) -> tuple[Load, list[Json]]:
    cases = data.read(data.HERE / "searches.jsonl")
    return Load(server, [graphql(SEARCH, q=case["query"]) for case in cases]), cases


def searches(bench: Bench) -> Iterator[str]:
    with programs.cardwright(bench.program, bench.magic[0]) as server:
        load, cases = conformance_searches(server)
        if len(bench.rows) != data.COUNTED_ROWS:
            yield "the counts are not checked, since they are those of another bulk file"
        else:
            for case, answer in zip(cases, load.answers):
                if answer["data"]["searchCards"]["totalCount"] != case["count"]:
                    raise Failed(f"`{case['query']}` does not find {case['count']} cards")
        yield compare(load, Load(server, EMPTY), "an empty request")


def meilisearch(bench: Bench) -> Iterator[str]:
    names = data.some_names(bench.rows)

    def firsts(hits: list[list[Json]]) -> int:
        return sum(bool(found) and found[0]["name"] == name for found, name in zip(hits, names))

    with (
        programs.cardwright(bench.program, bench.magic[0], *QUIET) as server,
        programs.meilisearch(bench.peers) as peer,
    ):
        importing, starting = bench.magic[1], cpu_seconds(server.pids[0])
        indexing = programs.index_in_meilisearch(peer, [data.flat(row) for row in bench.rows])
        yield (
            f"import until searchable: {(importing + starting) / indexing:.2f} x the CPU of Meilisearch\n"
            f"  Cardwright: {importing:.1f} s to import and {starting:.1f} s to start; Meilisearch: {indexing:.1f} s"
        )
        words, typos = [name.lower() for name in names], [data.misspelled(name) for name in names]
        kinds = [
            ("words", words, [graphql(SEARCH, q=" ".join(f"text:{w}" for w in text.split())) for text in words], 20),
            ("misspelled names", typos, [graphql(SUGGEST, q=text) for text in typos], 5),
        ]
        for kind, texts, bodies, limit in kinds:
            # Cardwright's word search wants every word, which is also the cheaper way for Meilisearch.
            options = {"limit": limit, "attributesToRetrieve": FIELDS}
            options |= {"matchingStrategy": "all"} if kind == "words" else {"attributesToSearchOn": ["name"]}
            ours, theirs = Load(server, bodies), Load(peer, [{"q": text} | options for text in texts])
            found = [answer["data"] for answer in ours.answers]
            our_hits = [it["searchCards"]["nodes"] if kind == "words" else it["suggestCards"] for it in found]
            yield f"{kind}: {compare(ours, theirs, 'Meilisearch')}"
            their_right = firsts([answer["hits"] for answer in theirs.answers])
            yield f"  first hit right: {firsts(our_hits)} of {len(names)}, and Meilisearch's {their_right}"


def postgraphile(bench: Bench) -> Iterator[str]:
    cards = [data.flat(row) for row in bench.rows]
    pages: list[tuple[str, Json]] = [
        (f"r:{rarity} mv={cost}", {"rarity": {"equalTo": rarity}, "manaValue": {"equalTo": cost}})
        for rarity in ("common", "uncommon", "rare", "mythic")
        for cost in range(2, 7)
    ]
    sets = Counter(card["set"] for card in cards if card["set"]).most_common(20)
    pages += [(f"s:{code}", {"set": {"equalTo": code}}) for code, _ in sets]
    types = ["goblin", "zombie", "wizard", "equipment", "planeswalker", "vampire", "merfolk", "dinosaur", "vehicle"]
    pages += [(f"t:{word}", {"typeLine": {"includesInsensitive": word}}) for word in types]
    with (
        programs.cardwright(bench.program, bench.magic[0], *QUIET) as server,
        programs.postgraphile(bench.peers, cards) as peer,
    ):
        ours = Load(server, [graphql(SEARCH, q=f"{query} include:extras") for query, _ in pages])
        theirs = Load(peer, [graphql(PAGE, f=condition) for _, condition in pages])
        for (query, _), our, their in zip(pages, ours.answers, theirs.answers):
            counts = our["data"]["searchCards"]["totalCount"], their["data"]["allCards"]["totalCount"]
            if counts[0] != counts[1]:
                raise Failed(f"`{query}` finds {counts[0]} cards, and {counts[1]} in Postgres")
        yield compare(ours, theirs, "PostGraphile and Postgres")


def simulations(bench: Bench) -> Iterator[str]:
    scenarios = data.duelyst_scenarios()
    with programs.cardwright(bench.program, bench.scratch / "starter.db") as server:
        for answer in Load(server, [graphql(MISMATCHES, s=scenario) for scenario in scenarios]).answers:
            if mismatches := answer["data"]["simulate"]["mismatches"]:
                raise Failed(f"a scenario went wrong: {mismatches}")
        load = Load(server, [graphql(SIMULATE, s=data.without_expectation(scenario)) for scenario in scenarios])
        yield compare(load, Load(server, EMPTY), "an empty request")


def engine(bench: Bench) -> Iterator[str]:
    it = bench.engine(data.duelyst_scenarios())
    yield f"parsing into a serde_json::Value: {it['parse']:.1f} us"
    for trace in ("worded", "bare"):
        yield f"with a {trace} trace: {it[trace] / it['parse']:.1f} x, {it[trace]:.1f} us"


def objects(bench: Bench) -> Iterator[str]:
    few, many = (bench.engine([data.crowded_board(creatures)])["worded"] for creatures in (20, 200))
    yield f"200 creatures take {many / few:.1f} x the time of 20: {many:.0f} us and {few:.0f} us"


def cards(bench: Bench) -> Iterator[str]:
    def figures(database: Path, importing: float) -> tuple[list[float], int]:
        with programs.cardwright(bench.program, database) as server:
            starting, memory, (load, _) = (
                cpu_seconds(server.pids[0]),
                server.resident_mb(),
                conformance_searches(server),
            )
            count = server.ask(SEARCH, q="include:extras")["totalCount"]
            return [importing, starting, min(load.cpu_microseconds() for _ in range(3)), memory], count

    path = data.write(bench.scratch / "tenfold.jsonl", data.tenfold(bench.rows))
    usual, count = figures(*bench.magic)
    large, large_count = figures(bench.scratch / "tenfold.db", bench.store("tenfold.db", "--no-seed", path))
    if large_count != 10 * count:
        raise Failed(f"{large_count} cards are not ten times {count}")
    for label, one, ten in zip(["import, s", "start, s", "a search, us", "resident, MB"], usual, large):
        yield f"{label}: {ten / one:.1f} x, {ten:.1f} and {one:.1f}"


def start(bench: Bench) -> Iterator[str]:
    bench.store("all.db", bench.bulk)
    if bench.argentum:
        bench.store("all.db", "--format", "argentum", bench.argentum)
    began = time.perf_counter()
    with programs.cardwright(bench.program, bench.scratch / "all.db") as server:
        waited, cpu, memory = time.perf_counter() - began, cpu_seconds(server.pids[0]), server.resident_mb()
        count = server.ask('{searchCards(query:"include:extras"){totalCount}}')["totalCount"]
        yield f"{count} cards: {cpu:.2f} s of CPU and {waited:.2f} s until the first search; {memory:.0f} MB resident"
        server.token, edits = programs.TOKEN, []
        for number in range(21):
            name, began = f"Benchmark Bear {number}", time.perf_counter()
            with server.cpu() as used:
                server.ask('mutation($c:JSON!){createCard(game:"mtg",card:$c){revision}}', c={"name": name})
                if server.ask(SEARCH, q=f'!"{name}"')["totalCount"] != 1:
                    raise Failed(f"{name} is not found after its edit")
                edits.append((used() * 1e3, (time.perf_counter() - began) * 1e3))
        cpu, waited = (statistics.median(column) for column in zip(*edits))
        yield f"an edit, until a search finds it: {cpu:.1f} ms of CPU and {waited:.1f} ms"


def play(bench: Bench, game: str, count: int) -> float:
    """CPU seconds. The command fails if a game has a fault."""
    return programs.cpu_seconds_of([bench.program, "playout", "--game", game, "--games", str(count)])[0]


def games(bench: Bench) -> Iterator[str]:
    for game in ("azurlane", "duelyst", "mtg"):
        # The run of one game stands for what starting costs.
        yield f"{game}: {1000 / (play(bench, game, 1001) - play(bench, game, 1)):.0f} random games a CPU second"


def cores(bench: Bench) -> Iterator[str]:
    """Wall time, which means something only on an idle machine."""
    allowed, seconds = sorted(os.sched_getaffinity(0)), []
    try:
        for count in (1, 2):
            os.sched_setaffinity(0, allowed[:count])
            began = time.perf_counter()
            play(bench, "duelyst", 2000)
            seconds.append(time.perf_counter() - began)
    finally:
        os.sched_setaffinity(0, allowed)
    yield f"a second core plays games {seconds[0] / seconds[1]:.2f} x as fast (load average {os.getloadavg()[0]:.1f})"


def contention(bench: Bench) -> Iterator[str]:
    """Wall time, which means something only on an idle machine."""
    bench.store("busy.db", bench.bulk)
    with programs.cardwright(bench.program, bench.scratch / "busy.db") as server:
        (load, _), done = conformance_searches(server), threading.Event()
        yield f"searches alone: {load.latency()}"
        heavy = "mutation($s:Scenario!){odds(input:$s,runs:200){__typename} simulate(input:$s){status}}"
        board, finished = data.without_expectation(data.crowded_board(200)), []

        def simulate() -> None:
            while not done.is_set():
                finished.append(server.call("POST", server.path, graphql(heavy, s=board)))

        clients = [threading.Thread(target=simulate) for _ in os.sched_getaffinity(0)]
        for client in clients:
            client.start()
        try:
            latency = load.latency()
        finally:
            done.set()
            for client in clients:
                client.join()
        if not finished:
            raise Failed("no simulation ran")
        yield f"beside a client that simulates on each core: {latency} (load average {os.getloadavg()[0]:.1f})"


def python(bench: Bench) -> Iterator[str]:
    interpreter = programs.python_with_engines(bench.peers, data.PROJECT / "api/python")
    yield programs.run([interpreter, data.HERE / "whole_games.py"]).rstrip()


ROWS: dict[str, Callable[[Bench], Iterator[str]]] = {
    row.__name__: row
    for row in (
        searches,
        meilisearch,
        postgraphile,
        simulations,
        engine,
        objects,
        cards,
        start,
        games,
        cores,
        contention,
        python,
    )
}
