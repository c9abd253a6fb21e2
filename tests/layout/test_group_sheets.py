from collections import Counter

import pytest

from tests.playing import begin, play_out
from tests.reading_paper import assert_tidy, field, sheets, words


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


def test_each_group_has_a_sheet_and_the_knockout_its_labels():
    printed = sheets(begin(field(22), "groups_knockout", groups=6, best_of_next_place=4))
    assert [sheet.title[:7] for sheet in printed] == [*(f"Group {g}" for g in "ABCDEF"), "Knockou"]
    assert {"A1", "F2", "Best 3rd"} <= set(words(printed[-1:]))
