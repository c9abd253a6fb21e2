import json
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from scripts.server import Server


def test_killing_the_server_in_mid_write_loses_no_acknowledged_result(tmp_path, database_url):
    acknowledged = set()
    with Server(tmp_path, DATABASE_URL=database_url) as server:
        cup = server.create(512)
        home, key = f"/tournaments/{cup['id']}", cup["organiser_key"]

        def score(matches, enough):
            with suppress(OSError, HTTPException):
                for match in matches:
                    server.api(
                        "PUT", f"{home}/matches/{match['id']}/result", {"score": [1, 0]}, key
                    )
                    acknowledged.add(match["id"])
                    if len(acknowledged) % 15 == 0:
                        enough.set()

        for start in (0, 80, 160):
            enough = threading.Event()
            with ThreadPoolExecutor(4) as pool:
                for scorer in range(4):
                    pool.submit(score, cup["matches"][start + scorer : start + 80 : 4], enough)
                assert enough.wait(120)
                server.kill()
            server.start()
            backup = server.api("GET", f"{home}/export.json", key=key)
            results = backup["record"]["results"]
            assert acknowledged <= results.keys()
            # Each result has its line in the history and its revision, or none of the three.
            assert backup["revision"] == len(backup["changes"]) == len(results) + 1


@pytest.mark.usefixtures("pango")
@pytest.mark.parametrize("work", ["pdf", "pairing"])
def test_a_killed_worker_is_a_clear_error_and_the_next_request_works(
    cup, client, monkeypatch, work
):
    t = cup(4, "swiss")

    def request():
        return client.get(t.url + "print.pdf") if work == "pdf" else t.call("post", "/advance")

    class Killed(subprocess.Popen):
        def communicate(self, *arguments, **options):
            self.kill()
            return super().communicate(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", Killed)
        failed = request()
    assert (failed.status_code, "was interrupted" in failed.text) == (503, True)
    assert t.state()["revision"] == 1
    assert request().status_code == 200


def test_whole_ratings_come_through_the_migration_to_decimals(tmp_path, database_url):
    server = Server(tmp_path, DATABASE_URL=database_url)
    entrants = [{"name": "Ana", "rating": 1820, "label": "U12"}, {"name": "Ben"}]
    with server:
        created = server.api("POST", "/tournaments", {"entrants": entrants})
    assert server.manage("migrate", "tournaments", "0001").returncode == 0
    with server:
        state = server.get(f"/api/v1/tournaments/{created['id']}")
    assert json.loads(state)["entrants"] == created["entrants"]
    assert b"1820.0" not in state


def test_serve_backs_up_before_it_migrates(tmp_path, database_url):
    server = Server(tmp_path, DATABASE_URL=database_url)
    with server:
        server.create(4)
    assert not (tmp_path / "backups").exists()
    server.manage("migrate", "sessions", "zero")
    with server:
        (backup,) = (tmp_path / "backups").iterdir()
    if database_url:
        assert "Spring Cup" in subprocess.check_output(
            ["pg_restore", "-f", "-", backup], encoding="utf-8"
        )
    else:
        with closing(sqlite3.connect(backup)) as copy:
            assert copy.execute("SELECT name FROM tournaments_tournament").fetchall() == [
                ("Spring Cup",)
            ]
