"""Late entry, an entrant's form, and changes that later ones rest on."""

import csv
import io

import pytest

from tests.events import division
from tests.reading_pages import form_in, text_of


def entrant(t, id):
    found = next(each for each in t.state()["entrants"] if each["id"] == id)
    return found["name"], found["club"] or "", found["labels"]


@pytest.mark.parametrize(
    ("size", "format", "said"),
    [
        (6, "knockout", "To play: P2 · Quarter-final"),
        (4, "knockout", "needs a redraw"),
        (2, "round_robin", "To play: P"),
        (4, "swiss", "paired from round 1"),
    ],
)
def test_the_form_says_whom_a_late_entrant_plays(cup, size, format, said):
    t = cup(size, format)
    assert said in text_of(t.browser().get(t.url + "entrants/new/"))


@pytest.mark.parametrize(
    ("form", "read"),
    [
        ({"name": "Zoe (Hill)"}, ("Zoe", "Hill", [])),
        ({"name": "김하늘(한빛, 3부)", "label": "여"}, ("김하늘", "한빛", ["여", "3부"])),
        ({"name": "Zoe (Hill) / Yu (Dale)"}, ("Zoe / Yu", "Hill / Dale", [])),
        ({"name": "Zoe / Yu (Hill)"}, ("Zoe / Yu", "Hill", [])),
        ({"name": "Zoe (Hill)", "club": "Hill"}, ("Zoe", "Hill", [])),
        ({"name": "Zoe (Junior)", "club": "Dale"}, ("Zoe (Junior)", "Dale", [])),
        ({"name": "Rovers (B)"}, ("Rovers (B)", "", [])),
        (
            {"name": "Zoe (Hill)", "corrections": "do=piece&kind=(words&role=name"},
            ("Zoe (Hill)", "", []),
        ),
        ({"name": "Ann (Grade B)"}, ("Ann", "", ["Grade B"])),
        ({"name": "(한빛)김하늘"}, ("김하늘", "한빛", [])),
        ({"name": "김하늘 (무릎 부상)"}, ("김하늘", "", [])),
        ({"name": "Zoe (2011-04-23)"}, ("Zoe", "", [])),
        ({"name": "Spring Cup"}, ("Spring Cup", "", [])),
        ({"name": "Brighton & Hove"}, ("Brighton & Hove", "", [])),
        ({"name": "Kim, Ana"}, ("Kim, Ana", "", [])),
    ],
)
def test_brackets_are_read_as_in_a_list(cup, form, read):
    t = cup(3)
    t.browser().post(t.url + "entrants/add", form)
    assert entrant(t, 4) == read


def test_a_name_that_is_there_already_is_asked_about(cup):
    t = cup(["Zoe Kim", "Ana", "Ben"])
    browser = t.browser()
    question = browser.post(t.url + "entrants/add", {"name": "zoe kim (Hill)"})
    assert "This name is entered already Zoe Kim" in text_of(question)
    assert len(t.state()["entrants"]) == 3
    browser.post(t.url + "entrants/add", {**form_in(question, "namesake"), "namesake": "1"})
    assert entrant(t, 4) == ("zoe kim", "Hill", [])


@pytest.mark.parametrize(("button", "more"), [("swap", {"other": "2"}), ("withdraw", {})])
def test_the_other_buttons_of_an_entrants_form_save_what_was_typed(cup, button, more):
    t = cup(4, "round_robin")
    browser, before = t.browser(), t.facts()
    page = browser.get(t.url + "entrants/1/edit/")
    form, address = {**form_in(page, "shown"), **more}, f"{t.url}entrants/1/{button}"
    assert f'formaction="{address}"' in page.text
    assert browser.post(address, {**form, "name": "Kim 010-0000-0001"}).status_code == 422
    assert t.facts() == before
    browser.post(address, {**form, "name": "Otter"})
    assert entrant(t, 1)[0] == "Otter"
    assert t.facts()["matches"] != before["matches"]


@pytest.mark.parametrize("arrives", ["late", "back"])
def test_a_swiss_draft_is_paired_again_for_someone_who_arrives(cup, arrives):
    t = cup(5 if arrives == "late" else 6, "swiss")
    browser = t.browser()
    if arrives == "back":
        t.call("patch", "/entrants/6", {"withdrawn": True})
    browser.post(t.url + "round/pair", {"next_round": "1"})
    assert "Arrived after" not in text_of(browser.get(t.url + "round/"))
    if arrives == "late":
        t.call("post", "/entrants", {"name": "P6"})
    else:
        t.call("patch", "/entrants/6", {"withdrawn": False})
    shown = text_of(browser.get(t.url + "round/"))
    assert "Arrived after this round was paired: P6. Pair again" in shown
    boards = t.call("post", "/advance").json()["matches"]
    assert [sorted(board["sides"]) for board in boards] == [[1, 4], [2, 5], [3, 6]]


def test_an_undo_that_is_built_on_names_only_the_changes_in_its_way(cup):
    t = cup(8)
    for number in (1, 2, 5, 3):
        t.win(number)
    t.call("patch", "/entrants/2", {"name": "Otter"})
    assert t.undo(revision=2).json()["message"].endswith("History: “Match 5: P1 beat P4”.")


def test_an_events_undo_names_them_too(day):
    event = day(division("S", 4), draw=False)
    drawn = event.call("post", "/draw").json()["revision"]
    event.call("patch", "", {"name": "Autumn Day"})
    event.cup(0).win(1)
    refusal = event.call("post", "/undo", {"revision": drawn}).json()["message"]
    assert refusal.endswith("History: “Match 1: P1 beat P4”.")


def test_a_spreadsheet_names_no_winner_for_a_match_that_was_not_needed(cup):
    t = cup(2, "double_elimination")
    t.play_all()
    *played, reset = csv.DictReader(io.StringIO(t.call("get", "/export.csv").content.decode()))
    assert [row["Winner"] for row in played] == ["P1", "P1"]
    assert (reset["Winner"], reset["Result"]) == ("", "not needed")
