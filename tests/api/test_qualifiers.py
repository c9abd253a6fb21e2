"""22 teams in 6 groups: the top two and the four best thirds go through.

The snake gives A 1 12 13, B 2 11 14, C 3 10 15 22, D 4 9 16 21, E 5 8 17 20 and F 6 7 18 19.
The better seed wins by as many goals as the loser's seed, so the best thirds are 13 to 16.
"""

import re

import pytest

from tests.over_http import Cup, upload
from tests.reading_pages import form_in, text_of
from tests.reading_paper import sheets, words
from tournaments.services.storage import finding, store


def meeting(t, *entrants):
    return next(m for m in t.state()["matches"] if set(m["sides"]) == set(entrants) and m["group"])


def score(t, first, second, goals, **more):
    match = meeting(t, first, second)
    in_order = goals if match["sides"][0] == first else goals[::-1]
    return t.put(match["number"], score=in_order, **more)


def played(cup, **options):
    t = cup(22, "groups_knockout", groups=6, best_of_next_place=4, **options)
    for match in t.state()["matches"]:
        if match["group"]:
            first, second = match["sides"]
            goals = [second, 0] if first < second else [0, first]
            assert (
                t.call("put", f"/matches/{match['id']}/result", {"score": goals}).status_code == 200
            )
    return t


@pytest.fixture
def confirmed(cup):
    t = played(cup)
    assert sorted(t.call("post", "/advance").json()["slots"]) == list(range(1, 17))
    return t


@pytest.fixture
def two_rounds_in(confirmed):
    for number in range(31, 43):
        match = confirmed.match(number)
        confirmed.put(number, winner=min(match["sides"]))
    return confirmed


def knockout(t):
    state = t.state()
    return state["slots"], [(m["sides"], m["winner"]) for m in state["matches"] if not m["group"]]


def with_exchanged(slots, first, second):
    return [{first: second, second: first}.get(entrant, entrant) for entrant in slots]


def test_a_correction_that_leaves_a_tie_clears_nothing(two_rounds_in):
    t, before = two_rounds_in, knockout(two_rounds_in)
    assert score(t, 1, 12, [0, 0]).status_code == 200
    assert knockout(t) == before
    assert "tie/?level=1,12" in t.browser().get(t.url).text
    assert t.call("post", "/rulings", {"order": [1, 12]}).status_code == 200
    assert knockout(t) == before


def test_settling_that_tie_the_other_way_asks_and_then_exchanges_two_slots(two_rounds_in):
    t, (slots, _) = two_rounds_in, knockout(two_rounds_in)
    score(t, 1, 12, [0, 0])
    asked = t.call("post", "/rulings", {"order": [12, 1]})
    assert (asked.status_code, len(asked.json()["would_clear"])) == (409, 4)
    settled = t.call("post", "/rulings", {"order": [12, 1], "confirm": True})
    assert settled.json()["slots"] == with_exchanged(slots, 1, 12)


def test_a_new_best_third_takes_the_leavers_slot_and_clears_two_results(two_rounds_in):
    t, before = two_rounds_in, knockout(two_rounds_in)
    asked = score(t, 5, 17, [1, 0]).json()
    assert len(asked["would_clear"]) == 2
    assert asked["qualifiers_changed"] == [{"leaver": 16, "newcomer": 17}]
    score(t, 5, 17, [1, 0], confirm=True)
    slots, matches = knockout(t)
    assert slots == with_exchanged(before[0], 16, 17)
    assert sum(winner is not None for _, winner in matches) == 10
    t.undo()
    assert knockout(t) == before


def test_two_who_exchange_places_exchange_slots(confirmed):
    slots, _ = knockout(confirmed)
    moved = score(confirmed, 3, 10, [0, 10]).json()["qualifiers_changed"]
    assert sorted(move["newcomer"] for move in moved) == [3, 10]
    assert knockout(confirmed)[0] == with_exchanged(slots, 3, 10)


def test_a_correction_that_only_reorders_the_best_thirds_moves_nobody(two_rounds_in):
    before = knockout(two_rounds_in)
    assert score(two_rounds_in, 4, 16, [1, 0]).status_code == 200
    assert knockout(two_rounds_in) == before


def tap_for(t, winner, loser):
    match = meeting(t, winner, loser)
    return {"tap": f"{match['id']} {winner} {match['version']}"}


def test_a_page_asks_before_replacing_a_qualifier_who_has_not_played(confirmed):
    t, browser, (slots, _) = confirmed, confirmed.browser(), knockout(confirmed)
    question = browser.post(t.url + "tap", tap_for(t, 22, 15))
    assert question.status_code == 409
    assert "Goes out Comes in Best 3rd P15 P17" in text_of(question)
    assert knockout(t)[0] == slots
    assert browser.post(t.url + "tap", form_in(question, "moves")).status_code == 302
    assert knockout(t)[0] == with_exchanged(slots, 15, 17)
    assert "P17 in place of P15" in text_of(browser.get(t.url + "history/"))


def test_an_answer_covers_only_the_people_whom_the_question_named(confirmed):
    t, browser = confirmed, confirmed.browser()
    question = browser.post(t.url + "tap", tap_for(t, 22, 15))
    # Meanwhile 18 becomes the fifth of the thirds, without passing the fourth.
    assert "qualifiers_changed" not in score(t, 6, 18, [15, 0]).json()
    again = browser.post(t.url + "tap", form_in(question, "moves"))
    assert (again.status_code, "P15 P18" in text_of(again)) == (409, True)


