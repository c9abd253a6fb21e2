"""Both partners' clubs count in a draw."""

from itertools import combinations

import pytest

from tests.playing import begin, members, slots
from tournaments.engine.core.people import Person
from tournaments.engine.core.record import Entrant
from tournaments.engine.formats.setup import club_clashes

# Each pair's first club is its own, so only the second can tell who must be kept apart.
SHARED_SECONDS = ["AW", "BW", "CX", "DX", "EY", "FY", "GZ", "HZ"]


def pairs(clubs):
    return [
        Entrant(f"Pair {n}", members=(Person("First", first), Person("Second", second)))
        for n, (first, second) in enumerate(clubs)
    ]


def share_a_club(clubs, ids):
    return any(set(clubs[a - 1]) & set(clubs[b - 1]) for a, b in combinations(ids, 2))


@pytest.mark.parametrize("code", range(40))
def test_pairs_who_share_a_club_go_to_opposite_halves(code):
    drawn = slots(begin(pairs(SHARED_SECONDS), fixed_seeds=0, draw_code=str(code)))
    assert not share_a_club(SHARED_SECONDS, drawn[:4])
    assert not share_a_club(SHARED_SECONDS, drawn[4:])


@pytest.mark.parametrize("code", range(40))
def test_a_ring_of_six_clubs_has_no_clash_and_keeps_its_seeds(code):
    clubs = ["AB", "BC", "CD", "DE", "EF", "FA"] * 2
    drawn = slots(begin(pairs(clubs), fixed_seeds=2, draw_code=str(code)))
    assert (drawn[0], drawn[8], sorted(filter(None, drawn))) == (1, 2, list(range(1, 13)))
    assert not any(share_a_club(clubs, filter(None, drawn[i : i + 2])) for i in range(0, 16, 2))


@pytest.mark.parametrize("code", range(20))
def test_pairs_who_share_a_club_go_to_different_groups(code):
    state = begin(pairs(SHARED_SECONDS), "groups_knockout", fixed_seeds=0, draw_code=str(code))
    groups = members(state)
    assert [len(members) for members in groups] == [4, 4]
    assert not any(share_a_club(SHARED_SECONDS, members) for members in groups)


def test_a_meeting_of_partners_clubs_is_pointed_out():
    assert [match.sides for match in club_clashes(begin(pairs(["AB", "CD", "EF", "GB"])))] == [
        (1, 4)
    ]
