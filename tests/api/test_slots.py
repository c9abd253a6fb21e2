"""PUT slots, and the names of rounds."""

import pytest

from tests.arranging import move
from tests.over_http import Cup, upload
from tests.reading_pages import form_in, text_of

WORKED = [1, None, None, None, 2, 3, 4, 5]
PLAN = {"courts": 2, "match_minutes": 20, "starts_at": "2100-05-02T09:00+09:00"}
# 5 and 7 play first, so the bracket has a round more.
DEEPER = [1, None, 2, None, 3, None, 4, None, 6, None, None, None, 5, 7, 8, None]


def put(t, slots, **more):
    return t.call("put", "/slots", {"slots": slots, **more})


def between(t, *sides):
    return next(match for match in t.state()["matches"] if match["sides"] == list(sides))


def rename(t, names):
    return t.call("patch", "", {"round_names": names})


def names_of(t):
    return list(dict.fromkeys(match["round_name"] for match in t.state()["matches"]))


def test_a_tree_is_played_backed_up_and_undone(cup):
    t = cup(5, fixed_seeds=0, draw_code="ABCD")
    start = t.facts()
    assert put(t, WORKED).json()["slots"] == WORKED
    for page in ("", "print.html"):
        assert "Changed by hand" in t.browser().get(t.url + page).text
        assert "ABCD" not in t.browser().get(t.url + page).text
    t.play_all()
    assert t.ranks() == {1: 1, 2: 2, 4: 3, 3: 4, 5: 4}
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert copy.ranks() == t.ranks()
    for _ in range(5):
        assert copy.undo().status_code == 200
    assert {**copy.facts(), "id": t.id} == start


def test_an_empty_half_and_needless_rounds_are_dropped(cup):
    spread = [None] * 4096
    spread[5], spread[1024], spread[1025] = 3, 1, 2
    assert put(cup(3), spread).json()["slots"] == [3, None, 1, 2]


@pytest.mark.parametrize(
    ("slots", "cause"),
    [
        ([1, 2, 3, None], "Missing from the slots: P4."),
        ([1, 2, 3, 3], "In more than one slot: P3. Missing from the slots: P4."),
        ([1, 2, 3, 4, 0, None, 9, None], "has these ids: 0, 9"),
        ([1, 2, 3, 4, None, None], "this list has 6"),
        ([], "this list has 0"),
        ([1, 2, 3, 4] + [None] * 8188, "up to 4,096"),
        ([1, 2, 3, "4"], "slots.3"),
    ],
)
def test_bad_slots_name_their_cause_and_change_nothing(cup, slots, cause):
    t = cup(4)
    before, answer = t.state(), put(t, slots)
    assert answer.status_code == 422
    assert cause in answer.json()["message"]
    assert t.state() == before


def test_only_the_organiser_of_a_free_bracket_sets_slots(cup):
    t = cup(4)
    assert t.call("put", "/slots", {"slots": [4, 3, 2, 1]}, t.scorer_key).status_code == 403
    answer = put(cup(4, "round_robin"), [4, 3, 2, 1])
    assert answer.status_code == 409
    assert "Round robin" in answer.json()["message"]


def test_clearing_a_result_takes_a_confirmation_that_has_seen_it(cup):
    t = cup(8, as_listed=True)
    t.win(1)
    mixed = [1, 3, 2, 4, 5, 6, 7, 8]
    asked = put(t, mixed)
    assert (asked.status_code, asked.json()["would_clear"]) == (409, ["main-1-1"])
    t.win(2)
    assert put(t, mixed, confirm=True, revision=asked.json()["revision"]).status_code == 409
    assert put(t, mixed, confirm=True).status_code == 200
    assert not any(match["winner"] for match in t.state()["matches"])
    t.undo()
    assert between(t, 1, 2)["winner"] == 1


