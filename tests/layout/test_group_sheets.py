from collections import Counter

import pytest

from tests.playing import begin, play_out
from tests.reading_paper import assert_tidy, field, named, sheets, words


@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize(("count", "cycles"), [(2, 1), (4, 1), (7, 2), (10, 16), (20, 2), (40, 1)])
def test_grids_are_tidy(count, cycles, long):
    state = play_out(begin(field(count, long), "round_robin", cycles=cycles))
    for sheet in sheets(state) + sheets(state, document="standings"):
        assert_tidy(sheet)


def test_a_large_grid_continues_with_its_headings():
    grids = [s for s in sheets(play_out(begin(field(40), "round_robin"))) if "Order" not in s.title]
    assert len(grids) == 9
    printed = Counter(words(grids))
    assert (printed["W"], printed["L"], printed["Name39"]) == (780, 780, 3)


@pytest.mark.parametrize("kind", ["korean", "latin"])
def test_22_in_six_groups_take_three_sheets_with_their_knockout(kind):
    state = begin(named(22, kind), "groups_knockout", groups=6, best_of_next_place=4)
    printed = sheets(state)
    assert len(printed) == 3
    for sheet in printed:
        assert_tidy(sheet)
    assert {entrant.name for entrant in state.entrants.values()} <= set(words(printed[:2]))
    assert words(printed[:2]).count("v") == 4 * 6 + 2 * 3
    assert {"A1", "F2", "Best 3rd"} <= set(words(printed[-1:]))


def test_a_sheet_for_each_group_stays_a_choice():
    state = begin(field(22), "groups_knockout", groups=6, best_of_next_place=4)
    titles = [sheet.title[:7] for sheet in sheets(state, document="groups")]
    assert titles == [f"Group {group}" for group in "ABCDEF"]


def test_large_groups_do_not_share_a_sheet():
    printed = sheets(begin(field(16), "groups_knockout", groups=2))
    assert [sheet.title[:7] for sheet in printed[:4]] == ["Group A"] * 2 + ["Group B"] * 2
