import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from scripts.server import Server


@pytest.mark.exhaustive
@pytest.mark.postgresql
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
            [backup] = server.api("GET", f"{home}/export.json", key=key)["divisions"]
            results = backup["record"]["results"]
            assert acknowledged <= results.keys()
            # Each result has its line in the history and its revision, or none of the three.
            assert backup["revision"] == len(backup["changes"]) == len(results) + 1


def test_a_killed_pairing_is_a_clear_error_and_the_next_request_works(cup, monkeypatch):
    t = cup(4, "swiss")

    def request():
        return t.call("post", "/advance")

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
