import pytest

from tests.playing import begin, numbered, play_out, ranks, report
from tournaments.engine.language.errors import Refused
from tournaments.engine.wording import outcome


@pytest.mark.parametrize(
    ("reported", "words"),
    [
        ({"score": (1, 3)}, "P2 won, 3–1"),
        ({"score": (2, 2), "winner": 2}, "P2 won, 2–2"),
        ({"score": (1, 1), "penalties": (3, 4)}, "P2 won, 1–1 (4–3 on penalties)"),
        ({"sets": ((21, 5), (19, 21), (20, 22))}, "P2 won, 2–1 (5–21, 21–19, 22–20)"),
        ({"score": (5, 0), "retired": 1}, "P2 won, 0–5, P1 retired"),
        ({"sets": ((11, 5), (3, 3)), "retired": 1}, "P2 won, 0–1 (5–11, 3–3), P1 retired"),
        ({"absent": (1,)}, "P2 won, forfeit"),
        ({"absent": (2, 1)}, "both absent"),
    ],
)
def test_ways_to_end_a_match(reported, words):
    state = report(begin(2), 1, **reported)
    assert str(outcome(state, numbered(state, 1))) == words


@pytest.mark.parametrize(
    ("reported", "cause"),
    [
        ({}, "Say who won"),
        ({"score": (1, 1)}, "cannot end level"),
        ({"score": (2, 1), "winner": 2}, "contradicts"),
        ({"score": (1, 1), "penalties": (4, 3), "winner": 2}, "contradicts"),
        ({"score": (2, 1), "penalties": (4, 3)}, "only decide a level score"),
        ({"score": (-1, 0)}, "between 0 and"),
        ({"sets": ((5, 5),)}, "Set 1 is level"),
        ({"sets": ((5, 4),), "score": (0, 1)}, "does not agree"),
        ({"absent": (1,), "winner": 1}, "cannot be the winner"),
        ({"absent": (1,), "score": (0, 3)}, "takes no score"),
        ({"retired": 1, "winner": 1}, "other side"),
        ({"retired": 3}, "not in match 1"),
    ],
)
def test_contradictions_are_refused(reported, cause):
    with pytest.raises(Refused, match=cause):
        report(begin(2), 1, **reported)


@pytest.mark.parametrize(("third_place", "places"), [(False, [1, 3, 3, 3]), (True, [1, 3, 4, 4])])
def test_both_absent_in_a_semi_final(third_place, places):
    state = report(report(begin(4, third_place=third_place), 1, absent=(1, 4)), 2, winner=3)
    assert state.is_finished
    assert state.standings[0].entrant == 3
    assert ranks(state) == places


def test_a_whole_absent_half():
    state = play_out(report(report(begin(8), 1, absent=(1, 8)), 2, absent=(4, 5)))
    assert numbered(state, 5).status == "not_needed"
    assert ranks(state) == [1, 3, 5, 5, 5, 5, 5, 5]


@pytest.mark.parametrize(
    ("sets", "given", "won"),
    [
        (((6, 4), (2, 1)), None, (1, 0)),
        (((21, 10), (11, 3)), None, (1, 0)),
        (((12, 10), (5, 11)), None, (1, 1)),
        (((11, 5),), None, (1, 0)),
        (((8, 3),), None, (0, 0)),
        (((6, 4), (6, 7)), (1, 1), (1, 1)),
    ],
)
def test_a_set_that_a_retirement_stopped_is_not_won(sets, given, won):
    state = report(begin(2), 1, sets=sets, score=given, retired=1)
    assert state.match("main-1-1").result.score == won
