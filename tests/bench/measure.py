"""Sending requests over loopback, and counting the CPU time that a server spends on them."""

import http.client
import json
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any

Json = Any
PIPELINED = 16
ROUNDS = 5


class Failed(Exception):
    """A program did not start, or gave a wrong answer."""


def family(pid: int) -> list[int]:
    """A process and its descendants."""
    found = [pid]
    with suppress(OSError):
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            found += family(int(child))
    return found


def cpu_seconds(pid: int) -> float:
    return time.clock_gettime((~pid << 3) | 2)  # Linux's id for a process's CPU clock


def graphql(query: str, **variables: Json) -> Json:
    return {"query": query, "variables": variables}


@dataclass
class Service:
    """An HTTP endpoint, and the processes that work for it."""

    port: int
    path: str
    pids: list[int]
    token: str | None = None

    @contextmanager
    def cpu(self) -> Iterator[Callable[[], float]]:
        """Gives a clock of the CPU seconds used since."""

        def clocks() -> dict[int, float]:
            read = {}
            for pid in (member for root in self.pids for member in family(root)):
                with suppress(OSError):
                    read[pid] = cpu_seconds(pid)
            return read

        before = clocks()
        yield lambda: sum(now - before.get(pid, 0) for pid, now in clocks().items())

    def resident_mb(self) -> float:
        status = Path(f"/proc/{self.pids[0]}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024

    def encode(self, method: str, path: str, body: Json) -> bytes:
        data = b"" if body is None else json.dumps(body).encode()
        key = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n{key}"
        return f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data

    def exchange(self, requests: Sequence[bytes], at_once: int) -> Iterator[tuple[bytes, float]]:
        """Each reply, with the seconds since its request was sent."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=120) as link, link.makefile("rb") as replies:
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for start in range(0, len(requests), at_once):
                batch, sent = requests[start : start + at_once], time.perf_counter()
                link.sendall(b"".join(batch))
                for _ in batch:
                    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
                    yield read_reply(replies), time.perf_counter() - sent

    def call(self, method: str, path: str, body: Json = None) -> Json:
        [(reply, _)] = self.exchange([self.encode(method, path, body)], 1)
        return json.loads(reply)

    def ask(self, query: str, **variables: Json) -> Json:
        """The value of a GraphQL request's one field."""
        [value] = self.call("POST", self.path, graphql(query, **variables))["data"].values()
        return value


def read_reply(replies: BufferedReader) -> bytes:
    status = replies.readline()
    body = replies.read(int(http.client.parse_headers(replies).get("Content-Length", 0)))
    if b" 20" not in status or b'"errors":' in body:
        raise Failed(f"{status!r}: {body[:300]!r}")
    return body


class Load:
    """Some requests to one service. Making it sends each once, for its answer and to warm the service."""

    def __init__(self, service: Service, bodies: Sequence[Json], at_least: int = 400) -> None:
        self.service = service
        once = [service.encode("POST", service.path, body) for body in bodies]
        self.answers: list[Json] = [json.loads(reply) for reply, _ in service.exchange(once, 1)]
        self.requests = once * -(-at_least // len(once))

    def cpu_microseconds(self) -> float:
        """Requests are pipelined, since waking a server can cost more than its answer."""
        with self.service.cpu() as used:
            count = sum(1 for _ in self.service.exchange(self.requests, PIPELINED))
            return used() / count * 1e6

    def latency(self) -> str:
        waits = sorted(wait * 1e3 for _, wait in self.service.exchange(self.requests, 1))
        return f"p50 {waits[len(waits) // 2]:.2f} ms, p99 {waits[len(waits) * 99 // 100]:.2f} ms"


def compare(ours: Load, theirs: Load, their_name: str) -> str:
    """The two take turns, and each one's best round counts: noise only ever adds time."""
    rounds = [(ours.cpu_microseconds(), theirs.cpu_microseconds()) for _ in range(ROUNDS)]
    our_best, their_best = (min(column) for column in zip(*rounds))
    return (
        f"{our_best / their_best:.2f} x the CPU of {their_name}\n"
        f"  Cardwright: {our_best:.0f} us; {ours.latency()}\n"
        f"  {their_name}: {their_best:.0f} us; {theirs.latency()}"
    )
