"""A club night that people join late and leave early, and a Mexicano's turns."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import ceil
from random import Random

import pytest

from tests.engine.test_rotating_doubles import (
    arrive,
    by_sex,
    games_each,
    leave,
    night,
    partners,
    rounds,
)
from tests.playing import changed, ready, report
from tests.sweeps import sweep
from tournaments.engine.stages.rotation.stage import RotatingPartners


def in_order(state):
    return sorted(ready(state), key=lambda match: (match.round.number, match.number))


def play(state, games=1000):
    for _ in range(games):
        if not (waiting := in_order(state)):
            break
        state = report(state, waiting[0].number, score=(6, waiting[0].number % 5))
    return state


def here(state):
    return [id for id, entrant in state.entrants.items() if not entrant.withdrawn]


def due_round(state):
    return in_order(state)[0].round.number if ready(state) else len(rounds(state)) + 1


def courts_of(state):
    named = state.stage(RotatingPartners).courts
    return {key: str(named.get(key, "Court 1")) for key in state.matches}


def sizes(state):
    return [len(playing) // 4 for playing in rounds(state)]


def longest_wait_and_run(person, some_rounds):
    line = "".join("x" if person in playing else " " for playing in some_rounds)
    return max(map(len, line.rstrip().split("x"))), max(map(len, line.split(" ")))


def repeated_partners(some_rounds):
    met = Counter(
        frozenset(playing[n : n + 2]) for playing in some_rounds for n in range(0, len(playing), 2)
    )
    return sum(count * (count - 1) // 2 for count in met.values())


def assert_no_exchange_spares_a_partner(planned, due):
    now = repeated_partners(planned)
    for playing in planned[due:] if now else ():
        for a, b in combinations(range(len(playing)), 2):
            playing[a], playing[b] = playing[b], playing[a]
            assert repeated_partners(planned) >= now
            playing[a], playing[b] = playing[b], playing[a]


@pytest.mark.parametrize("seed", sweep(range(300), quick=range(10)))
def test_the_rest_of_the_night_is_full_and_fair(seed):
    chance = Random(seed)
    people, games = chance.choice([*range(4, 18), *range(6, 14), 21, 26, 33]), chance.randint(3, 7)
    chosen_courts = chance.choice([None, None, chance.randint(1, people // 4)])
    pairing = "by_standings" if seed % 4 == 0 else "planned"
    state = night(people, games=games, courts=chosen_courts, pairing=pairing, draw_code=str(seed))
    for _ in range(chance.randint(1, 3)):
        left = sum(not match.result for match in state.matches.values())
        before = play(state, chance.randint(1, 1 + 2 * left // 3))
        is_arrival = chance.random() < 0.55 or len(here(before)) == 4
        state = arrive(before) if is_arrival else leave(before, chance.choice(here(before)))
        due, had, has = due_round(before), courts_of(before), courts_of(state)
        for match in in_order(before):
            if match.round.number == due and set(match.entrants) <= set(here(state)):
                assert state.matches[match.key].entrants == match.entrants
                assert has[match.key] == had[match.key]
    due, state = due_round(state), play(state)

    present, rest = here(state), rounds(state)[due - 1 :]
    places = 4 * min(chosen_courts or people, len(present) // 4)
    assert all(len(playing) >= places for playing in rest[:-1])
    counts = games_each(state)
    assert all(counts[person] >= (games if person <= people else 1) for person in present)
    for person in present:
        wait, run = longest_wait_and_run(person, rest)
        # In strict turns, these would be the fractions rounded up.
        assert wait <= 1.25 * len(present) / places + 1
        if len(present) > places:
            assert run <= ceil(places / (len(present) - places)) + 2
    if pairing == "planned":
        assert_no_exchange_spares_a_partner(rounds(state), due)
        # A free court of the round in play has to take whichever four are free.
        if 3 * games <= len(present):
            assert repeated_partners(rounds(state)) == repeated_partners(rounds(state)[:due])


@pytest.mark.parametrize("leaver", sweep(range(1, 9), quick=[3]))
def test_a_ninth_and_then_a_leaver_keep_both_courts_busy(leaver):
    state = leave(play(arrive(play(night(8, courts=2), 2)), 2), leaver)
    assert sizes(state) == [2, 2, 2, 2, 1]
    assert games_each(state)[9] == 3
    assert {games_each(state)[person] for person in here(state) if person != 9} == {4, 5}


def test_a_ninth_before_any_score_and_a_leaver_repeat_no_partner():
    state = leave(play(arrive(night(8, draw_code="X05")), 5), 8)
    assert set(partners(state).values()) == {1}


def test_a_latecomer_on_one_court_catches_up_with_rests():
    state = arrive(play(night(8, courts=1), 4))
    assert (len(rounds(state)), games_each(state)[9]) == (9, 3)
    assert longest_wait_and_run(9, rounds(state)[5:])[1] == 2


def test_someone_who_comes_in_the_last_round_gets_one_game():
    state = arrive(play(night(8), 6))
    assert (sizes(state), games_each(state)[9]) == ([2, 2, 2, 2, 1], 1)


@pytest.mark.parametrize("played", [0, 2])
@pytest.mark.parametrize("people", [8, 12])
def test_a_leaver_does_not_move_the_other_games(people, played):
    state = play(night(people), played * people // 4)
    first, *others = in_order(state)[: people // 4]
    named = leave(state, first.entrants[0]).stage(RotatingPartners).courts
    assert [str(named[match.key]) for match in others] == ["Court 2", "Court 3"][: len(others)]


@pytest.mark.parametrize("played", [0, 2])
@pytest.mark.parametrize(("chosen", "used"), [(None, 2), (1, 1)])
def test_seven_who_become_nine_take_a_second_court_unless_one_was_chosen(chosen, used, played):
    state = arrive(arrive(play(night(7, courts=chosen), played)))
    assert set(sizes(state)[played:-1]) == {used}


def test_a_chosen_number_of_courts_holds_from_the_next_round():
    state = play(night(12), 3)
    state = changed(state, state.record.with_options(replace(state.record.options, courts=2)))
    assert sizes(state) == [3, 3, 2, 2, 2]


@pytest.mark.parametrize("seed", sweep(range(60), quick=range(3)))
def test_a_mixed_night_stays_mixed_and_full(seed):
    chance = Random(seed)
    state = night(by_sex(chance.randint(3, 8), chance.randint(3, 8)), mixed=True)
    state = play(state, chance.randint(1, len(state.matches) - 1))
    state = arrive(state, chance.choice("남여"))
    state = leave(state, chance.choice(here(state)[:-1]))
    men = {id for id, entrant in state.entrants.items() if "남" in entrant.labels}
    assert all(len(pair & men) == 1 for pair in partners(state))
    courts = min(len(men & set(here(state))), len(set(here(state)) - men)) // 2
    assert all(size >= courts for size in sizes(state)[due_round(state) - 1 : -1])
    assert all(games_each(state)[person] >= 4 for person in here(state)[:-1])


_FIELDS = [(people, courts) for people in range(5, 25) for courts in range(1, people // 4 + 1)]


@pytest.mark.parametrize("field", sweep(_FIELDS, quick=[(8, 1), (6, 1), (12, 1), (12, 2), (16, 2)]))
def test_a_mexicano_changes_who_sits_out_together(field):
    people, courts = field
    state = play(night(people, courts=courts, games=6 if courts > 1 else 4, pairing="by_standings"))
    linked = {1}
    for match in [*state.matches.values()] * people:
        if linked & set(match.entrants):
            linked |= set(match.entrants)
    assert len(linked) == people
    assert max(games_each(state).values()) - min(games_each(state).values()) <= 1
    full = [frozenset(playing) for playing in rounds(state) if len(playing) == 4 * courts]
    if people - 4 * courts > 1:
        assert len(set(full)) >= 0.75 * len(full)
