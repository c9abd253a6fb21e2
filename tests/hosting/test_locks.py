"""No lock is held while a body arrives, and a lock that cannot be had is a 503."""

import io
import threading
from contextlib import contextmanager

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, connections, transaction
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.over_http import everything_stored
from tests.pictures import png
from tournaments.models import Division
from tournaments.services.headings import heading

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql]
ONCE = {"Idempotency-Key": "k"}
HEAVY_LOGO = png() + bytes(4 * 2**20)


class Arriving(io.BytesIO):
    """A body that notes, at each read, whether a transaction is open."""

    def __init__(self, data):
        super().__init__(data)
        self.in_a_transaction = set()

    def read(self, size=-1):
        self.in_a_transaction.add(connection.in_atomic_block)
        return super().read(size)


def send(client, method, path, data, kind, headers):
    body = Arriving(data)
    response = client.generic(method, path, data, kind, headers=headers, **{"wsgi.input": body})
    return response, body


def test_no_transaction_is_open_while_a_body_arrives(cup):
    t = cup(4)
    keyed = {**ONCE, "Authorization": f"Bearer {t.key}"}
    backup = t.call("get", "/export.json").content + b" " * 4 * 2**20

    def form(data):
        return encode_multipart(BOUNDARY, {"token": "t", "file": SimpleUploadedFile("a", data)})

    for client, *request in [
        (Client(), "PUT", f"{t.api}/logo", HEAVY_LOGO, "image/png", keyed),
        (Client(), "PATCH", t.api, b'{"name": "New"}', "application/json", keyed),
        (Client(), "POST", "/api/v1/imports", backup, "application/json", ONCE),
        (t.browser(), "POST", f"{t.url}logo/save", form(HEAVY_LOGO), MULTIPART_CONTENT, ONCE),
        (Client(), "POST", "/import", form(backup), MULTIPART_CONTENT, {}),
    ]:
        response, body = send(client, *request)
        assert (response.status_code < 400, body.in_a_transaction) == (True, {False}), request[1]


def test_two_long_files_of_one_length_are_not_taken_for_one(cup):
    t = cup(2)
    headers = {**ONCE, "Authorization": f"Bearer {t.key}"}
    answers = [
        Client().put(f"{t.api}/logo", HEAVY_LOGO + last, headers=headers).status_code
        for last in (b"a", b"a", b"b")
    ]
    assert answers == [200, 200, 422]


def test_a_file_that_broke_off_is_refused(client):
    response = client.generic(
        "POST", "/api/v1/entrant-lists", "Ana\nBen\nCho\n", **{"wsgi.input": io.BytesIO(b"Ana\nB")}
    )
    assert "Only a part" in response.json()["message"]


@contextmanager
def locked_by_another():
    """Everything, on a connection of its own. This one gives up at once."""
    is_held, is_over = threading.Event(), threading.Event()

    def hold():
        with transaction.atomic(), connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                tables = ", ".join(connection.introspection.table_names())
                cursor.execute(f"LOCK {tables} IN EXCLUSIVE MODE")
            is_held.set()
            is_over.wait()
        connection.close()

    holder = threading.Thread(target=hold)
    with connection.cursor() as cursor:
        is_sqlite = connection.vendor == "sqlite"
        cursor.execute("PRAGMA busy_timeout = 1" if is_sqlite else "SET lock_timeout = 1")
    holder.start()
    assert is_held.wait(60)
    try:
        yield
    finally:
        is_over.set()
        holder.join()
        connection.close()


def assert_busy(response):
    assert (response.status_code, int(response["Retry-After"]) > 0) == (503, True)
    assert "busy" in response.text


def test_a_lock_that_times_out_is_a_503_and_stores_nothing(cup):
    t = cup(4)
    browser, bearer = t.browser(), {"Authorization": f"Bearer {t.key}"}
    result = f"{t.api}/matches/main-1-1/result", {"winner": 1}, "application/json"
    tap = f"{t.url}tap", {"tap": "main-1-1 1 0"}
    before = everything_stored()
    with locked_by_another():
        for once in ({}, ONCE):
            assert_busy(Client().put(*result, headers=bearer | once))
            assert_busy(browser.post(*tap, headers=once))
            assert_busy(browser.post(*tap, headers=once | {"HX-Request": "true"}))
        assert_busy(t.call("get", "/export.json"))
        assert_busy(Client().get(t.created["scorer_url"]))
        assert Client().get(t.url).status_code == 200
    assert everything_stored() == before
    assert Client().put(*result, headers=bearer | ONCE).status_code == 200


def test_so_is_one_that_is_lost_during_slow_work(cup, monkeypatch):
    t, read_logo, lock = cup(2), heading.read_logo, locked_by_another()
    monkeypatch.setattr(heading, "read_logo", lambda data: lock.__enter__() or read_logo(data))
    headers = {**ONCE, "Authorization": f"Bearer {t.key}"}
    response = Client().put(f"{t.api}/logo", png(), headers=headers)
    lock.__exit__(None, None, None)
    assert_busy(response)
    assert not Division.objects.get().logo_digest


def test_so_is_one_that_the_session_waits_for(cup, monkeypatch):
    t, create, lock = cup(2), SessionStore.create, locked_by_another()
    monkeypatch.setattr(SessionStore, "create", lambda self: create(self) or lock.__enter__())
    response = Client().get(t.created["scorer_url"])
    lock.__exit__(None, None, None)
    assert_busy(response)


def test_every_new_connection_waits_twenty_seconds_at_most():
    new = connections.create_connection("default")
    with new.cursor() as cursor:
        cursor.execute("PRAGMA busy_timeout" if new.vendor == "sqlite" else "SHOW lock_timeout")
        assert cursor.fetchone()[0] in (20_000, "20s")
    new.close()
