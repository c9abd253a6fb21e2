from itertools import combinations, pairwise

import pytest

from tests.playing import begin, numbered, play_out, report
from tests.sweeps import sweep
from tournaments.printing.layout.cards import Cards
from tournaments.printing.layout.figures import whole
from tournaments.printing.layout.grid import arrange
from tournaments.printing.layout.runs import running
from tournaments.printing.layout.shapes import Box

WAYS = {
    "third place": ("knockout", {"third_place": True}),
    "double": ("double_elimination", {}),
    "all places": ("knockout", {"consolation": "all_places"}),
}


def numbers_running(state):
    return sorted(state.matches[key].number for key in running(state))


@pytest.mark.parametrize("entrants", sweep(range(4, 41), quick=[5, 11, 37]))
@pytest.mark.parametrize("way", WAYS)
def test_no_card_meets_another_or_a_line(way, entrants):
    format, options = WAYS[way]
    state = begin(entrants, format, **options)
    for figure in whole(state):
        grid = arrange(state, figure)
        cards = Cards(grid, range(0, 100 * grid.columns + 1, 100), 0, 20, 18, 20)
        boxes = [*map(cards.card, grid.forks), *map(cards.exit, grid.exits)]
        assert not any(one.meets(other) for one, other in combinations(boxes, 2))
        for line in cards.plain_lines():
            for ends in pairwise(line):
                assert not any(Box.around(ends).meets(box) for box in boxes)
            assert any(line[-1] == pytest.approx((b.x, b.y + b.height / 2)) for b in boxes)


def test_a_defeat_ends_the_run_of_earlier_wins():
    state = report(report(begin(4), 1, winner=1), 2, winner=2)
    assert numbers_running(state) == [1, 2]
    assert numbers_running(report(state, 3, winner=2)) == [2, 3]


def test_third_place_is_a_run_of_its_own():
    state = play_out(begin(8, third_place=True))
    winners = [state.matches[key].winner for key in running(state)]
    assert sorted(winners) == [1, 1, 1, 3]


def test_losing_the_first_of_two_grand_finals_ends_no_run():
    state = report(report(begin(2, "double_elimination"), 1, winner=1), 2, winner=2)
    assert numbered(state, 3).is_playable
    assert numbers_running(state) == [1, 2]
    assert numbers_running(report(state, 3, winner=1)) == [1, 3]
    assert numbers_running(report(state, 3, winner=2)) == [2, 3]
