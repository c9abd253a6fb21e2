import json
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path

import pytest

from scripts.server import Server
from tests.over_http import Cup, upload

RELEASES = sorted((Path(__file__).parent.parent / "data" / "releases").iterdir())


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


def holds(now, then):
    """Later releases may add to an answer, but not change what was there."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
class TestWhatEachReleaseStored:
    def test_its_database_opens_whole(self, release, tmp_path):
        shutil.copy(release / "daejin.sqlite3", tmp_path)
        with Server(tmp_path) as server:
            for state in json.loads((release / "states.json").read_text(encoding="utf-8")):
                assert holds(server.api("GET", f"/tournaments/{state['id']}"), state)
                assert state["name"].encode() in server.get(f"/t/{state['id']}/")

    def test_its_backups_open_whole_and_undo_to_the_start(self, release, db):
        for state in json.loads((release / "states.json").read_text(encoding="utf-8")):
            data = (release / f"{state['format']}.json").read_bytes()
            restored = Cup(upload("imports", data, "backup.json").json())
            assert holds(restored.state(), state)
            while restored.undo().status_code == 200:
                pass
            assert all(match["status"] != "done" for match in restored.state()["matches"])
