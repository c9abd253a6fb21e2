import re
from collections import Counter
from random import Random

import pytest

from tests.playing import begin, numbered, play_out, ranks, ready, report
from tests.reading_paper import assert_tidy, field, sheets, words
from tests.sweeps import sweep
from tournaments.engine.core.graph import LoserOf, Section, WinnerOf
from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants.editing import admit, newcomer
from tournaments.engine.entrants.withdrawals import withdraw
from tournaments.engine.formats import state_of


def double(entrants, **options):
    return begin(entrants, "double_elimination", **options)


@pytest.mark.parametrize("entrants", sweep(range(2, 65), quick=[*range(2, 18), 33, 64]))
def test_everyone_but_the_champion_loses_exactly_twice(entrants):
    for seed in range(4):
        state = play_out(double(entrants), Random(seed).choice)
        played = [match for match in state.matches.values() if match.result]
        losses, champion = Counter(match.loser for match in played), state.standings[0].entrant
        assert all(losses[entrant] == 2 for entrant in state.entrants if entrant != champion)
        assert len(played) == 2 * entrants - 2 + losses[champion]
        assert losses[champion] <= 1
        assert state.is_finished
        assert None not in ranks(state)


@pytest.mark.parametrize("entrants", [2, 3, 5, 16, 48, 1024])
def test_numbers_follow_an_order_that_can_be_played(entrants):
    state = double(entrants)
    assert [match.number for match in state.matches.values()] == list(range(1, 2 * entrants))
    for match in state.matches.values():
        feeders = [
            state.matches[s.match] for s in match.sources if isinstance(s, WinnerOf | LoserOf)
        ]
        assert all(feeder.number < match.number for feeder in feeders)


def test_the_brackets_are_interleaved():
    sections = "".join(match.round.section[0] for match in double(8).in_number_order)
    assert sections == "mmmmllmmlllmlfr"


def test_places():
    assert ranks(play_out(double(8))) == [1, 2, 3, 4, 5, 5, 7, 7]


def test_with_three_the_first_loser_is_not_stuck_opposite_a_bye():
    state = report(report(double(3), 1, winner=2), 2, winner=1)
    assert [match.sides for match in ready(state)] == [(2, 3)]


def test_a_loser_has_one_place_whichever_match_ends_first():
    assert numbered(report(double(8), 2, winner=4), 5).sides[1] == 5


def test_a_withdrawal_passes_through_the_losers_bracket():
    state = double(4)
    state = play_out(state_of(withdraw(state, state.entrants[4])))
    assert [(row.entrant, row.rank) for row in state.standings] == [(1, 1), (2, 2), (3, 3), (4, 4)]


def test_both_absent_are_both_out():
    state = play_out(report(double(4), 1, absent=(1, 4)))
    assert state.is_finished
    assert ranks(state) == [1, 2, 4, 4]


def test_the_unbeaten_finalist_gets_the_reset():
    def upset(**options):
        return report(report(double(2, **options), 1, winner=1), 2, winner=2)

    assert [match.round.section for match in ready(upset())] == [Section.RESET]
    assert ranks(upset()) == [None, None]
    assert upset(reset=False).standings[0].entrant == 2
    assert numbered(report(upset(), 2, winner=1), 3).status == "not_needed"


@pytest.mark.parametrize(("slots", "earliest"), [(8, 3), (16, 4), (32, 5), (64, 7)])
def test_rematches_come_late(slots, earliest):
    state = double(slots)

    def dropped_from(source):
        """The winners' matches whose loser could arrive by this way."""
        if isinstance(source, LoserOf):
            return {source.match}
        return set().union(*map(dropped_from, state.matches[source.match].sources))

    def won_before(key):
        feeders = [s.match for s in state.matches[key].sources if isinstance(s, WinnerOf)]
        return set(feeders).union(*map(won_before, feeders))

    # Whoever dropped from a match had beaten someone who dropped from a match before it.
    possible = [
        match.round.number
        for match in state.matches.values()
        if match.round.section is Section.LOSERS
        for one, other in (match.sources, match.sources[::-1])
        if any(won_before(key) & dropped_from(other) for key in dropped_from(one))
    ]
    assert min(possible) >= earliest


def test_a_late_entrant_disturbs_no_number_or_result():
    before = report(double(6), 1, winner=4)
    after = state_of(admit(before, newcomer(before.record, Entrant("Late"))))
    assert before.record.numbers.items() <= after.record.numbers.items()
    assert after.record.results == before.record.results
    assert ranks(play_out(after)) == [1, 2, 3, 4, 5, 5, 7]


@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize("entrants", sweep([2, 3, 5, 8, 11, 16, 24, 48, 128], quick=[2, 11]))
def test_on_paper(entrants, long):
    start = double(field(entrants, long))
    # Where a loser goes is said only until the match is played.
    for state, expected in ((start, entrants - 1), (play_out(start, max), 0)):
        printed = sheets(state, document="bracket-only")
        for sheet in printed:
            assert_tidy(sheet)
        # Names of a hundred letters are not cut, so they can take more sheets.
        assert len(printed) == 1 or entrants > 16 or long
        assert len(re.findall(r"Loser to \d+", " ".join(words(printed)))) == expected
