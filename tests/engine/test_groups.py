from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.playing import begin, confirmed, members, play_out, ready, report, slots
from tournaments.engine.core.graph import GroupPlace, Vacancy
from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants.editing import admit, newcomer
from tournaments.engine.formats import state_of
from tournaments.engine.history.integrity import verified
from tournaments.engine.language.errors import Refused
from tournaments.engine.stages.groups.pieces import groups_of


def groups(entrants, count, **options):
    return begin(entrants, "groups_knockout", groups=count, **options)


def with_scores(state):
    """The better seed wins, by a margin that grows with the loser's seed."""
    for match in ready(state):
        home, away = match.sides
        state = report(state, match.number, score=(away, 0) if home < away else (0, home))
    return state


def test_snake_seeding_and_even_sizes():
    assert members(groups(14, 4)) == [(1, 8, 9), (2, 7, 10), (3, 6, 11, 14), (4, 5, 12, 13)]


def test_matches_are_numbered_round_by_round_across_the_groups():
    rounds = [(m.round.number, m.round.group) for m in groups(8, 2).in_number_order[:6]]
    assert rounds == [(1, "A"), (1, "A"), (1, "B"), (1, "B"), (2, "A"), (2, "A")]


@pytest.mark.parametrize("seed", range(150))
def test_clubs_are_spread_within_one(seed):
    random = Random(seed)
    count = random.randint(2, 8)
    clubs = random.choices("ABCDE", k=random.randint(2 * count, 5 * count))
    state = groups(
        [Entrant("P", club) for club in clubs], count, fixed_seeds=0, draw_code=str(seed)
    )
    for club in clubs:
        shares = [sum(clubs[e - 1] == club for e in group) for group in members(state)]
        assert max(shares) - min(shares) <= 1


def test_three_groups():
    labels = [
        f"{s.group}{s.place}" if s is not Vacancy.BYE else "bye"
        for s in groups(12, 3).stages[1].sources
    ]
    assert " ".join(labels) == "A1 bye B2 C2 B1 bye C1 A2"


@pytest.mark.parametrize("at_bottom", [False, True])
@pytest.mark.parametrize("qualifiers", [2, 3, 4])
@pytest.mark.parametrize("count", range(2, 17))
def test_where_qualifiers_land(count, qualifiers, at_bottom):
    bracket = (
        (groups(4 * count, count, qualifiers=qualifiers, seed_two_at_bottom=at_bottom))
        .stages[1]
        .sources
    )
    slot = {source: index for index, source in enumerate(bracket) if source is not Vacancy.BYE}
    half = len(bracket) // 2
    for source in slot:
        assert (
            slot[GroupPlace(source.group, 1)] // half != slot[GroupPlace(source.group, 2)] // half
        )
    # No two of a group share even a quarter.
    assert (
        max(
            Counter((source.group, index // (half // 2)) for source, index in slot.items()).values()
        )
        == 1
    )
    with_bye = [source.place for source, index in slot.items() if bracket[index ^ 1] is Vacancy.BYE]
    assert sorted(with_bye) == sorted(source.place for source in slot)[: len(with_bye)]


def test_best_thirds_leave_out_results_against_a_larger_groups_last():
    # The thirds are 5, 6 (in the larger group, with a win over 7) and nobody else.
    state = confirmed(with_scores(groups(7, 2, best_of_next_place=1)))
    assert members(state) == [(1, 4, 5), (2, 3, 6, 7)]
    assert sorted(filter(None, slots(state))) == [1, 2, 3, 4, 5]


def test_wildcards_avoid_their_own_group():
    state = confirmed(with_scores(groups(22, 6, best_of_next_place=4)))
    group_of = {e: index for index, group in enumerate(members(state)) for e in group}
    assert len(ready(state)) == 8
    assert all(group_of[m.sides[0]] != group_of[m.sides[1]] for m in ready(state))


def test_one_finished_group_can_go_ahead():
    state = report(groups(4, 2), 1, winner=4)
    with pytest.raises(Refused, match="Group B still has matches"):
        confirmed(state)
    assert [m.sides for m in confirmed(state, "A").in_number_order[2:4]] == [
        (4, Vacancy.UNKNOWN),
        (Vacancy.UNKNOWN, 1),
    ]


@pytest.mark.parametrize(
    ("lower", "places"), [(False, [1, 2, 3, 3, 5, 5, 7, 7]), (True, [1, 2, 3, 3, 5, 6, 7, 7])]
)
def test_final_places(lower, places):
    state = play_out(confirmed(play_out(groups(8, 2, lower_bracket=lower))))
    assert [row.rank for row in state.standings if row.group is None] == places


@pytest.mark.parametrize(
    ("entrants", "count", "options", "cause"),
    [
        (7, 4, {}, "at least 2 entrants"),
        (7, 2, {"qualifiers": 4}, "smallest holds 3"),
        (8, 2, {"best_of_next_place": 3}, "from 0 to 2"),
        (4, 1, {"qualifiers": 1}, "at least 2 to go through"),
        (5, 2, {"lower_bracket": True}, "lower bracket"),
        (130, 2, {}, "at most 64"),
    ],
)
def test_impossible_settings(entrants, count, options, cause):
    with pytest.raises(Refused, match=cause):
        groups(entrants, count, **options)


def with_best_seconds(state, chosen):
    """In groups of two, the seconds of the chosen groups lose by least."""
    for match in ready(state):
        margin = 1 if match.round.group in chosen else 5
        score = (margin, 0) if match.sides[0] < match.sides[1] else (0, margin)
        state = report(state, match.number, score=score)
    return state


@pytest.mark.parametrize(("count", "best"), [(n, k) for n in range(2, 8) for k in range(1, n + 1)])
def test_a_best_second_is_in_the_other_half_from_their_winner(count, best):
    start = groups(2 * count, count, qualifiers=1, best_of_next_place=best)
    for chosen in combinations(groups_of(start.record), best):
        state = verified(confirmed(with_best_seconds(start, chosen)).record)
        placed = slots(state)
        for name in chosen:
            first, second = groups_of(state.record)[name].members
            assert placed.index(first) // (len(placed) // 2) != placed.index(second) // (
                len(placed) // 2
            )


def test_winners_who_have_played_are_not_moved_for_a_best_second():
    state = with_best_seconds(groups(6, 3, qualifiers=1, best_of_next_place=1), "A")
    state = confirmed(play_out(confirmed(confirmed(state, "B"), "C")))
    assert slots(state) == [1, 6, 2, 3]
    assert state.match("main-1-2").winner == 2


def test_a_late_entrant_who_widens_the_lower_bracket_changes_no_number():
    before = groups(8, 2, lower_bracket=True)
    after = state_of(admit(before, newcomer(before.record, Entrant("Late"))))

    def lower(state):
        matches = [m for m in state.in_number_order if m.round.section == "lower"]
        return [(m.number, str(m.round.title)) for m in matches]

    assert lower(after)[:3] == lower(before)
    assert len(lower(after)) == 4


def test_a_lower_bracket_when_every_third_goes_through():
    state = begin(11, "groups_knockout", groups=2, best_of_next_place=2, lower_bracket=True)
    # 15 + 10 in the groups, then 6 in the knockout and the other 5 in the lower bracket.
    assert len(state.matches) == 25 + 5 + 4
