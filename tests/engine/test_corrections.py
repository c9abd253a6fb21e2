"""Seeded corrections, withdrawals and replacements in confirmed groups."""

from dataclasses import replace
from random import Random

import pytest

from tests.playing import begin, changed, confirmed, ready, report
from tests.sweeps import sweep
from tournaments.engine.history.integrity import verified
from tournaments.engine.language.errors import Conflict
from tournaments.engine.qualifying import replacing
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.standings.rulings import Ruling, with_ruling


def scored(state, match, random):
    return report(state, match.number, score=(random.randint(0, 3), random.randint(0, 3)))


def settled(state, random):
    while ties := state.open_ties():
        order = tuple(random.sample(ties[0], len(ties[0])))
        state = changed(state, with_ruling(state.record, Ruling(order, "", by_lots=False)))
    return state


def played_and_confirmed(random, qualifiers):
    """Four groups of four, with the two best of the next place and a lower bracket."""
    state = begin(
        16,
        "groups_knockout",
        groups=4,
        qualifiers=qualifiers,
        best_of_next_place=2,
        lower_bracket=True,
    )
    for match in ready(state):
        state = scored(state, match, random)
    return confirmed(settled(state, random))


def corrected(state, random):
    match = random.choice([match for match in state.matches.values() if match.round.group])
    return settled(scored(state, match, random), random)


def through(state):
    return {row.entrant for row in state.standings if row.is_through}


@pytest.mark.parametrize("qualifiers", [1, 2])
@pytest.mark.parametrize("seed", range(15))
def test_whoever_the_tables_show_is_through(qualifiers, seed):
    random = Random(seed)
    state = played_and_confirmed(random, qualifiers)
    for _ in range(15):
        state = corrected(state, random)
        *groups, across, _ = state.standings_tables()
        shown = [row for table in groups for row in table.rows[:qualifiers]]
        if across.rows[1].rank != across.rows[2].rank:
            assert through(state) == {row.entrant for row in (*shown, *across.rows[:2])}


@pytest.mark.parametrize("qualifiers", [1, 2])
@pytest.mark.parametrize("seed", sweep(range(25), quick=range(6)))
def test_a_replacement_moves_one_slot_and_nobody_ever_holds_two(qualifiers, seed):
    random, replaced = Random(seed), 0
    state = played_and_confirmed(random, qualifiers)
    for _ in range(5):
        leaver = random.choice(sorted(through(state)))
        withdrawn = replace(state.entrants[leaver], withdrawn=True)
        state = changed(state, state.record.with_entrant(withdrawn))
        try:
            newcomer = random.choice(replacing.candidates_for(state, leaver))
        except Conflict:
            continue
        slots, groups = state.stages[1].slots(), qualifying_in(state)[0]
        state = changed(state, replacing.put_the_next_in(groups, leaver, newcomer))
        assert state.stages[1].slots() == [newcomer if e == leaver else e for e in slots]
        state = verified(corrected(verified(state.record), random).record)
        replaced += 1
    assert replaced


def test_a_replacement_before_the_last_group_is_confirmed_seats_nobody_twice():
    state = begin(12, "groups_knockout", groups=3, best_of_next_place=2, lower_bracket=True)
    for match in ready(state):
        first, second = match.sides
        state = report(state, match.number, score=(second**2, first**2))
    state = confirmed(state, "A")
    # Group A is 1, 6, 7 and 12. With 7 in the place of 6, its third is 12.
    state = changed(state, state.record.with_entrant(replace(state.entrants[6], withdrawn=True)))
    state = changed(state, replacing.put_the_next_in(qualifying_in(state)[0], 6, 7))
    _, knockout, lower = verified(confirmed(state).record).stages
    assert sorted([*knockout.entrants, *lower.entrants]) == list(range(1, 13))