@pytest.mark.parametrize("slots", [DEEPER, [5, 7, 3, 4, 6, 8, 1, 2]])
def test_matches_that_stay_keep_their_id_number_result_and_court(cup, slots):
    t = cup(8, as_listed=True)
    t.call("put", "/schedule", PLAN)
    t.put(1, score=[3, 1])
    t.browser().post(t.url + "call", {"tap": "main-1-2 2"})
    before = [between(t, 1, 2), between(t, 3, 4)]
    assert put(t, slots, confirm=True).json()["slots"] == slots
    for old, new in zip(before, [between(t, 1, 2), between(t, 3, 4)], strict=True):
        for field in ("id", "number", "score", "court", "starts_at", "version"):
            assert new[field] == old[field]
    assert sorted(match["number"] for match in t.state()["matches"]) == list(range(1, 8))
    assert "on court" in text_of(t.browser().post(t.url + "arrange/move", move("swap", 3, 8)))
    assert put(t, [1, 2, 3, 5, 4, 6, 7, 8]).json()["on_court"][0]["match"] == "main-1-2"


def test_a_line_up_stays_with_its_match(cup):
    t = cup(8, as_listed=True, rubbers=["singles"] * 3)
    lineup = [["Ann"], ["Bea"], ["Cy"]]
    t.call("put", "/matches/main-1-2/lineup", {"entrant": 3, "lineup": lineup})
    put(t, DEEPER)
    assert [rubber["lineup"][0] for rubber in between(t, 3, 4)["rubbers"]] == lineup


def test_once_play_has_begun_times_are_kept_or_asked_about(cup):
    t = cup(8, as_listed=True)
    t.call("put", "/schedule", PLAN)
    t.win(1)

    def times():
        return {match["id"]: (match["court"], match["starts_at"]) for match in t.state()["matches"]}

    before = times()
    assert put(t, [1, 2, 3, 8, 5, 6, 7, 4]).status_code == 200
    assert times() == before
    t.undo()
    # A round more ends later, so the match of entrant 8 must move, and those that follow it.
    asked = put(t, DEEPER)
    assert (asked.status_code, asked.json()["retimed"]) == (409, ["4", "6", "7"])
    browser = t.browser()
    question = browser.post(t.url + "arrange/move", move("beside", 5, 7))
    assert "These matches get other times: 4 " in text_of(question)
    assert browser.post(t.url + "arrange/move", form_in(question, "retimes")).status_code == 302
    assert t.state()["slots"] == DEEPER
    assert [between(t, 5, 7)["number"], between(t, None, 8)["number"]] == [3, 4]
    for key in ("main-1-1", "main-1-2", "main-2-1"):
        assert times()[key] == before[key]


def test_a_rounds_name_shows_wherever_the_round_does(cup):
    t = cup(5, third_place=True)
    t.call("put", "/schedule", PLAN)
    names = {"1": "Play-in", "-1": "Grand {final}"}
    assert rename(t, {**names, "1": " Play-in\n"}).json()["round_names"] == names
    assert names_of(t) == ["Play-in", "Semi-finals", "Third-place match", "Grand {final}"]
    for page in ("", "matches/", "export.csv", "print.html", "print.html?document=slips"):
        assert "Play-in" in t.browser().get(t.url + page).text
    assert rename(t, {"3": "Last", "-3": ""}).json()["round_names"] == {"3": "Last"}


@pytest.mark.parametrize(
    ("names", "cause"),
    [({"4": "X"}, "rounds 1 to 3"), ({"0": "X"}, "no round 0"), ({"1": "X" * 41}, "limit is 40")],
)
def test_a_bad_rounds_name_is_refused(cup, names, cause):
    answer = rename(cup(5), names)
    assert answer.status_code == 422
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    ("format", "options", "expected"),
    [
        (
            "double_elimination",
            {"reset": False},
            ["First", "Losers’ round 1", "Winners’ final", "Losers’ final", "Last"],
        ),
        ("round_robin", {}, ["First", "Round 2", "Last"]),
        ("groups_knockout", {"groups": 2}, ["First", "Semi-finals", "Last"]),
        ("swiss", {"rounds": 3}, ["First"]),
    ],
)
def test_rounds_count_from_the_first_played_and_from_the_last(cup, format, options, expected):
    t = cup(4, format, **options)
    assert rename(t, {"1": "First", "-1": "Last"}).status_code == 200
    t.call("post", "/advance", {})
    assert names_of(t) == expected
    assert "First" in t.browser().get(t.url + "matches/").text
