import random

import pytest

from tests.playing import begin, numbered, play_out, ranks, ready, report, slots
from tournaments.engine.core.graph import Section, WinnerOf
from tournaments.engine.language.errors import Refused


@pytest.mark.parametrize(
    ("at_bottom", "order"),
    [
        (False, "1 8 4 5 2 7 3 6"),
        (False, "1 16 8 9 4 13 5 12 2 15 7 10 3 14 6 11"),
        (True, "1 8 5 4 3 6 7 2"),
        (True, "1 16 9 8 5 12 13 4 3 14 11 6 7 10 15 2"),
    ],
)
def test_slot_order(at_bottom, order):
    seeds = list(map(int, order.split()))
    assert slots(begin(len(seeds), seed_two_at_bottom=at_bottom)) == seeds


@pytest.mark.parametrize(
    ("entrants", "opening", "waiting"),
    [
        (6, [(4, 5), (3, 6)], 2),
        (10, [(8, 9), (7, 10)], 6),
        (12, [(8, 9), (5, 12), (7, 10), (6, 11)], 4),
        (37, [(32, 33), (29, 36), (31, 34), (30, 35), (28, 37)], 27),
    ],
)
def test_byes_fall_to_the_top_seeds(entrants, opening, waiting):
    state = begin(entrants)
    assert {m.sides for m in state.matches.values() if m.round.number == 1} == set(opening)
    assert sorted(bye.entrant for bye in state.byes()) == list(range(1, waiting + 1))


@pytest.mark.parametrize("entrants", range(2, 129))
def test_every_field_has_the_right_shape_and_one_champion(entrants):
    state = begin(entrants)
    size = next(2**power for power in range(8) if 2**power >= entrants)
    assert len(slots(state)) == size
    assert [m.number for m in state.matches.values()] == list(range(1, entrants))
    assert 2 ** numbered(state, entrants - 1).round.number == size
    for match in play_out(state).matches.values():
        # When the favourites win, the last 2^k are seeds 1 to 2^k, best against worst.
        assert sum(match.sides) == (size >> (match.round.number - 1)) + 1
    finished = play_out(state, random.Random(entrants).choice)
    losers = [match.loser for match in finished.matches.values()]
    assert sorted([*losers, finished.standings[0].entrant]) == list(range(1, entrants + 1))
    assert ranks(finished)[:2] == [1, 2]


def test_the_summary():
    state = begin(12)
    assert str(state.format.summary(state)) == "4 byes, 11 matches, 4 rounds"


def test_sources_look_through_byes():
    assert numbered(begin(3), 2).sources == (1, WinnerOf("main-1-2"))


@pytest.mark.parametrize("bye", ["BYE", "bye", "부전승"])
def test_as_listed(bye):
    state = begin(["A", "B", "C", bye, "D", "E", "F", "G"], as_listed=True)
    assert [m.sides for m in ready(state)] == [(1, 2), (4, 5), (6, 7)]
    assert [bye.entrant for bye in state.byes()] == [3]


def test_as_listed_gives_missing_byes_the_seeds_places():
    assert slots(begin(6, as_listed=True)) == [1, None, 2, 3, 4, None, 5, 6]


@pytest.mark.parametrize("lines", ["A B - -", "- - - - A - B C", "A - - - B C D E", "A - - B"])
def test_as_listed_finishes_wherever_the_byes_are(lines):
    state = play_out(begin(lines.replace("-", "BYE").split(), as_listed=True, third_place=True))
    assert ranks(state)[:2] == [1, 2]
    assert None not in ranks(state)


def test_third_place_is_numbered_just_before_the_final():
    state = begin(10, third_place=True)
    assert len(state.matches) == 10
    assert numbered(state, 9).round.section is Section.THIRD_PLACE
    assert len(begin(3, third_place=True).matches) == 2


def test_the_final_may_be_entered_before_third_place():
    state = report(report(begin(4, third_place=True), 1, winner=1), 2, winner=2)
    assert ranks(report(state, 4, winner=2)) == [1, 2, None, None]


@pytest.mark.parametrize(
    ("third_place", "places"), [(True, [1, 2, 3, 4, 5, 5, 5, 5]), (False, [1, 2, 3, 3, 5, 5, 5, 5])]
)
def test_places(third_place, places):
    assert ranks(play_out(begin(8, third_place=third_place))) == places


def test_a_place_is_settled_on_going_out():
    assert ranks(report(begin(8), 1, winner=1)) == [None] * 7 + [5]


@pytest.mark.parametrize(
    ("entrants", "options", "cause"),
    [
        (1, {}, "at least 2"),
        (1025, {}, "1,024"),
        (["A", "x" * 500], {}, "500 characters; the limit is 100"),
        (["A", " \u200b"], {}, "no name"),
        (4, {"fixed_seeds": 5}, "5 fixed seeds are more than the 4"),
        (4, {"fixed_seeds": -1}, "negative"),
        (4, {"draw_code": "x" * 33}, "limit is 32"),
        (["A", "BYE"], {"as_listed": True}, "at least 2"),
    ],
)
def test_bad_input_names_its_cause(entrants, options, cause):
    with pytest.raises(Refused, match=cause):
        begin(entrants, **options)
