"""Whatever takes a match off its court, or changes who plays in it, asks first."""

import pytest
from django.test import Client

from tests.events import PLAN, division
from tests.over_http import everything_stored
from tests.reading_pages import form_in, text_of
from tournaments.models import Division
from tournaments.services.storage.halls import hall_at

TEAMS = [
    {"name": team, "people": [{"name": f"{team} {number}"} for number in range(1, 5)]}
    for team in ("Hill", "Dale")
]


def call(t, key, court=1):
    assert t.call("put", "/schedule", PLAN).status_code == 200
    assert t.browser().post(t.url + "call", {"tap": f"{key} {court}"}).status_code == 302


def on_court(t):
    table = hall_at(Division.objects.get(public_id=t.id)).timetable
    return [key for _, key in table.on_court.values()] if table else []


def five_with_the_semi_final_on(cup):
    """Seeds 2 and 3 have byes, and a sixth entrant plays seed 3."""
    t = cup(5)
    call(t, "main-2-2")
    return t


def four_with_the_final_on(cup):
    t = cup(4)
    t.win(1)
    t.win(2)
    call(t, "main-2-1")
    return t


@pytest.mark.parametrize(
    ("scene", "method", "path", "body"),
    [
        (five_with_the_semi_final_on, "post", "/entrants", {"name": "Zoe"}),
        (five_with_the_semi_final_on, "patch", "/entrants/2", {"withdrawn": True}),
        (four_with_the_final_on, "put", "/matches/main-1-1/result", {"winner": 4}),
        (four_with_the_final_on, "post", "/undo", {"revision": 2}),
    ],
    ids=["late entry", "withdrawal", "correction", "undo"],
)
def test_the_api_names_the_match_and_waits_for_confirm(cup, scene, method, path, body):
    t = scene(cup)
    [key], before = on_court(t), everything_stored()
    question = t.call(method, path, body)
    assert question.status_code == 409
    assert question.json()["on_court"] == [{"tournament": t.id, "match": key, "court": 1}]
    assert "off court" in question.json()["message"]
    assert everything_stored() == before
    assert t.call(method, path, {**body, "confirm": True}).status_code < 300
    assert on_court(t) == []
    assert "Taken off court" in text_of(t.browser().get(t.url + "history/"))


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("entrants/add", {"name": "Zoe"}),
        ("entrants/add", {"name": "Zoe", "redraw": "1"}),
        ("entrants/2/swap", {"other": "4"}),
        ("entrants/3/withdraw", {}),
        ("manage/redraw", {"format": "knockout"}),
    ],
)
def test_a_page_asks_and_undo_puts_the_match_back(cup, path, form):
    t = five_with_the_semi_final_on(cup)
    browser = t.browser()
    question = browser.post(t.url + path, form)
    assert "P2 v P3 Comes off Court 1" in text_of(question)
    assert on_court(t) == ["main-2-2"]
    assert browser.post(t.url + path, form_in(question, "on_court")).status_code == 302
    assert on_court(t) == []
    t.undo()
    assert on_court(t) == ["main-2-2"]


def test_a_redraw_asks_once_about_results_and_courts(cup):
    t = four_with_the_final_on(cup)
    browser = t.browser()
    question = browser.post(t.url + "manage/redraw", {"format": "knockout"})
    assert "This clears 2 results" in text_of(question)
    assert "Comes off Court 1" in text_of(question)
    assert browser.post(t.url + "manage/redraw", form_in(question, "on_court")).status_code == 302


def test_unpairing_asks(cup):
    t = cup(4, "swiss")
    t.call("post", "/advance")
    call(t, t.match(1)["id"])
    assert "Comes off Court 1" in text_of(t.browser().post(t.url + "round/unpair", {"round": "1"}))


def test_what_is_about_the_match_itself_or_leaves_it_alone_is_not_asked(cup):
    t = four_with_the_final_on(cup)
    assert t.put(1, score=[3, 1]).status_code == 200
    assert t.call("patch", "/entrants/1", {"name": "Otter"}).status_code == 200
    assert on_court(t) == ["main-2-1"]
    assert t.undo(revision=5).status_code == 200
    call(t, "main-2-1")
    assert t.browser().post(t.url + "call", {"tap": "main-2-1"}).status_code == 302
    call(t, "main-2-1")
    assert t.win(3).status_code == 200


def test_an_answer_does_not_cover_a_match_that_was_called_after_the_question(cup):
    t = cup(4)
    call(t, "main-1-1")
    browser = t.browser()
    answer = form_in(browser.post(t.url + "entrants/1/swap", {"other": "2"}), "on_court")
    call(t, "main-1-2", court=2)
    assert "2 matches that are on" in text_of(browser.post(t.url + "entrants/1/swap", answer))

    t = four_with_the_final_on(cup)
    seen = t.win(1, side=1).json()["revision"]
    t.browser().post(t.url + "call", {"tap": "main-2-1"})
    call(t, "main-2-1", court=2)
    question = t.win(1, side=1, confirm=True, revision=seen)
    assert question.status_code == 409
    assert t.win(1, side=1, confirm=True, revision=question.json()["revision"]).status_code == 200


def test_replacing_a_player_on_court_asks_and_naming_one_does_not(cup):
    t = cup(TEAMS, rubbers=["singles"] * 3)
    first = t.match(1)["rubbers"][0]["id"]
    call(t, first)

    def line_up(*numbers, **more):
        body = {"entrant": 1, "lineup": [[f"Hill {number}"] for number in numbers], **more}
        return t.call("put", "/matches/main-1-1/lineup", body)

    assert line_up(1, 2, 3).status_code == 200
    assert line_up(1, 3, 2).status_code == 200
    assert "who is on court in these: 1-1" in line_up(4, 3, 2).json()["message"]
    assert line_up(4, 3, 2, confirm=True).status_code == 200
    assert on_court(t) == [first]


def test_the_rubber_that_wins_a_match_ends_the_others_unasked(cup):
    t = cup(TEAMS, rubbers=["singles"] * 3)
    call(t, t.match(1)["rubbers"][2]["id"])
    for number in (1, 2):
        saved = t.call("put", f"/matches/main-1-1/rubbers/{number}/result", {"winner": 1})
        assert saved.status_code == 200


@pytest.fixture
def both_on(day, clock):
    made = day(division("A", ["Kim", "Lee"]), division("B", ["Cho", "Han"])).scheduled()
    made.to_court(0, 1, 1)
    clock(1)
    made.to_court(1, 1, 2)
    return made


def test_a_new_name_that_takes_another_divisions_match_off_asks(both_on):
    question = both_on.cup(1).call("patch", "/entrants/1", {"name": "Kim"})
    assert question.json()["on_court"][0]["tournament"] == both_on.division_id(0)
    assert "A 1" in question.json()["message"]


def test_splitting_an_event_up_asks(both_on):
    browser, address = both_on.browser(), both_on.url + "dissolve"
    question = browser.post(address)
    assert "Kim v Lee, is taken off Court 1" in text_of(question)
    assert Client().get(both_on.url).status_code == 200
    agreed = question.context["question"].digest
    assert browser.post(address, {"agreed": agreed}).status_code == 302
