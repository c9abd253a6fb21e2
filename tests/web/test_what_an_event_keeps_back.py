"""A division's key does not reach the event's timetable, nor a scorer's the sign-ups."""

import pytest
from django.test import Client

from tests.events import PLAN, division
from tests.reading_pages import form_in, text_of
from tournaments.models import Division


@pytest.fixture
def event(day, clock):
    return day(division("A", ["Ana", "Ben"]), division("B", ["Cho", "Dan"])).scheduled(courts=1)


def own_key(cup):
    return Division.objects.get(public_id=cup.id).organiser_key


def own_browser(cup):
    browser = Client()
    browser.get(f"{cup.url}open?key={own_key(cup)}")
    return browser


def test_the_timetable_needs_the_events_key(event):
    own, other = event.cup(0), event.cup(1)
    before, next_day = other.state(), {**PLAN, "starts_at": "2026-05-03T09:00Z"}
    refused = own.call("put", "/schedule", next_day, own_key(own))
    assert (refused.status_code, "event’s organiser" in refused.json()["message"]) == (403, True)
    browser, form = own_browser(own), {**PLAN, "starts_at": "2026-05-03T09:00"}
    assert browser.get(own.url + "timetable/plan/").status_code == 403
    assert browser.post(own.url + "timetable/save", form).status_code == 403
    assert "timetable/plan/" not in browser.get(own.url + "timetable/").text
    assert other.state() == before
    assert "timetable/plan/" in event.browser().get(own.url + "timetable/").text
    assert own.call("put", "/schedule", next_day).status_code == 200
    assert other.match(1)["starts_at"].startswith("2026-05-03")


def test_a_divisions_key_pins_its_match_only_where_no_other_divisions_moves(event):
    first, last = sorted(map(event.cup, (0, 1)), key=lambda cup: cup.match(1)["starts_at"])
    before, pin = first.state(), last.url + "matches/main-1-1/pin"
    at_the_start, later = ({"court": 1, "at": f"2026-05-02T{hour}:00"} for hour in ("00", "05"))
    assert own_browser(last).post(pin, at_the_start).status_code == 403
    assert own_browser(last).post(pin, later).status_code == 302
    assert first.state() == before
    question = event.browser().post(pin, at_the_start)
    assert event.browser().post(pin, form_in(question, "retimes")).status_code == 302
    assert first.match(1)["starts_at"] > last.match(1)["starts_at"]


def test_a_scorers_history_names_no_sign_up_that_is_not_accepted(day):
    event = day(division("Singles"), division("Other"))
    organiser, singles, key = event.browser(), event.division_id(0), event.sign_up_key()
    names = ["Waiting", "Moved", "Removed", "Undone", "Unaccepted", "Heron"]

    def post(path, **form):
        assert organiser.post(event.url + path, form).status_code == 302

    def undo():
        assert event.call("post", "/undo").status_code == 200

    for name in names:
        Client().post(event.url + "sign-up/", {"key": key, "division": singles, "name": name})
        if name == "Undone":
            undo()
    post("entries/1/save", name="Waiting", club="Hill", division=singles)
    post("entries/2/save", name="Moved", division=event.division_id(1))
    post("entries/3/remove")
    post("entries/accept", entries="5")
    undo()
    post("entries/accept", entries="6")
    for role, shown in (("organiser", names), ("scorer", ["Heron"])):
        history = text_of(event.browser(role).get(event.url + "history/"))
        assert [name for name in names if name in history] == shown
