"""The Arrange mode's forms, and what the maker's draft keeps of them."""

from html import unescape

import pytest
from django.http import QueryDict
from django.test import Client

from tests.arranging import move, round_name
from tests.playing import members, slots
from tests.reading_pages import text_of
from tournaments.engine.formats.setup import is_by_hand
from tournaments.engine.stages.knockout.shapes import shape_of
from tournaments.web.maker.draft import Draft

pytestmark = pytest.mark.django_db
LISTED = {"names": "Ann\nBea\nCy\nDee", "format": "knockout", "placing": "listed"}


def arranged(fields, *changes):
    for change in changes:
        answer = Client().post("/draft/arrange", {**fields, **change})
        assert answer.status_code == 200, text_of(answer)
        value = answer.text.partition('data-arrangement="')[2].partition('"')[0]
        fields = {**fields, "arrangement": unescape(value)}
    return fields


def state_of(fields):
    query = QueryDict(mutable=True)
    query.update(fields)
    return Draft(query).state


def tree(fields):
    state = state_of(fields)

    def named(shape):
        return state.entrants[shape].name if isinstance(shape, int) else tuple(map(named, shape))

    return named(shape_of(slots(state)))


def test_moves_are_named_in_the_history_and_undone_one_by_one(cup):
    t = cup(4, as_listed=True)
    browser = t.browser()
    browser.post(t.url + "arrange/move", move("swap", 1, 4))
    browser.post(t.url + "arrange/move", move("beside", 2, 3))
    assert t.state()["slots"] == [4, None, None, None, 2, 3, 1, None]
    assert "P2 and P3 now play each other first" in text_of(browser.get(t.url + "history/"))
    t.undo()
    assert t.state()["slots"] == [4, 2, 3, 1]
    assert "Swap places with" not in browser.get(t.url + "entrants/1/edit/").text


def test_no_move_touches_a_result_or_a_match_on_court(cup):
    t = cup(8, "groups_knockout", groups=2)
    plan = {"courts": 1, "match_minutes": 20, "starts_at": "2100-05-02T09:00+09:00"}
    browser, first = t.browser(), t.call("put", "/schedule", plan).json()["matches"][0]
    browser.post(t.url + "call", {"tap": f"{first['id']} 1"})
    for kind, cause in (("beside", "is on court"), ("swap", "has already played")):
        before = t.state()
        answer = browser.post(t.url + "arrange/move", move(kind, first["sides"][0], 2))
        assert answer.status_code == 409
        assert cause in text_of(answer)
        assert t.state() == before
        t.win(first["number"])


def test_a_tapped_heading_keeps_its_name_when_the_bracket_gets_deeper(cup):
    t = cup(4, as_listed=True)
    browser = t.browser()
    browser.post(t.url + "arrange/round", round_name("main-1", "Saturday"))
    browser.post(t.url + "arrange/move", move("beside", 2, 3))
    assert [m["round_name"] for m in t.state()["matches"]] == ["Round 1", "Saturday", "Final"]
    assert browser.post(t.url + "arrange/round", round_name("main-9", "X")).status_code == 422


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Ann Bea Cy Dee", ("Ann", (("Bea", "Cy"), "Dee"))),
        ("Dee Cy Bea Ann", ("Ann", (("Bea", "Cy"), "Dee"))),
        ("Ann Beatrice Cy Dee", ("Ann", (("Beatrice", "Cy"), "Dee"))),
        ("Ann Cy Dee", ("Ann", ("Cy", "Dee"))),
        ("Eve Ann Bea Cy Dee", ("Ann", (("Bea", "Cy"), ("Dee", "Eve")))),
        ("Wes Xia Yun Zoe", (("Wes", "Xia"), ("Yun", "Zoe"))),
    ],
)
def test_a_draft_keeps_its_tree_when_the_list_is_edited(names, expected):
    fields = arranged(LISTED, move("beside", 2, 3))
    assert tree({**fields, "names": names.replace(" ", "\n")}) == expected


def test_another_placing_sets_the_tree_aside_but_not_the_rounds_names():
    fields = arranged(LISTED, move("beside", 2, 3), round_name("main-3", "Gala"))
    assert tree({**fields, "format": "double_elimination"}) == tree(fields)
    seeded = state_of({**fields, "placing": "seeded"})
    assert (slots(seeded), is_by_hand(seeded.record)) == ([1, 4, 2, 3], False)
    assert seeded.record.settings.details.round_names == {-1: "Gala"}


def test_the_preview_says_that_a_new_draw_has_none_of_the_moves():
    fields = arranged({**LISTED, "placing": "drawn", "draw_code": "A"}, move("beside", 2, 3))
    said = "without the moves that you made by hand"
    assert said not in text_of(Client().post("/", fields))
    assert said in text_of(Client().post("/", {**fields, "do": "redraw"}))


def test_swapping_back_leaves_nothing_arranged():
    assert arranged(LISTED, move("swap", 1, 3), move("swap", 3, 1))["arrangement"] == ""


def test_a_drafts_groups_are_kept_and_a_new_name_joins_the_smallest():
    fields = {"names": "A\nB\nC\nD\nE\nF", "format": "groups_knockout", "groups": "2"}
    fields = arranged({**fields, "placing": "seeded"}, move("beside", 6, 1))
    assert members(state_of(fields)) == [(1, 4, 5, 6), (2, 3)]
    longer = {**fields, "names": fields["names"] + "\nG"}
    assert members(state_of(longer)) == [(1, 4, 5, 6), (2, 3, 7)]
    refused = Client().post("/draft/arrange", {**fields, **move("beside", 2, 1)})
    assert refused.status_code == 422
    assert "at least 2 entrants" in text_of(refused)


@pytest.mark.parametrize("draw", ["[[1,1,2,3]]", "[[1,2,3]]", "[[]]", "[[1],[2]]", "[[9,8]]", "7"])
def test_a_damaged_arrangement_is_ignored(draw):
    stored = arranged(LISTED, move("swap", 1, 3))["arrangement"]
    assert "[[3,2,1,4]]" in stored
    damaged = {**LISTED, "arrangement": stored.replace("[[3,2,1,4]]", draw)}
    assert tree(damaged) == tree(LISTED)
