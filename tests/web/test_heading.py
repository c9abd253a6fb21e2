"""The heading's forms, and days and times as people read them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.over_http import Cup, joined, listed, post_json
from tests.pictures import png
from tests.reading_pages import form_in, poll_of, text_of
from tournaments.models import Division

PLAN = {"courts": 1, "match_minutes": 60}
TIMES = ["timetable/", "print.html?document=by-court", "print.html?document=by-entrant"]


def test_the_maker_prints_and_stores_its_heading(db, client):
    form = {
        "names": "Ann\nBo",
        "starts_on": "2027-05-01",
        "venue": "Hall",
        "notice": "One\r\n\r\nTwo",
    }
    assert "Sat 1 May 2027 · Hall One Two" in text_of(client.post("/draft.html", form))
    assert not Division.objects.exists()
    client.post("/", {**form, "do": "create"})
    details = Division.objects.get().details
    assert (details["starts_on"], details["notice"]) == ("2027-05-01", "One\nTwo")


def test_the_makers_print_page_carries_the_draft_on(db, client):
    page = client.post("/draft/print/", {"names": "Ann\nBo\nCy", "title": "Cup"})
    sent = form_in(page, "document") | {"style": "pyramid", "paper": "a3"}
    printed = client.post("/draft.html", sent)
    assert "a3-" in printed.text
    assert all(name in text_of(printed) for name in ("Ann", "Bo", "Cy", "Cup"))


def test_a_wrong_date_in_the_maker_is_its_own_fields_fault(db, client):
    refused = client.post(
        "/", {"names": "Ann\nBo", "starts_on": "2027-05-02", "ends_on": "2027-05-01"}
    )
    assert 'data-field="ends_on"' in refused.text


def test_an_open_form_does_not_save_its_old_notice_over_a_new_one(cup):
    t = cup(4)
    t.call("patch", "", {"details": {"notice": "One\nTwo"}})
    browser = t.browser()
    form = form_in(browser.get(t.url + "heading/"), "venue")
    t.call("patch", "", {"details": {"notice": "Theirs"}})
    browser.post(t.url + "heading/save", {**form, "venue": "Hall", "notice": "One\r\nTwo"})
    details = t.state()["details"]
    assert (details["venue"], details["notice"]) == ("Hall", "Theirs")


def test_an_open_page_does_not_remove_a_logo_that_it_has_not_shown(cup):
    t = cup(4)
    browser = t.browser()
    browser.post(t.url + "logo/save", {"file": SimpleUploadedFile("a.png", png("red"))})
    form = form_in(browser.get(t.url + "logo/"), "shown_logo")
    browser.post(t.url + "logo/save", {"file": SimpleUploadedFile("b.png", png("blue"))})
    assert browser.post(t.url + "logo/remove", form).status_code == 409
    assert t.state()["logo_url"]


def test_a_new_notice_reaches_an_open_page(cup, client):
    t = cup(4)
    poll = poll_of(client.get(t.url))
    t.call("patch", "", {"details": {"notice": "Lunch is at one."}})
    assert client.get(poll, headers={"HX-Request": "true"}).status_code == 200


def planned(starts_at, zone, entrants=4):
    t = Cup(post_json("/tournaments", {"entrants": listed(entrants), "time_zone": zone}).json())
    assert t.call("put", "/schedule", {**PLAN, "starts_at": starts_at}).status_code == 200
    return t


@pytest.mark.parametrize("page", TIMES)
def test_one_day_is_named_once_and_its_times_stand_alone(db, client, page):
    shown = text_of(client.get(planned("2027-04-30T23:00Z", "Asia/Seoul").url + page))
    assert "Sat 1 May 2027" in shown
    assert " 09:00" in shown
    assert "May 09:00" not in shown


@pytest.mark.parametrize("page", [*TIMES[:2], "print.html", "print.html?document=slips"])
def test_over_two_days_every_time_has_its_day(db, client, page):
    shown = text_of(client.get(planned("2027-05-01T22:00+09:00", "Asia/Seoul").url + page))
    assert all(time in shown for time in ("Sat 1 May 22:00", "Sat 1 May 23:00", "Sun 2 May 00:00"))


def test_so_it_has_when_the_heading_names_another_day(db, client):
    t = planned("2027-05-02T09:00Z", "UTC")
    t.call("patch", "", {"details": {"starts_on": "2027-05-01", "ends_on": "2027-05-02"}})
    assert "Sun 2 May 09:00" in text_of(client.get(t.url + "timetable/"))


@pytest.mark.parametrize("page", TIMES[:2])
def test_the_hour_that_comes_twice_names_its_zone(db, client, page):
    shown = text_of(client.get(planned("2027-10-31T01:00+02:00", "Europe/Berlin", 5).url + page))
    assert all(time in shown for time in ("02:00 CEST", "02:00 CET"))
    assert all(time not in shown for time in ("01:00 CE", "03:00 CE"))


def test_an_events_page_names_its_day(db, client):
    _, url = joined(planned("2027-05-01T09:00Z", "UTC"), planned("2027-05-01T09:00Z", "UTC"))
    assert "Sat 1 May 2027" in text_of(client.get(url))


def test_undo_is_not_offered_for_an_earlier_change_just_after_a_new_logo(cup):
    t = cup(4)
    browser = t.browser()
    browser.post(t.url + "heading/save", {"venue": "Hall"})
    assert "The heading was changed Undo" in text_of(browser.get(t.url))
    browser.post(t.url + "logo/save", {"file": SimpleUploadedFile("a.png", png())})
    assert "The heading was changed" not in text_of(browser.get(t.url))
