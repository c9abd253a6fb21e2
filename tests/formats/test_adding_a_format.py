"""A class and a line in the registry are all that a format needs."""

import pytest

from tests.formats.every_place import EveryPlace
from tests.formats.page_playoff import PagePlayoff
from tests.over_http import Cup, listed, post_json, upload
from tests.playing import begin, play_out
from tests.reading_pages import text_of
from tests.reading_paper import assert_tidy, pdf_pages, sheets
from tournaments.engine.formats import FORMATS
from tournaments.printing.catalogue import documents_for

PLAN = {"courts": 2, "match_minutes": 20, "starts_at": "2026-05-02T09:00+09:00"}
BOTH = [(PagePlayoff.key, 4), (EveryPlace.key, 6)]


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    for format in (PagePlayoff(), EveryPlace()):
        monkeypatch.setitem(FORMATS, format.key, format)


@pytest.mark.parametrize(("entrants", "matches"), [(6, 7), (8, 12), (16, 32)])
def test_every_place_is_played_for(cup, entrants, matches):
    t = cup(entrants, EveryPlace.key)
    t.play_all()
    assert len(t.state()["matches"]) == matches
    assert t.ranks() == {seed: seed for seed in range(1, entrants + 1)}


def test_a_page_playoff_gives_the_top_two_a_second_chance_and_no_bye(cup):
    t = cup(4, PagePlayoff.key)
    for number, winner in enumerate([4, 2, 1, 1], 1):
        assert t.put(number, winner=winner).status_code == 200
    assert t.ranks() == {1: 1, 2: 2, 4: 3, 3: 4}
    for page in ("", "print.html"):
        shown = text_of(t.browser().get(t.url + page))
        assert "Loser of 2 plays in 3" in shown
        assert "bye" not in shown


def test_its_own_check_refuses(db):
    refused = post_json("/tournaments", {"format": PagePlayoff.key, "entrants": listed(5)})
    assert (refused.status_code, refused.json()["message"]) == (422, "A Page play-off takes four.")


@pytest.mark.parametrize(("format", "entrants"), BOTH)
def test_the_maker_offers_previews_and_creates_it(db, client, format, entrants):
    assert f'value="{format}"' in client.get("/").text
    form = {"names": "\n".join("ABCDEF"[:entrants]), "format": format}
    assert f"{entrants} entrants →" in text_of(client.post("/", form))
    board = client.post("/", {**form, "do": "create"}, follow=True)
    assert 'name="tap"' in board.text


@pytest.mark.parametrize(("format", "entrants"), BOTH)
def test_it_has_pages_times_undo_and_a_backup(cup, format, entrants):
    t = cup(entrants, format)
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


@pytest.mark.parametrize(("format", "entrants"), BOTH)
def test_every_document_is_tidy(format, entrants):
    state = play_out(begin(entrants, format))
    assert {"bracket", "poster", "standings", "slips"} <= documents_for(state).keys()
    for document in documents_for(state).keys() - {"poster", "ready-slips"}:
        for sheet in sheets(state, document=document):
            assert_tidy(sheet)


@pytest.mark.usefixtures("pango")
def test_it_prints(cup, client):
    t = cup(4, PagePlayoff.key)
    (page,) = pdf_pages(client.get(t.url + "print.pdf"))
    assert {"P1", "P2", "P3", "P4", "Semi-final"} <= set(page.extract_text().split())
