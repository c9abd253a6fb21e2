"""Who is in a first-match consolation when matches are not played, and how it ranks them."""

from collections import Counter
from random import Random

import pytest

from tests.playing import begin, changed, play_out, ready, report
from tests.sweeps import sweep
from tournaments.engine import wording
from tournaments.engine.core.matches import Status
from tournaments.engine.core.record import Result
from tournaments.engine.entrants import withdrawals
from tournaments.engine.formats import state_of
from tournaments.engine.history.integrity import verified


def knockout(size, **options):
    return begin(size, consolation="first_match", **options)


def beat(state, winner, loser, *, is_absent=False):
    (match,) = (m for m in ready(state) if set(m.sides) == {winner, loser})
    return report(state, match.number, winner=winner, absent=(loser,) if is_absent else ())


def consoled(state):
    return {
        e for m in state.matches.values() if m.round.section == "consolation" for e in m.entrants
    }


def places(state):
    return {row.entrant: row.rank for row in state.standings}


def test_of_ten_whoever_wins_by_absence_and_then_loses_is_in_it():
    state = play_out(beat(beat(knockout(10), 8, 9, is_absent=True), 1, 8))
    assert consoled(state) == {8, 10, 5, 6}
    assert places(state) == {1: 1, 2: 2, 3: 3, 4: 3, 7: 5, 5: 6, 6: 7, 8: 8, 10: 8, 9: 10}


def test_the_absentees_place_waits_for_the_winners_next_match():
    state = beat(beat(knockout(8), 1, 8, is_absent=True), 4, 5)
    waiting = state.matches["consolation-2-1"]
    assert str(wording.meeting(state, waiting)) == "P1, if beaten in 5 v P5"
    assert beat(state, 4, 1).matches[waiting.key].sides == (1, 5)
    assert beat(state, 1, 4).matches[waiting.key].winner == 5


def test_a_retirement_is_a_first_match():
    state = report(knockout(8), 1, retired=8, score=(3, 1))
    assert consoled(state) == {8}


def test_a_seed_who_loses_after_a_bye_ranks_by_the_consolation():
    state = beat(beat(beat(beat(knockout(6), 4, 5), 3, 6), 4, 1), 2, 3)
    state = beat(beat(beat(state, 5, 1), 6, 5), 2, 4)
    assert places(state) == {2: 1, 4: 2, 3: 3, 6: 4, 5: 5, 1: 6}
    assert {r.entrant: str(r.reason) for r in state.standings if r.reason} == {
        6: "Consolation winner"
    }


def test_an_absentee_who_has_a_stored_result_in_it_stays():
    state = beat(beat(knockout(8), 1, 8, is_absent=True), 4, 5)
    stored = state_of(state.record.with_result("consolation-2-1", Result((8, 5), 8)))
    assert (stored.stray_results, stored.matches["consolation-2-1"].winner) == ({}, 8)


def test_a_stored_result_is_not_lost_to_a_place_that_now_waits():
    state = beat(beat(beat(beat(knockout(12), 8, 9), 5, 12), 1, 8, is_absent=True), 4, 5)
    assert state.matches["consolation-3-1"].status is Status.WAITING
    stored = state_of(state.record.with_result("consolation-3-1", Result((9, 12), 9)))
    assert (stored.stray_results, stored.matches["consolation-3-1"].winner) == ({}, 9)


def sides(state):
    return [(match.sides, match.status) for match in state.matches.values()]


def at_random(state, chance, *, corrects):
    while matches := ready(state):
        if corrects and chance.random() < 0.2:
            matches = [match for match in state.matches.values() if match.is_playable]
        match, luck = chance.choice(matches), chance.random()
        side = chance.choice(match.sides)
        if luck < 0.08 and not state.entrants[side].withdrawn:
            state = changed(state, withdrawals.withdraw(state, state.entrants[side]))
        elif luck < 0.3:
            state = report(state, match.number, absent=match.sides if luck < 0.12 else (side,))
        else:
            state = report(state, match.number, winner=side)
        if corrects:
            assert sides(verified(state.record)) == sides(state)
    return state


@pytest.mark.parametrize("third_place", [False, True])
@pytest.mark.parametrize("size", sweep(range(6, 34), quick=[6, 10, 13]))
def test_with_any_absences_it_holds_those_who_lost_the_first_match_they_played(size, third_place):
    for chance in map(Random, range(12)):
        state = at_random(knockout(size, third_place=third_place), chance, corrects=False)
        main = [m for m in state.matches.values() if m.round.section == "main"]
        played = [m for m in main if m.result and not m.result.absent]
        first = {side: match for match in reversed(played) for side in match.sides}
        too_late = main[-3:] if third_place else main[-1:]
        expected = {e for e, match in first.items() if match.loser == e and match not in too_late}
        assert consoled(state) == expected
        place = places(state)
        assert all(place[match.winner] < place[e] for match in played for e in expected)
        for match in state.matches.values():
            if match.round.section == "consolation" and match.result and match.result.winner:
                assert place[match.winner] < place[match.loser]
        never_came = {e for m in main[:-3] if m.result for e in m.result.absent} - first.keys()
        assert all(place[e] < place[absentee] for e in expected for absentee in never_came)


@pytest.mark.parametrize("size", sweep(range(3, 20), quick=[7]))
def test_corrections_leave_a_record_that_loads_the_same(size):
    for chance in map(Random, range(15)):
        state = at_random(knockout(size), chance, corrects=True)
        assert state.is_finished
        assert None not in places(state).values()
        matches = [m for m in state.matches.values() if m.round.section == "consolation"]
        assert max(Counter(m.loser for m in matches if m.was_played).values(), default=1) == 1
