from collections import Counter
from itertools import combinations, pairwise

import pytest

from tests.playing import begin, report
from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants.editing import admit, newcomer
from tournaments.engine.formats import state_of
from tournaments.engine.language.errors import Refused


def league(entrants, **options):
    return begin(entrants, "round_robin", **options)


def played(state, round=None):
    return [m.sides for m in state.in_number_order if round in (None, m.round.number)]


def pairs(text):
    return [tuple(map(int, pair.split("-"))) for pair in text.split()]


@pytest.mark.parametrize(
    ("round", "boards"),
    [
        (1, "1-14 2-13 3-12 4-11 5-10 6-9 7-8"),
        (2, "14-8 9-7 10-6 11-5 12-4 13-3 1-2"),
        (3, "2-14 3-1 4-13 5-12 6-11 7-10 8-9"),
        (13, "7-14 8-6 9-5 10-4 11-3 12-2 13-1"),
    ],
)
def test_berger_tables(round, boards):
    assert played(league(14), round) == pairs(boards)


@pytest.mark.parametrize(
    ("round", "boards"),
    [
        (1, "1-14 2-13 3-12 4-11 5-10 6-9 7-8"),
        (2, "13-1 14-12 2-11 3-10 4-9 5-8 6-7"),
        (13, "1-2 3-14 4-13 5-12 6-11 7-10 8-9"),
    ],
)
def test_the_circle_method(round, boards):
    met = played(league(14, order="circle"), round)
    assert list(map(set, met)) == list(map(set, pairs(boards)))


def test_one_court():
    assert played(league(5, order="one_court")) == pairs("5-1 2-4 3-5 1-2 4-3 5-2 3-1 4-5 2-3 1-4")


def test_sizes():
    assert str(league(8).format.summary(league(8))) == "28 matches, 7 rounds"
    assert str(league(16).format.summary(league(16))) == "120 matches, 15 rounds"
    assert len(league(10, cycles=16).matches_of(3)) == 144


@pytest.mark.parametrize("order", ["berger", "circle", "one_court"])
@pytest.mark.parametrize("count", [*range(2, 22), 63, 64])
def test_every_pair_meets_once_a_cycle_with_balanced_sides(count, order):
    state = league(count, order=order, cycles=2)
    matches, half = played(state), count * (count - 1) // 2
    assert sorted(map(sorted, matches[:half])) == list(
        map(list, combinations(range(1, count + 1), 2))
    )
    assert matches[half:] == [(away, home) for home, away in matches[:half]]
    at_home = Counter(home for home, _ in matches[:half])
    assert all(abs(2 * at_home[e] - (count - 1)) <= 1 for e in state.entrants)
    assert (
        max(Counter((m.round.number, s) for m in state.matches.values() for s in m.sides).values())
        == 1
    )
    rests = Counter(bye.entrant for bye in state.byes())
    assert all(rests[e] == 2 * (count % 2) for e in state.entrants)


@pytest.mark.parametrize("count", range(3, 22))
def test_one_court_rests_and_keeps_everyone_abreast(count):
    matches = played(league(count, order="one_court"))
    for entrant in range(1, count + 1):
        own = [index for index, sides in enumerate(matches) if entrant in sides]
        assert min(b - a - 1 for a, b in pairwise(own)) >= count // 2 - 2 + count % 2
    so_far = Counter(dict.fromkeys(range(1, count + 1), 0))
    for sides in matches:
        so_far.update(sides)
        assert max(so_far.values()) - min(so_far.values()) <= 1


@pytest.mark.parametrize("count", range(6, 22, 2))
def test_double_chess_cycles_never_give_one_colour_three_times(count):
    state = league(count, cycles=2, rules="chess")
    for entrant in state.entrants:
        colours = "".join("wb"[m.sides.index(entrant)] for m in state.matches_of(entrant))
        assert "www" not in colours
        assert "bbb" not in colours


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (4, 7)])
def test_a_late_entrant_takes_the_rests_or_new_rounds(count, rounds):
    before = report(league(count), 1, score=(2, 0))
    after = state_of(admit(before, newcomer(before.record, Entrant("Late"))))
    assert played(after)[: len(before.matches)] == played(before)
    assert after.record.results == before.record.results
    assert (len(after.matches_of(count + 1)), after.cost().rounds) == (count, rounds)


@pytest.mark.parametrize(
    ("count", "options", "cause"),
    [
        (65, {}, "at most 64"),
        (4, {"cycles": 17}, "from 1 to 16"),
        (64, {"cycles": 5}, "limit is 10,000"),
        (4, {"rules": "croquet"}, "no choice for rules"),
        (4, {"points": (0, 1, 3)}, "worth more"),
        (4, {"points": (float("nan"), 1, 0)}, "worth more"),
        (4, {"tiebreaks": ("wins", "wins")}, "twice"),
    ],
)
def test_impossible_settings(count, options, cause):
    with pytest.raises(Refused, match=cause):
        league(count, **options)