def test_a_list_left_open_confirms_only_those_whom_it_named(cup):
    t = played(cup)
    browser, confirm = t.browser(), t.url + "qualifiers/confirm"
    opened = browser.get(t.url + "qualifiers/")
    assert "D3 P16" in text_of(opened)
    assert (browser.post(confirm).status_code, knockout(t)[0]) == (409, [])
    score(t, 5, 17, [1, 0])
    again = browser.post(confirm, form_in(opened, "group"))
    assert (again.status_code, knockout(t)[0]) == (409, [])
    assert "has changed since this list was opened" in text_of(again)
    assert "E3 P17" in text_of(again)
    # This changes a score, and nobody on the list.
    score(t, 1, 12, [5, 0])
    assert browser.post(confirm, form_in(again, "group")).status_code == 302
    assert sorted(knockout(t)[0]) == [*range(1, 16), 17]


def test_a_winner_who_withdraws_before_confirming_does_not_qualify(cup):
    t = played(cup)
    t.call("patch", "/entrants/3", {"withdrawn": True})
    assert "passed over: P3." in text_of(t.browser().get(t.url + "qualifiers/"))
    state = t.call("post", "/advance").json()
    holder = {
        (source["group"], source["place"]): side
        for match in state["matches"][30:38]
        for source, side in zip(match["sources"], match["sides"], strict=True)
    }
    assert (holder["C", 1], holder["C", 2], 3 in state["slots"]) == (10, 15, False)
    assert next(row["points"] for row in state["standings"] if row["entrant"] == 3) == 9
    assert t.ranks()[3] == 17


@pytest.mark.parametrize(("leaver", "newcomer"), [(5, 17), (14, 17), (6, 18), (3, 22)])
def test_after_confirming_the_next_can_be_put_in(confirmed, leaver, newcomer):
    t, browser, (slots, _) = confirmed, confirmed.browser(), knockout(confirmed)
    assert t.call("post", f"/entrants/{leaver}/replace").status_code == 409
    t.call("patch", f"/entrants/{leaver}", {"withdrawn": True})
    assert knockout(t)[0] == slots
    offer = re.search(r'href="([^"]*/next/)"', browser.get(t.url).text)[1]
    assert f"Put in P{newcomer}" in text_of(browser.get(offer))
    form = t.url + f"entrants/{leaver}/replace", {"newcomer": newcomer}
    assert [browser.post(*form).status_code for _ in range(2)] == [302, 409]
    now, matches = knockout(t)
    assert now == with_exchanged(slots, leaver, newcomer)
    assert all(winner is None for _, winner in matches)


def test_the_next_cannot_be_put_in_once_the_leaver_has_played(two_rounds_in):
    two_rounds_in.call("patch", "/entrants/5", {"withdrawn": True})
    assert two_rounds_in.call("post", "/entrants/5/replace").status_code == 409


def test_a_replacement_outlasts_later_corrections_and_a_backup(confirmed):
    t = confirmed
    t.call("patch", "/entrants/5", {"withdrawn": True})
    slots = t.call("post", "/entrants/5/replace").json()["slots"]
    assert "qualifiers_changed" not in score(t, 8, 20, [19, 0]).json()
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert knockout(t)[0] == knockout(copy)[0] == slots


@pytest.mark.parametrize("leaver", [3, 5, 14])
def test_a_correction_in_another_group_leaves_a_replacement_alone(confirmed, leaver):
    """3's slot goes to C's fourth, since its third is through. 5's makes 20 a good third."""
    t = confirmed
    for winner in (8, 17):
        score(t, winner, 20, [1, 0])
    t.call("patch", f"/entrants/{leaver}", {"withdrawn": True})
    slots = t.call("post", f"/entrants/{leaver}/replace").json()["slots"]
    score(t, 1, 12, [0, 1])
    assert knockout(t)[0] == with_exchanged(slots, 1, 12)
    # 16 and 21 exchange third and fourth in D, and 21 is then a better third than 16 was.
    score(t, 4, 21, [1, 0])
    score(t, 9, 21, [1, 0])
    moved = score(t, 16, 21, [0, 1]).json()["qualifiers_changed"]
    assert moved == [{"leaver": 16, "newcomer": 21}]


def as_shown(t, place):
    """The words of a page, or of a printed document."""
    if place.endswith("/"):
        return text_of(t.browser("public").get(t.url + place.lstrip("/")))
    return " ".join(words(sheets(store.load(finding.find_division(t.id)).state, document=place)))


@pytest.mark.parametrize("place", ["/", "standings/", "standings"])
def test_the_thirds_are_compared_and_those_through_are_marked(confirmed, place):
    shown = as_shown(confirmed, place)
    thirds = shown.partition("Best of those placed 3rd")[2]
    assert "results against those placed 4th or lower are left out" in thirds
    assert re.findall(r"\d (P\d+)", thirds)[:6] == [f"P{seed}" for seed in range(13, 19)]
    assert shown.count("Through") == 16 + 4


@pytest.mark.parametrize("place", ["/", "bracket-only"])
def test_a_third_is_marked_in_the_bracket(confirmed, place):
    assert "D3 P16" in as_shown(confirmed, place)


def test_the_api_says_who_is_through(confirmed):
    rows = confirmed.state()["standings"]
    assert sorted(row["entrant"] for row in rows if row["through"]) == list(range(1, 17))


def test_thirds_in_table_tennis_are_parted_by_games(cup):
    t = cup(6, "groups_knockout", groups=2, best_of_next_place=1, rules="table_tennis")
    for match in t.state()["matches"][:6]:
        first, second = match["sides"]
        games = [3, 2 if 5 in match["sides"] else 0]
        t.put(match["number"], score=games if first < second else games[::-1])
    shown = text_of(t.browser().get(t.url + "standings/"))
    assert "ahead of P6 on overall game difference" in shown
    assert "goal" not in shown
