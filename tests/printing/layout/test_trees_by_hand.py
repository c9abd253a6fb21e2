"""A random tree prints in every style, and gets its times."""

from datetime import UTC, datetime

import pytest

from tests.engine.test_brackets_by_hand import KINDS, random_bracket
from tests.playing import half_played
from tests.reading_paper import assert_tidy, sheets, words
from tests.sweeps import sweep
from tournaments.engine.core.graph import LoserOf, WinnerOf
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.planner import first_timetable
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import Plan
from tournaments.printing.layout.booklet import Style

CASES = [(seed, kind) for seed in range(6) for kind in range(len(KINDS))]
random_trees = pytest.mark.parametrize("case", sweep(CASES, quick=[(1, 1), (2, 4)]), ids=str)


@random_trees
@pytest.mark.parametrize("style", Style)
def test_it_prints_every_name(case, style):
    seed, kind = case
    state = half_played(random_bracket(seed, *KINDS[kind])[1])
    printed = list(sheets(state, document="bracket-only", style=style))
    for sheet in printed:
        assert_tidy(sheet)
    assert {each.name for each in state.entrants.values()} <= set(" ".join(words(printed)).split())


@random_trees
def test_each_match_is_planned_after_those_that_feed_it(case):
    seed, kind = case
    _, state = random_bracket(seed, *KINDS[kind])
    plan = Plan(("",) * 3, 20, 5, datetime(2026, 5, 2, 9, tzinfo=UTC))
    starts = first_timetable(Timetable(plan, [ScheduledDivision(state)])).times[0].starts
    assert len(set(starts.values())) == len(state.matches)
    for match in state.matches.values():
        for source in match.sources:
            if isinstance(source, WinnerOf | LoserOf):
                assert starts[source.match][1] + 25 <= starts[match.key][1]
