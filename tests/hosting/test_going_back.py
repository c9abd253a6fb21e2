"""Automatic backups on a real server, and going back to one with no terminal."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError

import pytest
from django.core.management import CommandError
from django.db import connection

from scripts.organiser import Organiser
from scripts.server import Server
from tests.hosting.processes import changed, linux_only
from tests.hosting.test_storage import damage, on_sqlite, played
from tests.hosting.waiting import wait_until
from tests.sweeps import sweep
from tournaments.services.database import postgresql

TABLE = "tournaments_match"
OFTEN = changed("import tournaments.services.background as c; c.SECONDS_BETWEEN_BACKUPS = 0.2")


def reasons(server):
    return [path.stem.split("-")[-1] for path in sorted(server.data.glob("backups/auto-*"))]


def go_back(organiser, address):
    """As the page does. Gives the page that says how it went."""
    outcome = organiser.submit(address, {})

    def is_over():
        with suppress(OSError):
            return "Going back" not in organiser.read(outcome)

    wait_until(is_over)
    return organiser.read(outcome)


def replace_the_scorers_link(organiser, cup):
    organiser.submit(f"/t/{cup['id']}/share/scorer/", {})
    keys = set(re.findall(r"open\?key=(\w+)", organiser.read(f"/t/{cup['id']}/share/")))
    (new,) = keys - {cup["organiser_key"]}
    return new


def scores_with(server, cup, key):
    try:
        server.record({**cup, "organiser_key": key}, cup["matches"][3], {"score": [1, 0]})
    except HTTPError as refusal:
        return refusal.code
    return 200


@linux_only
@pytest.mark.postgresql
def test_it_backs_up_by_itself_and_goes_back_from_a_page(tmp_path, database_url):
    with Server(tmp_path, OFTEN, DATABASE_URL=database_url) as server:
        assert reasons(server) == ["start"]
        cup, organiser = server.create(8), Organiser(server)
        wait_until(lambda: reasons(server) == ["start", "changes"])
        newest = re.search(r'href="(/backups/auto-.+?)"', organiser.read("/backups/"))[1]

        organiser.enter(cup)
        server.record(cup, cup["matches"][0], {"score": [1, 0]})
        new_key = replace_the_scorers_link(organiser, cup)
        assert "The backup is in place" in go_back(organiser, newest)
        assert played(server, cup) == 0
        assert "Delete this tournament" in organiser.read(f"/t/{cup['id']}/manage/")
        assert [scores_with(server, cup, key) for key in (cup["scorer_key"], new_key)] == [403, 200]

        before = re.search(r'href="(/backups/replaced-.+?)"', organiser.read("/backups/"))[1]
        go_back(organiser, before)
        state = server.api("GET", f"/tournaments/{cup['id']}")
        assert [match["number"] for match in state["matches"] if match["status"] == "done"] == [1]


@pytest.mark.exhaustive
@on_sqlite
@pytest.mark.parametrize("how", sweep(["its start", "a table", "emptied"], quick=["its start"]))
def test_a_damaged_database_offers_the_newest_good_copy(tmp_path, how):
    with Server(tmp_path) as server:
        cup, organiser = server.create(8), Organiser(server)
        organiser.enter(cup)
        server.record(cup, cup["matches"][0], {"score": [1, 0]})
        new_key = replace_the_scorers_link(organiser, cup)
        server.record(cup, cup["matches"][1], {"score": [1, 0]})
    (good,) = tmp_path.glob("backups/*-link.sqlite3")
    damage(shutil.copy(good, good.with_name("auto-000099-20990101-000000-start.sqlite3")), TABLE)
    database = tmp_path / "daejin.sqlite3"
    damage(database, TABLE)
    if how != "a table":
        database.write_bytes(b"" if how == "emptied" else b"x" * 9000)
        (tmp_path / "daejin.sqlite3-wal").unlink(missing_ok=True)
    damaged = database.read_bytes()

    server.start("start")
    try:
        with pytest.raises(HTTPError, match="503"):
            server.get(f"/t/{cup['id']}/")
        offer = re.search(r'action="(/backups/.+?)"', organiser.read("/"))[1]
        assert offer == f"/backups/{good.name}/"
        assert "The backup is in place" in go_back(organiser, offer)
        assert cup["organiser_key"] in Organiser(server).read("/")
        assert played(server, cup) == 1
        assert [scores_with(server, cup, key) for key in (cup["scorer_key"], new_key)] == [403, 200]
    finally:
        server.kill()
    (kept,) = tmp_path.glob("backups/replaced-*.sqlite3")
    assert kept.read_bytes() == damaged


@on_sqlite
@pytest.mark.exhaustive
def test_a_database_that_went_missing_is_said_to_have_and_revives_no_link(tmp_path):
    with Server(tmp_path) as server:
        cup, organiser = server.create(8), Organiser(server)
        organiser.enter(cup)
        backup = Path(server.manage("backup").stdout.strip())
        new_key = replace_the_scorers_link(organiser, cup)
    for file in tmp_path.glob("daejin.sqlite3*"):
        file.unlink()
    with server:
        assert "The database was missing" in organiser.read("/")
        assert "was missing" not in go_back(organiser, f"/backups/{backup.name}/")
        assert [scores_with(server, cup, key) for key in (cup["scorer_key"], new_key)] == [403, 200]


@pytest.mark.postgresql
@pytest.mark.skipif(connection.vendor != "postgresql", reason="about PostgreSQL's programs")
def test_postgresqls_programs_get_the_options_of_the_address(db, monkeypatch, tmp_path):
    postgresql.dump(tmp_path / "plain.dump")
    # The tests' server has no SSL.
    monkeypatch.setitem(connection.settings_dict, "OPTIONS", {"sslmode": "verify-full"})
    monkeypatch.setitem(connection.settings_dict, "HOST", "127.0.0.1")
    with pytest.raises(CommandError, match=r"SSL|certificate"):
        postgresql.dump(tmp_path / "secure.dump")
