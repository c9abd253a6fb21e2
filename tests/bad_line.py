"""A network that loses, delays and garbles what a page sends, and what the server then holds."""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROXY_PAGE = "<h1>503 Service Unavailable</h1>"


@dataclass(frozen=True)
class Sent:
    method: str
    path: str
    headers: dict
    body: bytes


class BadLine:
    """A proxy. Each write meets the fate that `choose` gives, and each poll `fate_of_polls`."""

    def __init__(self, server):
        self.port, self.sent, self.held = server.port, [], []
        self.fate = self.fate_of_polls = "passes"
        self.choose = lambda: self.fate
        self.proxy = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.proxy.line = self
        self.url = f"http://127.0.0.1:{self.proxy.server_port}"

    def __enter__(self):
        threading.Thread(target=self.proxy.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *problem):
        self.proxy.shutdown()
        self.proxy.server_close()

    def link(self, cup, role="scorer"):
        return f"{self.url}/t/{cup['id']}/open?key={cup[f'{role}_key']}"

    def answer(self, sent):
        """The status, headers and body, or None if the connection is cut."""
        if sent.method == "POST":
            fate = self.choose()
            self.sent.append(sent)
        else:
            is_poll = "seen=" in sent.path or "shown=" in sent.path
            fate = self.fate_of_polls if is_poll else "passes"
        return getattr(self, fate)(sent)

    def passes(self, sent):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(sent.method, sent.path, sent.body or None, sent.headers)
            response = connection.getresponse()
            return response.status, response.getheaders(), response.read()

    def slow(self, sent):
        time.sleep(0.3)
        return self.passes(sent)

    def lost(self, sent):
        return None

    def answer_lost(self, sent):
        self.passes(sent)

    def late(self, sent):
        self.held.append(sent)

    def proxy_fails(self, sent):
        return 503, [("Content-Type", "text/html")], PROXY_PAGE.encode()

    def asks_to_log_in(self, sent):
        return 200, [("Content-Type", "text/html")], b"<h1>Log in to this Wi-Fi</h1>"

    def let_the_late_ones_arrive(self):
        while self.held:
            self.passes(self.held.pop(0))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # Either end may have gone.
        with suppress(OSError):
            answer = self.server.line.answer(
                Sent(self.command, self.path, dict(self.headers), body)
            )
            if answer:
                self.give(*answer)

    do_POST = do_GET

    def give(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def query(server, sql, *values):
    with closing(sqlite3.connect(server.data / "daejin.sqlite3")) as database:
        return database.execute(sql, values).fetchall()


def history(server, cup):
    """The device, action, match number and winner of each change after the first."""
    return query(
        server,
        "SELECT device, action, json_extract(details, '$.number'), "
        "json_extract(details, '$.result.winner') FROM tournaments_change "
        "WHERE division_id = (SELECT id FROM tournaments_division WHERE public_id = ?) "
        "AND revision > 1 ORDER BY revision",
        cup["id"],
    )


def wait_until(page, is_so):
    for _ in range(400):
        if is_so():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never became so")
