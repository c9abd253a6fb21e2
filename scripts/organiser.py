"""Filling in a server's forms as a browser would, for what the API does not offer."""

from collections.abc import Mapping
from http.cookiejar import CookieJar
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener

from scripts.running_site import Site


class Organiser:
    def __init__(self, server: Site) -> None:
        self.server = server
        self.cookies = CookieJar()
        self.opener = build_opener(HTTPCookieProcessor(self.cookies))
        self.opener.open(server.url).close()

    def enter(self, created: Mapping[str, Any]) -> None:
        """Open the organiser link of a tournament that the API created."""
        self.opener.open(created["organiser_url"]).close()

    def get(self, path: str) -> bytes:
        with self.opener.open(self.server.url + path) as answer:
            return bytes(answer.read())

    def read(self, path: str) -> str:
        return self.get(path).decode()

    def call(self, created: Mapping[str, Any], match: Mapping[str, Any]) -> None:
        """Call a match to court 1, as the desk's button does."""
        self.submit(f"/t/{created['id']}/call", {"tap": f"{match['id']} 1"}, {"HX-Request": "true"})

    def submit(
        self, path: str, fields: Mapping[str, Any], headers: Mapping[str, str] | None = None
    ) -> str:
        """Says at which path it ends up."""
        token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        body = urlencode({**fields, "csrfmiddlewaretoken": token}, doseq=True).encode()
        with self.opener.open(Request(self.server.url + path, body, dict(headers or {}))) as answer:
            answer.read()
            return str(answer.url).removeprefix(self.server.url)
