"""Starting Cardwright and its peers on loopback, each with its data in a scratch folder."""

import csv
import io
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from measure import Failed, Json, Service

TOKEN = "a-token-for-the-benchmark-only"
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("CARDWRIGHT_", "MEILI_"))}
POSTGRAPHILE = ["postgraphile@4.14", "postgraphile-plugin-connection-filter@2.3"]
PHASE = "phase-python==0.103.0"
COLUMNS = ["key", "name", "text", "typeLine", "cost", "rarity", "manaValue", "set"]
TABLE = """
create extension pg_trgm;
create table cards (key text primary key, name text not null, text text, type_line text, cost text, rarity text,
                    mana_value float8, set text);
"""
INDEXES = """
create index on cards (name, key);
create index on cards (rarity, mana_value, name, key);
create index on cards (set, name, key);
create index on cards using gin (type_line gin_trgm_ops);
vacuum analyze cards;
"""

Command = Sequence[str | Path]


def run(command: Command, given: str | None = None, folder: Path | None = None) -> str:
    done = subprocess.run(
        command, input=given, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise Failed(f"{command[0]} exited with {done.returncode}: {(done.stderr or done.stdout)[-500:]}")
    return done.stdout


def cpu_seconds_of(command: Command) -> tuple[float, str]:
    before = os.times()
    printed, after = run(command), os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, printed


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def started(command: Command, port: int, path: str, folder: Path) -> Iterator[Service]:
    with tempfile.TemporaryFile() as log:
        environment = ENVIRONMENT | {"NODE_ENV": "production", "GRAPHILE_TURBO": "1"}
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            else:
                log.seek(0)
                raise Failed(f"{command[0]} stopped: {log.read().decode(errors='replace')[-500:]}")
            yield Service(port, path, [process.pid])
        finally:
            process.kill()
            process.wait()


@contextmanager
def cardwright(program: Path, database: Path, *more: str) -> Iterator[Service]:
    """Gives the server once it has answered a search."""
    port = free_port()
    flags = ["--database", f"sqlite://{database}", "--listen", f"127.0.0.1:{port}", "--admin-token", TOKEN]
    with started([program, "serve", *flags, *more], port, "/graphql", database.parent) as service:
        service.ask("{ searchCards(first: 1) { totalCount } }")
        yield service


@contextmanager
def meilisearch(peers: Path) -> Iterator[Service]:
    program = peers / "meili/bin/meilisearch"
    if not program.exists():
        run(["micromamba", "create", "--yes", "--prefix", peers / "meili", "--channel", "conda-forge", "meilisearch"])
    port = free_port()
    command: Command = [program, "--http-addr", f"127.0.0.1:{port}", "--no-analytics", "--log-level", "WARN"]
    with tempfile.TemporaryDirectory() as folder, started(command, port, "/indexes/cards/search", Path(folder)) as it:
        yield it


def index_in_meilisearch(service: Service, cards: list[Json]) -> float:
    """Gives the CPU seconds that it took."""

    def finish(task: Json) -> None:
        while (state := service.call("GET", f"/tasks/{task['taskUid']}"))["status"] != "succeeded":
            if state["status"] == "failed":
                raise Failed(f"Meilisearch: {state['error']}")
            time.sleep(0.25)

    settings = {"searchableAttributes": ["name", "typeLine", "text"], "filterableAttributes": COLUMNS[-3:]}
    finish(service.call("PATCH", "/indexes/cards/settings", settings))
    with service.cpu() as used:
        finish(service.call("POST", "/indexes/cards/documents?primaryKey=key", cards))
        return used()


@contextmanager
def postgres(cards: list[Json]) -> Iterator[tuple[str, int]]:
    """Gives the URL of a private server, reached by a socket in its own folder, and its process id."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        raise Failed("PostgreSQL is not installed")
    tools = Path(initdb).resolve().parent
    with tempfile.TemporaryDirectory() as name:
        folder, owner = Path(name), []
        if os.geteuid() == 0:  # Postgres refuses to run as root.
            shutil.chown(folder, "nobody")
            owner = ["runuser", "-u", "nobody", "--"]
        flags = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        run([*owner, tools / "initdb", *flags], folder=folder)
        control: Command = [*owner, tools / "pg_ctl", "-D", "data", "-l", "log", "-w"]
        run([*control, "-o", f"-k {folder} -c listen_addresses=''", "start"], folder=folder)
        try:
            url, table = f"postgres://postgres@localhost/postgres?host={folder}", io.StringIO()
            csv.DictWriter(table, COLUMNS).writerows(cards)
            psql: Command = [tools / "psql", url, "-v", "ON_ERROR_STOP=1"]
            run(psql, TABLE)
            run([*psql, "-c", "copy cards from stdin csv"], table.getvalue())
            run(psql, INDEXES)
            yield url, int((folder / "data/postmaster.pid").read_text().split()[0])
        finally:
            run([*control, "-m", "immediate", "stop"], folder=folder)


@contextmanager
def postgraphile(peers: Path, cards: list[Json]) -> Iterator[Service]:
    folder = peers / "pg"
    if not (program := folder / "node_modules/.bin/postgraphile").exists():
        folder.mkdir(parents=True, exist_ok=True)
        run(["npm", "install", "--prefix", folder, *POSTGRAPHILE])
    with postgres(cards) as (url, postmaster):
        port = free_port()
        flags = ["--connection", url, "--host", "127.0.0.1", "--port", str(port), "--disable-query-log"]
        plugin = ["--append-plugins", "postgraphile-plugin-connection-filter"]
        with started([program, *flags, *plugin], port, "/graphql", folder) as service:
            service.pids.append(postmaster)
            yield service


def python_with_engines(peers: Path, package: Path) -> Path:
    """An interpreter that has phase-python, and a release build of our package as it is now."""
    interpreter = peers / "python/bin/python"
    if not interpreter.exists():
        run([sys.executable, "-m", "venv", peers / "python"])
    run([interpreter, "-m", "pip", "install", PHASE, package])
    return interpreter
