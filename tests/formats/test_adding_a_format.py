"""A class and a line in the registry are all that a format needs."""

import pytest

from tests.formats.every_place import EveryPlace
from tests.over_http import Cup, upload
from tests.playing import begin, play_out
from tests.reading_pages import text_of
from tests.reading_paper import assert_tidy, sheets
from tournaments.engine.formats import FORMATS
from tournaments.printing.jobs.catalogue import documents_for

PLAN = {"courts": 2, "match_minutes": 20, "starts_at": "2026-05-02T09:00+09:00"}
FORMAT = EveryPlace.key


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(FORMATS, EveryPlace.key, EveryPlace())


def test_the_maker_offers_previews_and_creates_it(db, client):
    assert f'value="{FORMAT}"' in client.get("/").text
    form = {"names": "\n".join(f"P{n}" for n in range(6)), "format": FORMAT}
    assert "Winner of 1" in text_of(client.post("/", form))
    board = client.post("/", {**form, "do": "create"}, follow=True)
    assert 'name="tap"' in board.text


def test_it_has_pages_times_undo_and_a_backup(cup):
    t = cup(6, FORMAT)
    assert all(m["starts_at"] for m in t.call("put", "/schedule", PLAN).json()["matches"])
    start = t.facts()
    t.play_all()
    browser = t.browser()
    for page in ("", "matches/", "standings/", "timetable/", "hall/", "entrants/1/", "export.csv"):
        assert "P1" in browser.get(t.url + page).text
    for page in ("manage/", "print/", "desk/", "manage/draw/"):
        assert browser.get(t.url + page).status_code == 200
    assert "Champion P1" in text_of(browser.get(t.url))
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    for _ in start["matches"]:
        assert copy.undo().status_code == 200
    assert {**copy.facts(), "id": t.id} == start


def test_every_document_is_tidy():
    state = play_out(begin(6, FORMAT))
    assert {"bracket", "poster", "standings", "slips"} <= documents_for(state).keys()
    for document in documents_for(state).keys() - {"poster", "ready-slips"}:
        for sheet in sheets(state, document=document):
            assert_tidy(sheet)
