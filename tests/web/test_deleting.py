"""Deleting, bringing back within 30 days, and deleting for good."""

import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from tests.events import Day, division
from tests.over_http import everything_stored, joined, upload
from tests.reading_pages import text_of
from tournaments.models import Deleted, Division
from tournaments.services.backups import trash

DAY = 24 * 60


def delete(browser, place, how="1"):
    assert browser.post(place.url + "manage/delete/", {"sure": how}).status_code == 302


def listed(browser):
    return re.findall(r'name="bring_back" value="(.+?)"', browser.get("/deleted/").text)


def bring_back(browser, index=0):
    return browser.post("/deleted/", {"bring_back": listed(browser)[index]})


@pytest.fixture
def event(day, clock):
    singles = division("Singles", ["Otter", "Heron", "Fox", "Wren"])
    made = day(singles, division("Veterans", ["Otter", "Stoat", "Vole", "Lark"])).scheduled()
    made.call("put", f"/people/{made.person('Heron')}/presence", {"present": True})
    made.cup(0).win(1)
    return made


@pytest.mark.postgresql
def test_its_links_are_dead_until_it_is_back_with_its_results_and_its_undo(cup):
    t = cup(5)
    t.win(1)
    before, organiser, scorer = t.state(), t.browser(), t.browser("scorer")
    delete(organiser, t)
    for path in (t.url, t.url + "print.html", f"{t.url}open?key={t.key}", t.api):
        assert organiser.get(path).status_code == 404
    assert t.undo().status_code == 404
    assert t.id not in organiser.get("/").text
    assert "Recently deleted" in organiser.get("/").text

    assert bring_back(organiser).url == t.url
    assert (t.state(), listed(organiser)) == (before, [])
    assert scorer.get(t.url + "history/").status_code == 200
    assert t.undo().status_code == 200


def test_only_who_could_delete_it_can_bring_it_back_and_only_once(cup):
    t = cup(4)
    organiser, others = t.browser(), [t.browser("scorer"), cup(4).browser(), Client()]
    delete(organiser, t)
    (name,), before = listed(organiser), everything_stored()
    for browser in others:
        assert listed(browser) == []
        for button in ("bring_back", "erase"):
            assert browser.post("/deleted/", {button: name}).status_code == 404
    assert everything_stored() == before
    presses = [organiser.post("/deleted/", {"bring_back": name}) for _ in range(2)]
    assert [press.status_code for press in presses] == [302, 404]


def test_an_event_comes_back_whole_with_every_link(event):
    event.browser().post(event.url + "divisions/add", {"name": "Juniors"})
    sign_up, organiser = f"{event.url}sign-up/?key={event.sign_up_key()}", event.browser()
    singles = event.cup(0)
    before = event.state(), singles.state()
    delete(organiser, event)
    assert [Client().get(path).status_code for path in (event.url, singles.url, sign_up)] == [
        404
    ] * 3
    bring_back(organiser)
    assert (event.state(), singles.state()) == before
    assert Client().get(sign_up).status_code == 200
    assert singles.win(2, key=event.scorer_key).status_code == 200


@pytest.mark.postgresql
def test_a_division_comes_back_with_its_people_and_its_times(event):
    cups, organiser = [event.cup(0), event.cup(1)], event.browser()
    before = event.facts(), [each.state() for each in cups]
    delete(organiser, cups[0])
    assert event.people("Heron") == []
    bring_back(organiser)
    assert (event.facts(), [each.state() for each in cups]) == before
    assert "The division Singles was brought back" in organiser.get(event.url + "history/").text


def test_a_division_fits_into_an_event_that_has_changed_meanwhile(event):
    singles, veterans, organiser = event.cup(0), event.cup(1), event.browser()
    delete(organiser, singles)
    organiser.post(f"{event.url}divisions/add", {"name": "Singles", "short_name": "S"})
    organiser.post(f"{event.url}divisions/{event.division_id(1)}/enter", {"name": "Wren"})
    assert len(event.people("Wren")) == 1
    event.scheduled(courts=1)
    bring_back(organiser)
    assert len(event.people("Wren")) == len(event.people("Otter")) == 1
    waiting = [m for each in (singles, veterans) for m in each.state()["matches"]]
    starts = [m["starts_at"] for m in waiting if m["status"] != "done"]
    assert len(set(starts)) == len(starts) == 5
    assert upload("imports", event.call("get", "/export.json").content, "a.json").status_code == 201


