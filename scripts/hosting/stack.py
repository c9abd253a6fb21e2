"""Caddy, PostgreSQL and two servers with one data folder, set up as in compose.yaml."""

import os
import tempfile
from base64 import b64encode
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scripts.hosting.caddy import Caddy
from scripts.hosting.visitor import Visitor
from scripts.postgresql import running_postgresql
from scripts.server import Server

PASSPHRASE = "우리 동호회 2027"


def basic(passphrase: str = PASSPHRASE) -> dict[str, str]:
    return {"Authorization": "Basic " + b64encode(f":{passphrase}".encode()).decode()}


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


@dataclass(frozen=True)
class Stack:
    caddy: Caddy
    servers: Sequence[Server]
    data: Path

    def start_servers(self) -> None:
        """At the same moment."""
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, self.servers))

    def kill_servers(self) -> None:
        for server in self.servers:
            if hasattr(server, "process") and server.process.returncode is None:
                server.kill()

    def create(self, entrants: int) -> Any:
        body = {"entrants": [{"name": f"선수 {n}"} for n in range(1, entrants + 1)]}
        reply = Visitor(self.caddy).ask("POST", "/api/v1/tournaments", body, basic())
        assert reply.status == 201, reply
        return reply.json()

    def stored(self, cup: Any) -> Any:
        """Its results and its history."""
        path = f"/api/v1/tournaments/{cup['id']}/export.json"
        reply = Visitor(self.caddy).ask("GET", path, headers=bearer(cup["organiser_key"]))
        return reply.json()["divisions"][0]


@contextmanager
def running_stack(caddy_program: str, postgresql: Path, daejin: Sequence[str]) -> Iterator[Stack]:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        data, caddy = folder / "data", Caddy(caddy_program, folder)
        data.mkdir()
        settings = {
            "DATABASE_URL": running.enter_context(running_postgresql(postgresql)),
            "DAEJIN_PUBLIC_URL": caddy.url,
            "DAEJIN_TRUSTED_PROXIES": "1",
            "DAEJIN_PASSPHRASE": PASSPHRASE,
            "DAEJIN_RATE_LIMITS": "on",
            "PATH": f"{postgresql}{os.pathsep}{os.environ['PATH']}",  # for its own pg_dump
        }
        stack = Stack(caddy, [Server(data, daejin, **settings) for _ in range(2)], data)
        running.callback(stack.kill_servers)
        stack.start_servers()
        running.enter_context(caddy.in_front_of([server.port for server in stack.servers]))
        yield stack
