"""Consolations, the Page play-off and the stepladder, alone and after groups."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.playing import begin, changed, confirmed, numbered, play_out, ready, report
from tournaments.engine import wording
from tournaments.engine.core.matches import Status
from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants import editing, withdrawals
from tournaments.engine.history.integrity import verified
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.titles import ordinal


def places(state):
    return {row.entrant: row.rank for row in state.standings if not row.group}


def played(state):
    return [match for match in state.in_number_order if match.result]


def matches_each(state):
    return Counter(side for match in played(state) for side in match.sides)


@pytest.mark.parametrize(("size", "matches"), [(6, 7), (8, 12), (16, 32)])
def test_all_places_worked_values(size, matches):
    state = play_out(begin(size, consolation="all_places"))
    assert len(state.matches) == matches
    assert places(state) == {seed: seed for seed in range(1, size + 1)}
    assert str(state.in_number_order[-1].round.title) == "Final"


@pytest.mark.parametrize("size", range(2, 65))
def test_all_places_gives_each_their_own_and_names_it_rightly(size):
    start = begin(size, consolation="all_places")
    state = play_out(start, Random(size).choice)
    assert sorted(places(state).values()) == list(range(1, size + 1))
    assert min(matches_each(state).values()) >= start.cost().fewest
    for tree, last in state.stages[0].roots.items():
        if tree.order:
            assert str(tree.prize) == f"{ordinal(places(state)[last.winner])} place"


@pytest.mark.parametrize("third_place", [False, True])
@pytest.mark.parametrize("size", range(4, 65))
def test_first_match_losers_and_nobody_else_play_the_consolation(size, third_place):
    start = begin(size, consolation="first_match", third_place=third_place)
    if (size, third_place) == (5, True):
        assert "not everyone plays twice" in str(start.format.warning(start))
        return
    assert (start.cost().fewest, start.format.warning(start)) == (2, None)
    state = play_out(start, Random(size).choice)
    first_match, elsewhere = {}, {"consolation": set(), "third_place": set()}
    for match in played(state):
        for side in match.sides:
            first_match.setdefault(side, match)
        elsewhere.get(match.round.section, set()).update(match.sides)
    lost_their_first = {side for side, match in first_match.items() if match.winner != side}
    assert elsewhere["consolation"] == lost_their_first - elsewhere["third_place"]
    assert min(matches_each(state).values()) >= 2
    assert len({frozenset(match.sides) for match in played(state)}) == len(played(state))
    assert state.is_finished
    ranks = sorted(places(state).values())
    assert ranks == [ranks.index(rank) + 1 for rank in ranks]


def test_the_consolation_of_eight_parts_the_last_four():
    state = play_out(begin(8, consolation="first_match"))
    assert places(state) == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 6, 7: 7, 8: 7}


def test_a_seed_with_a_bye_joins_the_consolation_only_by_losing():
    state = begin(6, consolation="first_match")
    waiting = next(match for match in state.in_number_order if match.round.section == "consolation")
    assert str(wording.meeting(state, waiting)) == "Loser of 1 v P1, if beaten in 3"
    state = report(report(state, 1, winner=4), 2, winner=3)
    assert report(state, 3, winner=1).matches[waiting.key].status is Status.NOT_NEEDED
    assert report(state, 3, winner=4).matches[waiting.key].sides == (5, 1)


def test_a_consolation_can_be_added_once_play_has_begun():
    state = report(begin(8), 1, winner=1)
    options = replace(state.record.options, consolation="first_match")
    after = changed(state, state.record.with_options(options))
    assert state.record.numbers.items() <= after.record.numbers.items()
    assert numbered(after, 8).sides[0] == 8


def test_a_page_playoff_gives_the_top_two_a_second_chance():
    state = begin(4, "page")
    for number, (sides, winner) in enumerate(
        [((1, 2), 2), ((3, 4), 4), ((1, 4), 1), ((2, 1), 1)], 1
    ):
        assert numbered(state, number).sides == sides
        state = report(state, number, winner=winner)
    assert places(state) == {1: 1, 2: 2, 4: 3, 3: 4}
    assert state.byes() == []


@pytest.mark.parametrize("size", [2, 3, 5, 9, 64])
def test_the_lowest_seed_can_climb_the_whole_stepladder(size):
    state = play_out(begin(size, "stepladder"), max)
    assert [m.sides for m in played(state)] == [(seed, size) for seed in range(size - 1, 0, -1)]
    assert places(state) == {size: 1} | {seed: seed + 1 for seed in range(1, size)}


def test_a_latecomer_takes_the_lowest_step_until_it_is_played():
    state = begin(4, "stepladder")
    late = editing.newcomer(state.record, Entrant("Late"))
    assert [m.sides for m in ready(changed(state, editing.admit(state, late)))] == [(4, 5)]
    with pytest.raises(editing.NoRoom):
        editing.admit(report(state, 1, winner=3), late)


@pytest.mark.parametrize(
    ("size", "format", "options", "cause"),
    [
        (5, "page", {}, "exactly 4, and this one would have 5"),
        (65, "stepladder", {}, "at most 64"),
        (12, "groups_knockout", {"finals": "page"}, "exactly 4, and this one would have 6"),
    ],
)
def test_impossible_fields_name_their_cause(size, format, options, cause):
    with pytest.raises(Refused, match=cause):
        begin(size, format, **options)


def after_groups(size, **options):
    return confirmed(play_out(begin(size, "groups_knockout", **options)))


def test_what_follows_one_group_is_seeded_from_its_table():
    def opening(finals):
        return [m.sides for m in ready(after_groups(6, groups=1, qualifiers=4, finals=finals))]

    assert opening("knockout") == [(1, 4), (2, 3)]
    assert opening("double_elimination") == [(1, 4), (2, 3)]
    assert opening("page") == [(1, 2), (3, 4)]
    assert opening("stepladder") == [(3, 4)]


def test_after_two_groups_the_winners_meet_in_a_page_playoff():
    assert [m.sides for m in ready(after_groups(8, finals="page"))] == [(1, 2), (4, 3)]


FINALS = [
    (8, {"finals": "page"}),
    (9, {"finals": "page", "groups": 3, "qualifiers": 1, "best_of_next_place": 1}),
    (10, {"finals": "stepladder", "groups": 1, "qualifiers": 5, "lower_bracket": True}),
    (13, {"finals": "stepladder", "groups": 3, "qualifiers": 1, "best_of_next_place": 2}),
    (12, {"finals": "double_elimination"}),
    (20, {"finals": "double_elimination", "best_of_next_place": 2, "lower_bracket": True}),
]


def scored_out(state, chance):
    while matches := ready(state):
        score = chance.sample(range(1000), 2)
        state = report(state, matches[0].number, score=tuple(score))
    return state


@pytest.mark.parametrize(("size", "options"), FINALS)
def test_every_kind_of_finals_ends_with_a_place_for_everyone(size, options):
    for chance in map(Random, range(5)):
        state = confirmed(scored_out(begin(size, "groups_knockout", **options), chance))
        state = scored_out(state, chance)
        ranks = sorted(places(verified(state.record)).values())
        assert ranks[:3] == [1, 2, 3]
        assert ranks == [ranks.index(rank) + 1 for rank in ranks]


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("knockout", {"consolation": "first_match"}),
        ("knockout", {"consolation": "all_places"}),
        ("page", {}),
        ("stepladder", {}),
    ],
)
def test_withdrawals_leave_nobody_without_a_place(format, options):
    for chance in map(Random, range(60)):
        state = begin(4 if format == "page" else chance.randint(4, 14), format, **options)
        while matches := ready(state):
            match = chance.choice(matches)
            if chance.random() < 0.15:
                leaver = state.entrants[chance.choice(match.sides)]
                state = changed(state, withdrawals.withdraw(state, leaver))
            elif chance.random() < 0.1:
                state = report(state, match.number, absent=match.sides)
            else:
                state = report(state, match.number, winner=chance.choice(match.sides))
        assert state.is_finished
        assert None not in places(verified(state.record)).values()
