"""Backups, restoring them, and disks that are full, read-only or damaged."""

import errno
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError

import pytest
from django.db import connection
from django.test import Client
from fontTools.ttLib import TTFont

from scripts.server import MANAGE, Server
from scripts.store_release import RELEASES
from tests.over_http import upload
from tests.sweeps import sweep
from tournaments.printing.pdf import font

on_sqlite = pytest.mark.skipif("sqlite" not in connection.vendor, reason="about SQLite's files")
WORKBOOK = b"PK\x05\x06" + bytes(18)
# No file can grow past this, as on a disk with a little room left.
LIMITED = (
    "import os, resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)); "
    "os.execv(sys.argv[1], sys.argv[1:])"
)


def played(server, cup):
    matches = server.api("GET", f"/tournaments/{cup['id']}")["matches"]
    return sum(match["status"] == "done" for match in matches)


def fails_saying(done, sentence):
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert sentence in done.stderr


def serve(server):
    return server.manage("serve", "--no-browser", "--port", str(server.port))


def backups(server):
    return sorted(path.name for path in (server.data / "backups").glob("*"))


def damage(database, table):
    with sqlite3.connect(database) as opened:
        (page,) = opened.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        (size,) = opened.execute("PRAGMA page_size").fetchone()
        opened.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    opened.close()
    with database.open("rb+") as file:
        file.seek((page[0] - 1) * size)
        file.write(b"\xff" * size)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("original")) as server:
        server.cup = server.create(64)
    assert server.manage("backup").returncode == 0
    return server


@pytest.fixture
def stopped(original, tmp_path):
    """A server's folder with one tournament in it, and a backup of that."""
    shutil.copytree(original.data, tmp_path, dirs_exist_ok=True)
    server = Server(tmp_path)
    server.cup = original.cup
    (server.backup,) = (tmp_path / "backups").glob("daejin-*")
    return server


@pytest.mark.postgresql
@pytest.mark.exhaustive
def test_restore_is_refused_while_a_server_runs_and_keeps_what_it_replaces(tmp_path, database_url):
    with Server(tmp_path, DATABASE_URL=database_url) as server:
        cup = server.create(8)
        server.record(cup, cup["matches"][0], {"score": [1, 0]})
        backup = server.manage("backup").stdout.strip()
        server.record(cup, cup["matches"][1], {"score": [1, 0]})
        fails_saying(server.manage("restore", backup), "Daejin is running")
        assert played(server, cup) == 2
    # The server was killed, so its log still stands beside the database.
    replaced = server.manage("restore", backup).stdout.split("kept as ")[1].strip()
    with server:
        assert played(server, cup) == 1
    assert server.manage("restore", replaced).returncode == 0
    with server:
        assert played(server, cup) == 2


