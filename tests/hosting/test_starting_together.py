"""Servers that start at the same moment, as compose starts them."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from bracket_site.secret_key import stored_secret_key
from scripts.server import Server


def test_they_make_one_secret_key(tmp_path):
    together = threading.Barrier(8)

    def start(_):
        together.wait()
        return stored_secret_key(tmp_path)

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(start, range(8))) == {(tmp_path / "secret-key").read_text()}


@pytest.mark.exhaustive
@pytest.mark.postgresql
def test_one_migrates_and_the_other_waits(tmp_path, database_url):
    if not database_url:
        pytest.skip("Several servers share PostgreSQL.")
    first, second = (Server(tmp_path, DATABASE_URL=database_url) for _ in range(2))
    with ExitStack() as running, ThreadPoolExecutor(2) as pool:
        list(pool.map(running.enter_context, (first, second)))
        cup = first.create(4)
        assert second.api("GET", f"/tournaments/{cup['id']}")["name"] == "Spring Cup"
