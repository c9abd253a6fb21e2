"""A write that is sent again with its key does nothing more, and gets the first answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.conf import settings
from django.db import connection
from django.test import Client
from django.utils import timezone

from tests.events import PLAN, division
from tests.over_http import listed, post_json
from tests.reading_pages import form_in
from tournaments.models import Division, Receipt
from tournaments.services.core import once
from tournaments.services.play import pairing

pytestmark = pytest.mark.postgresql
CUP = {"name": "Cup", "entrants": listed(3)}


def keyed(t, method, path, body, key="k"):
    headers = {"Authorization": f"Bearer {t.key}", "Idempotency-Key": key}
    return getattr(Client(), method)(t.api + path, body, "application/json", headers=headers)


def at_once(work):
    def with_its_own_connection(_):
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(with_its_own_connection, range(2)))


@pytest.mark.parametrize("key", ["k", "열쇠 " * 200], ids=["short", "long"])
def test_a_late_entrant_is_added_once(cup, key):
    t = cup(5)
    first, second = (keyed(t, "post", "/entrants", {"name": "Late"}, key) for _ in range(2))
    assert (second.status_code, second.content) == (201, first.content)
    assert len(t.state()["entrants"]) == 6


def test_a_late_copy_leaves_what_happened_since(cup):
    t = cup(4)
    t.win(1)
    t.win(2)
    first = keyed(t, "post", "/undo", {})
    t.win(2, side=1)
    assert keyed(t, "post", "/undo", {}).content == first.content
    assert [t.match(number)["winner"] for number in (1, 2)] == [1, 3]


@pytest.mark.django_db
def test_creating_answers_with_the_same_keys_but_only_for_the_same_body():
    bodies = [CUP, CUP, {**CUP, "name": "A stranger’s"}]
    made = [post_json("/tournaments", body, idempotency_key="1").json() for body in bodies]
    assert made[0] == made[1]
    assert made[2]["organiser_key"] != made[0]["organiser_key"]
    assert Division.objects.count() == 2


def test_a_backup_is_opened_once(cup, client):
    backup = cup(4).call("get", "/export.json").content
    for _ in range(2):
        answer = client.post(
            "/api/v1/imports", backup, "application/json", headers={"Idempotency-Key": "k"}
        )
        assert answer.status_code == 201
    assert Division.objects.count() == 2


def test_a_key_is_for_one_route_one_holder_and_one_body(cup):
    t, other = cup(5), cup(5)
    for each in (t, other):
        assert keyed(each, "post", "/entrants", {"name": "Late"}).json()["id"] == each.id
    changed = keyed(t, "post", "/entrants", {"name": "Later"})
    assert (changed.status_code, "another body" in changed.json()["message"]) == (422, True)
    t.key = t.scorer_key
    assert keyed(t, "post", "/entrants", {"name": "Late"}).status_code == 403


def test_a_refused_write_can_be_sent_again_with_its_key(cup):
    t = cup(4)
    t.play_all()
    assert keyed(t, "put", "/matches/main-1-1/result", {"winner": 4}).status_code == 409
    confirmed = keyed(t, "put", "/matches/main-1-1/result", {"winner": 4, "confirm": True})
    assert (confirmed.status_code, t.match(1)["winner"]) == (200, 4)


def test_a_change_is_stored_with_its_receipt_or_not_at_all(cup, monkeypatch):
    t = cup(5)
    with monkeypatch.context() as patch:
        patch.setattr(once, "forget_old_receipts", lambda: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            keyed(t, "post", "/entrants", {"name": "Late"})
    assert (len(t.state()["entrants"]), Receipt.objects.count()) == (5, 0)


def test_receipts_are_kept_for_two_days(cup):
    t = cup(5)
    for key, hours in (("old", 49), ("young", 47)):
        Receipt.objects.create(key=key, at=timezone.now() - timedelta(hours=hours))
    keyed(t, "post", "/entrants", {"name": "Late"})
    assert [Receipt.objects.filter(key=key).exists() for key in ("old", "young")] == [False, True]


@pytest.mark.django_db(transaction=True)
def test_two_copies_at_the_same_moment(cup):
    t = cup(5)
    first, second = at_once(lambda: keyed(t, "post", "/entrants", {"name": "Late"}))
    assert (first.status_code, first.content) == (201, second.content)
    assert len(t.state()["entrants"]) == 6


@pytest.mark.django_db(transaction=True)
def test_pairing_holds_no_lock_and_still_acts_once(cup, monkeypatch):
    t, both_are_pairing = cup(4, "swiss"), threading.Barrier(2, timeout=60)

    def pair(*given):
        both_are_pairing.wait()
        return b"[[1, 3], [4, 2]]"

    monkeypatch.setattr(pairing.for_players, "run", pair)
    first, second = at_once(lambda: keyed(t, "post", "/advance", {}))
    assert (first.status_code, first.content) == (200, second.content)
    assert t.state()["revision"] == 2


def test_a_form_without_javascript_acts_once(cup):
    t = cup(5)
    browser = t.browser()
    form = form_in(browser.get(t.url + "entrants/new/"), "name")
    for name in ("Late", "Late", "Later"):
        assert browser.post(t.url + "entrants/add", {**form, "name": name}).status_code == 302
    assert [entrant["name"] for entrant in t.state()["entrants"][5:]] == ["Late", "Later"]


def test_only_the_device_that_made_a_tap_can_discard_it(cup):
    t = cup(4)
    own, other = t.browser("scorer"), t.browser("scorer")
    for browser in (own, other):
        browser.cookies[settings.CSRF_COOKIE_NAME] = "a" * 32  # so that their tokens are alike
    own.post(t.url + "tap", {"tap": "main-1-1 1 0"}, headers={"Idempotency-Key": "k"})
    other.post(t.url + "discard", {"replaces": "k"})
    assert t.match(1)["winner"] == 1
    own.post(t.url + "discard", {"replaces": "k"})
    assert t.match(1)["winner"] is None


def test_an_organiser_whose_new_link_was_lost_on_the_way_is_let_in_again(cup):
    t = cup(4)
    browser = t.browser()
    cookie = browser.cookies["daejin_session"].value
    for _ in range(2):
        browser.cookies["daejin_session"] = cookie
        assert browser.post(t.url + "share/organiser/", {"token": "k"}).status_code == 302
    assert browser.get(t.url + "manage/").status_code == 200
    assert Division.objects.get().revision == 2


def test_a_lost_answer_to_a_link_costs_no_earlier_link(cup):
    first, second = cup(4), cup(4)
    browser = first.browser()
    cookie = browser.cookies["daejin_session"].value
    browser.get(second.created["organiser_url"])
    browser.cookies["daejin_session"] = cookie
    assert browser.get(first.url + "manage/").status_code == 200
    # Or whoever had planted that cookie would hold the new link too.
    assert browser.get(second.url + "manage/").status_code == 403


def test_every_write_to_an_event_acts_once(day):
    made = day(division("Drawn", ["Kim", "Lee"]), division("Later"))
    drawn, later = map(made.division_id, (0, 1))
    writes = [
        ("patch", "", {"name": "Open Day"}),
        ("put", "/schedule", PLAN),
        ("post", "/calls", {"division": drawn, "match": "main-1-1", "court": 1}),
        ("post", "/entries", {"division": later, "name": "Kim"}),
        ("post", "/entries", {"division": later, "name": "Cho"}),
        ("put", "/people/1/presence", {"present": True}),
        ("post", "/namesakes", {"people": [1], "same": False}),
        ("post", "/draw", {}),
        ("post", "/undo", {}),
    ]
    firsts = [keyed(made, *write, key=str(n)) for n, write in enumerate(writes)]
    after = made.state()
    assert after["revision"] == 1 + len(writes)
    for n, (write, first) in enumerate(zip(writes, firsts, strict=True)):
        assert keyed(made, *write, key=str(n)).content == first.content
    assert made.state() == after
