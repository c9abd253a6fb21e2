from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from tests.playing import begin, changed, play_out, ready, report
from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants import editing
from tournaments.engine.history.integrity import verified
from tournaments.engine.language.errors import Refused
from tournaments.engine.prizes.clubs import club_table
from tournaments.engine.prizes.places import Places
from tournaments.engine.settings.prize_rules import PrizeRules


def friendly(hill, dale, **options):
    clubs = ["Hill"] * hill + ["Dale"] * dale
    return begin(
        [Entrant(f"P{n}", club) for n, club in enumerate(clubs, 1)], "two_sides", **options
    )


def scores(state):
    return [(side.club, side.won, side.rank) for side in state.club_scores()]


def test_four_against_four_is_sixteen_matches_in_four_rounds_with_two_of_each_colour():
    matches = friendly(4, 4, rules="chess").matches.values()
    assert Counter(match.round.number for match in matches) == {1: 4, 2: 4, 3: 4, 4: 4}
    assert Counter(match.sides[0] for match in matches) == dict.fromkeys(range(1, 9), 2)
    hills_whites = Counter(match.round.number for match in matches if match.sides[0] <= 4)
    assert hills_whites == {1: 2, 2: 2, 3: 2, 4: 2}


@pytest.mark.parametrize(("hill", "dale"), list(product([1, 2, 3, 5, 6, 8, 32], repeat=2)))
def test_everyone_meets_the_other_side_once(hill, dale):
    state = friendly(hill, dale)
    matches = state.matches.values()
    expected = product(range(1, hill + 1), range(hill + 1, hill + dale + 1))
    assert sorted(tuple(sorted(match.sides)) for match in matches) == list(expected)
    assert max(Counter((m.round.number, side) for m in matches for side in m.sides).values()) == 1
    assert state.cost().rounds == max(hill, dale)
    for person in state.entrants:
        at_home = [match.sides[0] == person for match in state.matches_of(person)]
        assert abs(2 * sum(at_home) - len(at_home)) <= 1
    assert all(row.rank for row in verified(play_out(state).record).standings)


def test_the_sides_score_their_wins_and_half_of_each_tie_and_so_does_the_club_table():
    state = friendly(2, 2, rules="chess")
    for match in ready(state):
        pair = set(match.sides)
        what = {"tie": True} if pair == {1, 3} else {"winner": 1 if 1 in pair else max(pair)}
        state = report(state, match.number, **what)
    assert scores(state) == [("Hill", 1.5, 2), ("Dale", 2.5, 1)]
    table = club_table([Places(state, PrizeRules())])
    assert [(row.club, row.points) for row in table] == [("Dale", 2.5), ("Hill", 1.5)]


def test_unequal_sides_rank_by_average():
    # P1 wins two of three. P3 wins both of two, for the same 6 points.
    state = friendly(2, 3)
    state = play_out(state, lambda sides: 3 if 3 in sides else min(sides))
    assert [(row.entrant, row.rank, row.points) for row in state.standings[:1]] == [(3, 1, 6)]
    assert {row.entrant for row in state.standings[1:3]} == {1, 2}


def test_a_latecomer_joins_their_club_and_an_edited_club_moves_nobody():
    state = report(friendly(3, 3), 1, score=(1, 0))
    late = editing.newcomer(state.record, Entrant("Late", "dale"))
    state = changed(state, editing.admit(state, late))
    assert sorted(min(match.sides) for match in state.matches_of(late.id)) == [1, 2, 3]
    edited = state.record.with_entrant(replace(state.entrants[1], club="Vale"))
    assert verified(edited).club_scores() == state.club_scores()
    with pytest.raises(Refused, match="one of the two sides: Hill, Dale"):
        editing.admit(state, editing.newcomer(state.record, Entrant("Lost", "Vale")))


@pytest.mark.parametrize(
    ("clubs", "cause"),
    [("HHH", "has 1: H"), ("HDV", "has 3: H, D, V"), (["H", "D", ""], "have none: P2")],
)
def test_it_needs_two_clubs(clubs, cause):
    with pytest.raises(Refused, match=cause):
        begin([Entrant(f"P{n}", club) for n, club in enumerate(clubs)], "two_sides")
