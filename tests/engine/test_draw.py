from collections import Counter
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.playing import begin, slots
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Entrant
from tournaments.engine.formats.setup import club_clashes


def in_clubs(clubs):
    return [Entrant(f"P{index}", club.strip()) for index, club in enumerate(clubs)]


def test_lots_are_sha256_of_the_count_and_the_code():
    tickets = {n: sha256(f"{n}:봄".encode()).digest() for n in range(1, 9)}
    assert Lots("봄").shuffled(range(1, 9)) == sorted(tickets, key=tickets.get)


def test_the_code_decides_the_draw():
    draws = [tuple(slots(begin(20, fixed_seeds=0, draw_code=code))) for code in "aab"]
    assert draws[0] == draws[1] != draws[2]


@given(
    st.lists(st.sampled_from("ABC "), min_size=2, max_size=128), st.integers(0, 128), st.text("abc")
)
def test_fixed_seeds_and_byes_never_move(clubs, fixed, code):
    fixed %= len(clubs) + 1
    drawn = slots(begin(in_clubs(clubs), fixed_seeds=fixed, draw_code=code[:32]))
    assert sorted(filter(None, drawn)) == list(range(1, len(clubs) + 1))
    for seeded, got in zip(slots(begin(len(clubs))), drawn, strict=True):
        if seeded is None or seeded <= fixed:
            assert got == seeded


@pytest.mark.parametrize(("entrants", "fixed"), [(6, 0), (11, 2)])
def test_everyone_drawn_is_equally_likely_anywhere(entrants, fixed):
    draws, drawn = 3000, entrants - fixed
    seen = Counter(
        (slot, entrant)
        for code in range(draws)
        for slot, entrant in enumerate(
            slots(begin(entrants, fixed_seeds=fixed, draw_code=str(code)))
        )
        if entrant and entrant > fixed
    )
    assert len(seen) == drawn**2
    chi_square = sum((count - draws / drawn) ** 2 / (draws / drawn) for count in seen.values())
    freedom = (drawn - 1) ** 2
    assert chi_square < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("entrants", range(2, 129))
def test_clubs_split_within_one_at_every_level(entrants):
    clubs = [
        str(sha256(f"{entrants}{n}".encode()).digest()[0] % (1 + entrants % 7))
        for n in range(entrants)
    ]
    drawn = slots(begin(in_clubs(clubs), fixed_seeds=0, draw_code=str(entrants)))

    def check(part):
        if len(part) > 1:
            halves = part[: len(part) // 2], part[len(part) // 2 :]
            top, bottom = (Counter(clubs[e - 1] for e in half if e) for half in halves)
            assert all(abs(top[club] - bottom[club]) <= 1 for club in clubs)
            for half in halves:
                check(half)

    check(drawn)


def test_fixed_seeds_count_towards_their_club():
    for code in range(50):
        drawn = slots(begin(in_clubs("AB AB   "), fixed_seeds=2, draw_code=str(code)))
        assert drawn.index(4) >= 4 > drawn.index(5)


def test_club_mates_who_must_meet_are_listed():
    state = begin(in_clubs(["Hill Top", "hilltop", "HILLTOP", "B"]), fixed_seeds=0, draw_code="x")
    assert [4 in match.sides for match in club_clashes(state)] == [False]


def test_clubs_can_be_ignored():
    draws = (
        begin(in_clubs("AABB"), fixed_seeds=0, clubs_apart=False, draw_code=str(n))
        for n in range(30)
    )
    assert any(map(club_clashes, draws))
