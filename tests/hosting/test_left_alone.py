"""A server that sits idle, is killed in part, or has a console that nobody reads."""

import logging
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import Mock
from urllib.error import HTTPError

import pytest
from django.db import connections

from scripts.organiser import Organiser
from scripts.running_site import Site
from scripts.server import Server
from tests.hosting.processes import changed, linux_only
from tests.hosting.waiting import wait_until
from tournaments.runtime import http_server
from tournaments.runtime.connections import SharedConnections
from tournaments.runtime.error_log import WithoutKeys
from tournaments.runtime.ports import Listener

KEY = "0123456789abcdef" * 2


def threads_of(pid):
    return len(list(Path(f"/proc/{pid}/task").iterdir()))


@pytest.mark.exhaustive
@linux_only
def test_the_worker_outlives_its_idle_threads(tmp_path):
    sooner = changed("import tournaments.runtime.http_server as s; s.IDLE_THREAD_SECONDS = 5")
    with Server(tmp_path, sooner) as server:
        cup, worker = server.create(64), server.worker()
        list(ThreadPoolExecutor(12).map(server.get, [f"/t/{cup['id']}/print.html"] * 12))
        in_the_rush = threads_of(worker)
        wait_until(lambda: server.worker() != worker or threads_of(worker) < in_the_rush - 1)
        server.record(cup, cup["matches"][0], {"score": [1, 0]})
        assert server.worker() == worker


@pytest.mark.django_db(transaction=True)
@pytest.mark.postgresql
def test_threads_that_come_and_go_share_one_connection():
    used = []

    def application(environ, start_response):
        connections["default"].cursor().execute("SELECT 1")
        used.append((connections["default"], connections["default"].connection))

    shared = SharedConnections(application)
    for _ in range(3):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(shared, {}, None).result()
    used[0][0].close()
    assert used == [used[0]] * 3


@linux_only
@pytest.mark.exhaustive
def test_phones_stay_in_when_the_worker_is_killed_and_nothing_outlives_serve(tmp_path):
    with Server(tmp_path) as server:
        cup, organiser = server.create(4), Organiser(server)
        organiser.enter(cup)
        share = f"/t/{cup['id']}/share/"
        organiser.submit(share + "phones", {"phones": "in"})
        phones = Listener("127.0.0.1", int((tmp_path / f"phones-beside-{server.port}").read_text()))
        laptop = Listener("127.0.0.1", server.port)
        with pytest.raises(HTTPError, match="403"):
            Site(phones.url).create(4)

        os.kill(server.worker(), signal.SIGKILL)
        wait_until(lambda: not phones.answers())
        wait_until(lambda: laptop.answers() and 'aria-checked="true"' in organiser.read(share))
        Site(phones.url).record(cup, cup["matches"][0], {"score": [1, 0]})
        assert "Unexpected exit" in (tmp_path / "daejin.log").read_text()

        server.process.kill()
        wait_until(lambda: not (laptop.answers() or phones.answers()))
        server.start()
        assert 'aria-checked="false"' in organiser.read(share)


@pytest.mark.exhaustive
@linux_only
def test_errors_reach_a_bounded_log_while_the_console_is_stuck(tmp_path):
    stuck_and_failing = changed(
        "unread, console = os.pipe(); os.dup2(console, 2); "
        "import tournaments.services.backups.backing_up as b; "
        "b._common_fields = lambda place: {}[place.organiser_key + ' x' * 200_000]"
    )
    with Server(tmp_path, stuck_and_failing) as server:
        cup = server.create(4)
        for _ in range(15):
            with pytest.raises(HTTPError, match="500"):
                server.get(f"/api/v1/tournaments/{cup['id']}/export.json", cup["organiser_key"])
        server.record(cup, cup["matches"][0], {"score": [1, 0]})
        server.process.terminate()
        assert server.process.wait(60) == 0
    logs = [path.read_text() for path in tmp_path.glob("daejin.log*")]
    assert len(logs) == 4
    assert all("KeyError" in log and cup["organiser_key"] not in log for log in logs)


@pytest.mark.parametrize(
    ("said", "logged"),
    [
        (f"/t/abc/open?key={KEY}", "/t/abc/open?key=[hidden]"),
        (f"next=%2Fopen%3Fkey%3D{KEY}", "next=%2Fopen%3Fkey%3D[hidden]"),
        ("'Bearer half-a-key'", "'Bearer [hidden]'"),
        ("Key (session_key)=(" + "z9" * 16 + ")", "Key (session_key)=([hidden])"),
        ("postgres://daejin:secret@db/cups", "postgres://[hidden]@db/cups"),
        ("Error: /t/abcdefghjkmnpq/tap", "Error: /t/abcdefghjkmnpq/tap"),
    ],
)
def test_the_log_holds_no_keys(said, logged):
    assert WithoutKeys().format(logging.makeLogRecord({"msg": "%s", "args": (said,)})) == logged


@pytest.mark.parametrize(
    ("host", "public_url", "expected"),
    [
        ("0.0.0.0", "", ["awake", "serving", "may sleep"]),
        ("127.0.0.1", "", ["serving"]),
        ("0.0.0.0", "https://cups.example", ["serving"]),
    ],
)
def test_the_computer_stays_awake_while_phones_are_in(
    host, public_url, expected, monkeypatch, settings
):
    happened = []

    @contextmanager
    def presenting(on_fail):
        happened.append("awake")
        yield
        happened.append("may sleep")

    server = Mock(serve=lambda **options: happened.append("serving"))
    settings.PUBLIC_URL = public_url
    monkeypatch.setenv("DAEJIN_LISTENER", "")
    monkeypatch.setattr(http_server.keep, "presenting", presenting)
    monkeypatch.setattr(http_server, "keep_python_off_the_console", lambda: None)
    monkeypatch.setattr(http_server, "Granian", Mock(return_value=server))
    http_server.serve(Listener(host, 8000), until=lambda: None)
    assert happened == expected
