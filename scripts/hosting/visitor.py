"""A program that reaches the site through Caddy, or one server past it."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection, HTTPSConnection
from typing import Any

from scripts.hosting.caddy import Caddy
from scripts.server import Server
from tournaments.runtime.ports import LOOPBACK

_SECONDS = 120


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    body: bytes

    def json(self) -> Any:
        return json.loads(self.body)


@dataclass(frozen=True)
class Visitor:
    """Each number has a loopback address of its own, by which Caddy chooses its server."""

    to: Caddy | Server
    number: int = 1

    def ask(
        self,
        method: str,
        path: str,
        body: object = None,
        headers: Mapping[str, str] | None = None,
    ) -> Reply:
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        sent = {"Content-Type": "application/json", **(headers or {})}
        if isinstance(self.to, Server):
            sent["X-Forwarded-Proto"] = "https"
        with closing(self._connection()) as line:
            line.request(method, path, data, sent)
            response = line.getresponse()
            return Reply(response.status, response.headers, response.read())

    def _connection(self) -> HTTPConnection:
        if isinstance(self.to, Server):
            return HTTPConnection(LOOPBACK, self.to.port, _SECONDS)
        return HTTPSConnection(
            "localhost",
            self.to.port,
            timeout=_SECONDS,
            source_address=(f"127.0.0.{self.number}", 0),
            context=self.to.trust(),
        )