@pytest.mark.postgresql
@pytest.mark.exhaustive
def test_what_is_no_whole_backup_is_refused_and_changes_nothing(tmp_path, database_url):
    with Server(tmp_path, DATABASE_URL=database_url) as server:
        cup = server.create(64)
    whole = Path(server.manage("backup").stdout.strip()).read_bytes()
    for name, data in {"cut": whole[: len(whole) // 2], "empty": b"", "text": b"A\nB" * 99}.items():
        (tmp_path / name).write_bytes(data)
        fails_saying(server.manage("restore", name), "Nothing was changed")
    fails_saying(server.manage("restore", "missing"), "There is no file missing")
    (tmp_path / "cup.json").write_text("{}")
    fails_saying(server.manage("restore", "cup.json"), "home page")
    with server:
        assert played(server, cup) == 0


@on_sqlite
@pytest.mark.exhaustive
def test_an_earlier_releases_backup_is_restored_and_a_later_ones_is_refused(stopped):
    with sqlite3.connect(stopped.backup) as later:
        later.execute("UPDATE django_migrations SET name = '0999' WHERE name LIKE '0004%'")
    later.close()
    fails_saying(stopped.manage("restore", str(stopped.backup)), "needs a newer Daejin")
    shutil.copy(RELEASES / "1.0" / "daejin.sqlite3", stopped.backup)
    assert stopped.manage("restore", str(stopped.backup)).returncode == 0
    with stopped:
        assert stopped.manage("links").stdout.count("/open?key=") == 5


@pytest.mark.exhaustive
@on_sqlite
def test_a_later_releases_database_is_not_served(stopped):
    with sqlite3.connect(stopped.data / "daejin.sqlite3") as later:
        later.execute(
            "INSERT INTO django_migrations (app, name, applied) "
            "VALUES ('tournaments', '0999_later', '2040-01-01')"
        )
    later.close()
    fails_saying(serve(stopped), "a newer Daejin")


@on_sqlite
@pytest.mark.parametrize("how", sweep(["a table", "its start", "emptied"], quick=["a table"]))
def test_a_damaged_database_is_neither_served_nor_backed_up_until_it_is_restored(stopped, how):
    database, sentence = stopped.data / "daejin.sqlite3", "daejin restore FILE"
    if how == "a table":
        damage(database, "tournaments_match")
    else:
        database.write_bytes(b"" if how == "emptied" else b"x" * 9000)
    before = backups(stopped)
    fails_saying(refused := serve(stopped), sentence)
    assert re.search(r'daejin restore ".*backups.(daejin|auto)-', refused.stderr)
    fails_saying(stopped.manage("backup"), sentence)
    assert backups(stopped) == before
    assert stopped.manage("restore", str(stopped.backup)).returncode == 0
    with stopped:
        assert played(stopped, stopped.cup) == 0


@on_sqlite
def test_damage_under_a_running_server_gets_a_sentence_and_shows_in_its_health(stopped):
    with stopped:
        damage(stopped.data / "daejin.sqlite3", "tournaments_match")
        for path in (f"/t/{stopped.cup['id']}/", "/healthz"):
            with pytest.raises(HTTPError, match="503") as answer:
                stopped.get(path)
            assert "daejin restore FILE" in answer.value.read().decode()


@on_sqlite
@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files")
def test_a_backup_that_does_not_fit_leaves_nothing_behind(stopped):
    before = backups(stopped)
    stopped.command = [sys.executable, "-c", LIMITED, *MANAGE]
    fails_saying(stopped.manage("backup"), "space")
    assert backups(stopped) == before


@on_sqlite
def test_a_folder_that_cannot_be_written_gets_a_sentence(stopped):
    # Permissions do not bind root, so the database is opened as it would be without them.
    address = f"sqlite:///file:{stopped.data}/daejin.sqlite3%3Fmode=ro"
    stopped.env["DATABASE_URL"] = address
    fails_saying(serve(stopped), "cannot write to its data folder")


@pytest.mark.exhaustive
def test_an_empty_secret_key_is_made_anew(stopped):
    (stopped.data / "secret-key").write_text("")
    assert "open their links again" in stopped.manage("links").stderr
    with stopped:
        assert b"Spring Cup" in stopped.get(f"/t/{stopped.cup['id']}/")


@on_sqlite
@pytest.mark.django_db(transaction=True)
def test_on_a_full_disk_a_write_is_refused_whole_and_works_once_there_is_room(cup):
    t, client = cup(4), Client(raise_request_exception=False)
    body = {"entrants": [{"name": f"Player {number}"} for number in range(1024)]}

    def create():
        headers = {"Idempotency-Key": "k"}
        return client.post("/api/v1/tournaments", body, "application/json", headers=headers)

    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")  # which means: no more than it has
        try:
            full = create()
            assert t.state()["revision"] == 1
        finally:
            cursor.execute("PRAGMA max_page_count = 1000000")
    assert (full.status_code, "disk is full" in full.json()["message"]) == (503, True)
    assert create().status_code == 201
    assert client.get("/healthz").status_code == 200


@on_sqlite
def test_health_fails_when_the_disk_has_no_room(db, client, monkeypatch):
    usage = shutil.disk_usage(".")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=0))
    assert client.get("/healthz").status_code == 503


def test_a_font_that_does_not_fit_leaves_nothing_behind(settings, tmp_path, monkeypatch):
    def save(self, path):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(TTFont, "save", save)
    with pytest.raises(OSError, match="No space"):
        font.font_file()
    assert list(tmp_path.iterdir()) == []


def test_a_killed_reader_does_not_call_the_workbook_damaged(db, monkeypatch):
    class Killed(subprocess.Popen):
        def communicate(self, *arguments, **options):
            self.kill()
            return super().communicate(*arguments, **options)

    assert "damaged" in upload("entrant-lists", WORKBOOK, "a.xlsx").json()["message"]
    monkeypatch.setattr(subprocess, "Popen", Killed)
    answer = upload("entrant-lists", WORKBOOK, "a.xlsx")
    assert (answer.status_code, "try again" in answer.json()["message"]) == (503, True)
