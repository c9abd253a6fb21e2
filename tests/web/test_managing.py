import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.checking import with_columns
from tests.over_http import Cup
from tests.reading_pages import untouched
from tournaments.models import Division


def test_the_history_says_what_when_and_through_which_link(cup):
    t = cup(4)
    t.put(1, key=t.scorer_key, score=[0, 2])
    t.call("patch", "/entrants/2", {"name": "Ben"})
    t.undo()
    page = t.browser().get(t.url + "history/").text
    for words in ("Match 1: P4 beat P1, 2–0", "Scorer link", "Undone: P2 was renamed Ben"):
        assert words in page


def test_the_history_is_in_the_tournaments_own_time(cup, clock):
    t = cup(4)
    Division.objects.update(time_zone="Asia/Seoul")
    clock(30)
    t.win(1)
    assert "2026-05-02 09:30:00" in t.browser().get(t.url + "history/").text


def test_only_the_public_qr_code_is_on_show(cup, settings):
    """Anyone behind the organiser could scan the others."""
    settings.LAN_URL = "http://hall.example"
    t = cup(4)
    page = t.browser().get(t.url + "share/").text
    unfolded = re.sub(r"<details>.*?</details>", "", page, flags=re.DOTALL)
    assert (page.count('class="qr"'), unfolded.count('class="qr"')) == (3, 1)


def test_a_redraw_asks_first_and_can_be_undone(cup):
    t = cup(16)
    t.win(1)
    before, form = t.facts(), {"format": "knockout", "placing": "drawn", "draw_code": "x"}
    assert t.browser().post(t.url + "manage/redraw", form).status_code == 409
    t.browser().post(t.url + "manage/redraw", {**form, "confirmed": "2"})
    assert t.state()["slots"] == cup(16, fixed_seeds=0, draw_code="X").state()["slots"]
    t.undo()
    assert t.facts() == before


def test_third_place_added_later_takes_the_next_number(cup):
    t = cup(4)
    t.browser().post(t.url + "manage/save", {"format": "knockout", "third_place": "on"})
    assert [m["section"] for m in t.state()["matches"]] == ["main", "main", "main", "third_place"]


def test_duplicate_and_delete(cup):
    t = cup(4)
    t.win(1)
    browser = t.browser()
    copy_id = browser.post(t.url + "manage/duplicate").url.split("/")[2]
    copy = Cup({**t.created, "id": copy_id})
    assert (copy.state()["name"], copy.match(1)["status"]) == ("Spring Cup (copy)", "ready")
    browser.post(t.url + "manage/delete/")
    assert Division.objects.count() == 2
    browser.post(t.url + "manage/delete/", {"sure": "1"})
    assert [row.public_id for row in Division.objects.all()] == [copy_id]


def test_an_upload_lands_in_the_editable_list(db, client):
    file = SimpleUploadedFile("a.csv", b"x,Ana,1500\ny,Ben,1900")
    assert "x\tAna\t1500\ny\tBen\t1900" in client.post("/", {"file": file}).text


def test_columns_can_be_chosen_and_sorted_by_rating(db, client):
    fields = {"names": "x\tAna\t1500\ny\tBen\t1900", "by_rating": "on"}
    client.post("/", {**with_columns(client, fields, name=1, label=0), "do": "create"})
    entrants = Division.objects.get().entries.order_by("seed")
    assert list(entrants.values_list("name", "label")) == [("Ben", "y"), ("Ana", "x")]


def test_finding_a_name_ignores_case_and_accents(cup, client):
    t = cup(["Zoë", "Ben", "김하늘"])
    assert "match 2, against Winner of 1" in client.get(t.url + "find/?name=ZOE").text
    assert "match 1, against Ben" in client.get(t.url + "find/?name=김하느").text


def test_a_name_is_found_by_its_plain_letters(cup, client):
    t = cup(["Łukasz Sørensen", "Işık"])
    assert "against Işık" in client.get(t.url + "find/?name=lukasz sor").text
    assert "against Łukasz" in client.get(t.url + "find/?name=isik").text


@pytest.mark.parametrize("format", ["round_robin", "swiss", "groups_knockout"])
def test_saving_the_settings_keeps_an_empty_order_of_tiebreaks(cup, format):
    t = cup(8, format, tiebreaks=[])
    browser = t.browser()
    typed = untouched(browser.get(t.url + "manage/"), "time_zone")
    browser.post(t.url + "manage/save", {**typed, "title": "Renamed"})
    state = t.state()
    assert (state["name"], state["options"]["tiebreaks"]) == ("Renamed", [])