def test_a_division_whose_event_is_gone_comes_back_alone(event):
    singles, organiser = event.cup(0), event.browser()
    delete(organiser, singles)
    organiser.post(event.url + "dissolve")
    assert bring_back(organiser, 1).url == singles.url
    assert organiser.get(singles.url + "manage/").status_code == 200


def test_any_division_brings_back_the_event_that_went_with_the_last(event):
    cups, organiser = [event.cup(0), event.cup(1)], event.browser()
    before = event.facts(), [each.state() for each in cups]
    for each in cups:
        delete(organiser, each)
    assert (Client().get(event.url).status_code, len(listed(organiser))) == (404, 2)
    for _ in cups:
        bring_back(organiser)
    assert (event.facts(), [each.state() for each in cups]) == before


def test_a_divisions_link_erases_no_other_division(cup):
    first, last = cup(4), cup(4)
    organiser, address = joined(first, last)
    delete(organiser, first)
    delete(last.browser(), last, "for_good")
    bring_back(organiser)
    assert [each["id"] for each in Day.at(address).state()["divisions"]] == [first.id]


def test_an_event_that_was_split_up_takes_its_divisions_back_as_they_are_now(event):
    organiser, singles = event.browser(), event.cup(0)
    organiser.post(event.url + "divisions/add", {"name": "Juniors"})
    organiser.post(f"{event.url}divisions/{event.division_id(2)}/enter", {"name": "Cub"})
    before = event.state()
    organiser.post(event.url + "dissolve")
    organiser.post(singles.url + "tap", {"tap": "main-1-2 2 0"})
    bring_back(organiser)
    after = event.state()
    assert after["people"] == before["people"]
    assert [each["id"] for each in after["divisions"]] == [d["id"] for d in before["divisions"]]
    assert (Division.objects.filter(is_drawn=True).count(), singles.match(2)["winner"]) == (2, 2)


def test_beside_its_own_backup_it_comes_back_as_a_copy(cup):
    t = cup(4)
    backup, organiser = t.call("get", "/export.json").content, t.browser()
    t.win(1)
    delete(organiser, t)
    assert upload("imports", backup, "a.json").json()["id"] == t.id
    copy = bring_back(organiser).url
    assert copy != t.url
    assert "1 of 3 played" in text_of(organiser.get(copy))
    assert (t.undo().status_code, organiser.get(copy + "manage/").status_code) == (403, 200)


def test_an_events_replaced_link_brings_back_no_division(event):
    old, new = event.browser(), event.browser()
    delete(old, event.cup(0))
    new.post(event.url + "share/organiser/")
    assert (len(listed(old)), len(listed(new))) == (0, 1)


def test_it_is_kept_for_30_days(cup, clock):
    t = cup(4)
    organiser = t.browser()
    delete(organiser, t)
    clock(30 * DAY - 1)
    trash.erase_what_has_expired()
    assert "Kept until June 1, 2026" in text_of(organiser.get("/deleted/"))
    clock(30 * DAY)
    assert listed(organiser) == []
    trash.erase_what_has_expired()
    assert not Deleted.objects.exists()


def test_deleting_for_good_leaves_nothing_and_says_what_the_backups_hold(cup, event):
    t, organiser = cup(4), event.browser()
    organiser.get(t.created["organiser_url"])
    assert "hold it for up to 30 days" in text_of(organiser.get(t.url + "manage/delete/"))
    delete(organiser, t)
    organiser.post("/deleted/", {"erase": listed(organiser)[0]})
    delete(organiser, event.cup(0))
    delete(organiser, event, "for_good")
    assert not any(everything_stored().values())


def test_a_host_brings_it_back_with_a_command(cup):
    t, said = cup(4), StringIO()
    delete(t.browser(), t)
    call_command("undelete", stdout=said)
    assert f"{t.id}  Spring Cup" in said.getvalue()
    call_command("undelete", t.id, stdout=said)
    assert t.win(1).status_code == 200
