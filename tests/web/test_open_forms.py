"""Forms that were left open while someone else changed things."""

import pytest

from tests.over_http import Cup, joined, upload
from tests.reading_pages import form_in, poll_of, text_of
from tournaments.models import Division, Event

PLAN = {"courts": 2, "match_minutes": 20, "starts_at": "2026-05-02T09:00+00:00"}
POLL = {"HX-Request": "true"}


def opened(browser, address, **typed):
    return {**form_in(browser.get(address), "shown"), **typed}


def entrant(t):
    return [t.state()["entrants"][0][field] for field in ("name", "club", "rating")]


def test_an_entrants_form_saves_only_what_was_changed(cup):
    t = cup(4)
    browser = t.browser()
    form = opened(browser, t.url + "entrants/1/edit/", name="Ace", club="", rating="")
    t.call("patch", "/entrants/1", {"club": "Hill", "rating": 3.5})
    browser.post(t.url + "entrants/1/save", form)
    assert entrant(t) == ["Ace", "Hill", 3.5]


@pytest.mark.parametrize(("choice", "name"), [("mine", "Ace"), ("theirs", "King")])
def test_a_field_that_both_changed_is_asked_about_and_the_rest_is_kept(cup, choice, name):
    t = cup(4)
    browser, address = t.browser(), t.url + "entrants/1/save"
    form = opened(browser, t.url + "entrants/1/edit/", name="Ace", club="Dale", rating="")
    t.call("patch", "/entrants/1", {"name": "King"})
    question = browser.post(address, form)
    assert "Name King Ace" in text_of(question)
    assert entrant(t) == ["King", "", None]
    digest = question.text.split('value="mine ')[1][:16]
    browser.post(address, {**form_in(question, "keep"), "keep": f"{choice} {digest}"})
    assert entrant(t) == [name, "Dale", None]


def test_settings_keep_anothers_switch_even_after_a_redraw_into_another_format(cup):
    t = cup(4)
    browser = t.browser()
    form = opened(browser, t.url + "manage/", title="New", time_zone="UTC", sport="other")
    redraw = {"format": "groups_knockout", "third_place": "on", "rules": "chess", "qualifiers": 4}
    t.browser().post(t.url + "manage/redraw", redraw)
    assert browser.post(t.url + "manage/save", form).status_code == 302
    state = t.state()
    assert [state["name"], *map(state["options"].get, ("third_place", "rules"))] == [
        "New",
        True,
        "chess",
    ]


def test_the_plan_keeps_anothers_break(cup):
    t = cup(4)
    t.call("put", "/schedule", PLAN)
    browser, typed = t.browser(), {"courts": "1", "match_minutes": "20", "rest_minutes": "0"}
    form = opened(browser, t.url + "timetable/plan/", **typed, starts_at="2026-05-02T09:00")
    t.call("put", "/schedule", {**PLAN, "breaks": [["2026-05-02T09:20Z", "2026-05-02T10:00Z"]]})
    browser.post(t.url + "timetable/save", {**form, "break_from": "", "break_to": ""})
    assert [t.match(number)["starts_at"][11:16] for number in (1, 2)] == ["09:00", "10:00"]


def test_attendance_keeps_anothers_bye_and_is_for_its_own_round(cup):
    t = cup(6, "swiss")
    browser = t.browser()
    form = opened(browser, t.url + "round/", only_save="1", **{"bye-1": "zero", "bye-2": ""})
    t.call("put", "/attendance", {"byes": {"2": "half"}})
    browser.post(t.url + "round/pair", form)
    byes = t.call("post", "/advance").json()["byes"]
    assert [(bye["entrant"], bye["kind"]) for bye in byes] == [(1, "zero"), (2, "half")]
    late = browser.post(t.url + "round/pair", {**form, "token": "another"})
    assert "That page was for round 1" in text_of(late)


def test_an_events_form_keeps_anothers_name_for_it(cup):
    first, second = cup(4), cup(4)
    browser, address = joined(first, second)
    names = {first.id: "D1", second.id: "D2"}
    form = opened(browser, address + "manage/", title="Club Day", **{**names, first.id: "MS"})
    browser.post(address + "manage/", {"title": "Open Day", **names})
    browser.post(address + "manage/", form)
    event = Event.objects.get()
    assert (event.name, event.divisions.get(public_id=first.id).short_name) == ("Open Day", "MS")
    assert "Open Day Fun Day" in text_of(
        browser.post(address + "manage/", {**form, "title": "Fun Day"})
    )


def test_a_poll_sees_other_content_at_the_same_revision(cup, client):
    t = cup(4)
    backup = t.call("get", "/export.json").content
    t.win(1)
    poll = poll_of(client.get(t.url))
    Division.objects.all().delete()
    Cup(upload("imports", backup, "a.json").json()).win(2)
    assert client.get(poll, headers=POLL).status_code == 200


def test_a_backup_opened_beside_its_original_says_that_it_is_a_copy(cup, client):
    t = cup(4)
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    browser = t.browser()
    browser.get(copy.created["organiser_url"])
    marks = [browser.get(url).text.count("Copy from a backup") for url in (t.url, copy.url, "/")]
    assert marks == [0, 1, 1]
