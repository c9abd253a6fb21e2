"""A lone tournament gains a second division, and keeps its links."""

import pytest
from django.test import Client

from tests.events import PLAN, Day
from tests.over_http import joined, upload
from tests.reading_pages import text_of
from tournaments.models import Deleted, Division, Event

TYPED = {"title": "Club Day", "first": "Singles", "second": "Doubles"}


@pytest.fixture
def lone(cup):
    t = cup(["Otter", "Fox", "Lynx", "Heron"])
    t.call("patch", "", {"details": {"venue": "Town Hall"}})
    t.call("put", "/schedule", PLAN)
    t.win(1)
    return t


def grown(t, browser=None):
    response = (browser or t.browser()).post(t.url + "manage/division/add", TYPED)
    assert response.status_code == 302, response.text
    return Day.at(response.url)


def test_its_event_is_never_seen_until_then(lone, client):
    hidden = Event.objects.get().public_id
    assert [
        client.get(url).status_code for url in (f"/e/{hidden}/", f"/api/v1/events/{hidden}")
    ] == [
        404,
        404,
    ]
    browser = lone.browser()
    for page in ("", "manage/", "share/", "history/", "prizes/", "desk/", "timetable/"):
        assert hidden not in browser.get(lone.url + page).text


def test_it_keeps_its_address_results_times_and_heading(lone):
    matches = lone.state()["matches"]
    event = grown(lone)
    state = event.state()
    assert [(each["name"], each["drawn"]) for each in state["divisions"]] == [
        ("Singles", True),
        ("Doubles", False),
    ]
    assert (state["name"], state["details"]["venue"]) == ("Club Day", "Town Hall")
    assert [person["name"] for person in state["people"]] == ["Otter", "Fox", "Lynx", "Heron"]
    assert (state["divisions"][0]["id"], lone.state()["matches"]) == (lone.id, matches)
    assert "Town Hall" in text_of(Client().get(lone.url))


def test_the_links_that_were_handed_out_open_the_whole_event(lone):
    scorer, organiser = lone.browser("scorer"), lone.browser()
    event = grown(lone)
    assert [each.get(event.url + "history/").status_code for each in (scorer, Client())] == [
        200,
        403,
    ]
    assert [each.get(event.url + "manage/").status_code for each in (organiser, scorer)] == [
        200,
        403,
    ]
    assert event.url in organiser.get("/").text
    assert lone.call("put", "/schedule", {**PLAN, "courts": 4}).status_code == 200


@pytest.mark.parametrize("at", ["division", "event"])
def test_a_link_that_is_replaced_opens_neither(lone, at):
    scorer, organiser = lone.browser("scorer"), lone.browser()
    event = grown(lone, organiser)
    organiser.post((lone.url if at == "division" else event.url) + "share/scorer/")
    assert [scorer.get(url + "history/").status_code for url in (lone.url, event.url)] == [403, 403]


def test_undo_makes_it_lone_again_unless_the_new_division_is_in_use(lone):
    before, organiser = lone.facts(), lone.browser()
    event = grown(lone, organiser)
    event.call("post", "/entries", {"division": event.division_id(1), "name": "Otter / Fox"})
    assert "Otter / Fox was entered in Doubles" in lone.undo().json()["message"]
    event.call("post", "/undo")
    answer = organiser.post(lone.url + "undo", {"revision": lone.state()["revision"]})
    assert (answer.url, lone.facts()) == (lone.url, before)
    assert organiser.get(event.url).status_code == 404


def test_a_division_of_an_event_gets_no_event_of_its_own(lone):
    grown(lone)
    assert lone.browser().post(lone.url + "manage/division/add", TYPED).status_code == 409


def restored(place):
    return upload("imports", place.call("get", "/export.json").content, "a.json").json()


def dissolved(event, browser):
    assert browser.post(event.url + "dissolve").status_code == 302


def test_a_restored_event_keeps_its_organiser_when_it_becomes_lone(lone):
    event = Day(restored(grown(lone)))
    first = event.cup(0)
    assert first.undo().status_code == 200
    assert first.call("patch", "", {"name": "Mine"}).status_code == 200


def test_a_divisions_own_organiser_cannot_undo_it(lone):
    event = Day(restored(grown(lone)))
    own_key = Division.objects.get(public_id=event.division_id(0)).organiser_key
    assert event.cup(0).undo(own_key).status_code == 403


def test_it_is_not_undone_from_under_a_change_to_the_event(lone):
    event = grown(lone)
    event.scheduled(courts=4)
    assert "The courts and times were set" in lone.undo().json()["message"]


def test_its_heading_goes_with_it(lone):
    organiser = lone.browser()
    event = grown(lone, organiser)
    copy = organiser.post(lone.url + "manage/duplicate").url
    assert "Town Hall" in text_of(organiser.get(copy))
    assert restored(lone)["details"]["venue"] == "Town Hall"
    dissolved(event, organiser)
    assert lone.state()["details"]["venue"] == "Town Hall"


def test_a_shared_link_is_replaced_for_both_after_they_have_parted(lone):
    organiser, other = lone.browser(), lone.browser()
    event = grown(lone, organiser)
    organiser.post(event.url + "manage/", {"title": "Club Day"})
    organiser.post(lone.url + "share/organiser/")
    pages = lone.url + "manage/", event.url + "manage/"
    assert [other.get(page).status_code for page in pages] == [403, 403]
    assert [organiser.get(page).status_code for page in pages] == [200, 200]


@pytest.mark.parametrize("what", ["event", "division"])
def test_what_is_deleted_comes_back_to_whoever_has_the_first_link(lone, what):
    organiser = lone.browser()
    event = grown(lone)
    organiser.post((event if what == "event" else lone).url + "manage/delete/", {"sure": "1"})
    row = Deleted.objects.get()
    organiser.post("/deleted/", {"bring_back": f"{row.public_id}.{row.pk}"})
    assert [each["name"] for each in event.state()["divisions"]] == ["Singles", "Doubles"]


def test_a_timetable_from_before_joining_is_undone_after_parting(cup):
    first = cup(4)
    first.call("put", "/schedule", PLAN)
    browser, address = joined(first, cup(4))
    dissolved(Day.at(address), browser)
    assert first.match(1)["court"] == 1
    assert (first.undo().status_code, first.match(1)["court"]) == (200, None)
