import re
from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations
from random import Random

import pytest

from tests.playing import begin, confirmed, numbered, play_out
from tournaments.engine.core.graph import GroupPlace, LoserOf, Wildcard, WinnerOf
from tournaments.engine.core.record import Pin
from tournaments.engine.formats import state_of
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.planner import first_timetable
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import MINUTE, Plan
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.stage import PairedRounds

NINE = datetime(2026, 5, 2, 9, tzinfo=UTC)
LENGTH = 20


def timetable(*states, courts, rest=0, breaks=()):
    spans = tuple((NINE + start * MINUTE, NINE + end * MINUTE) for start, end in breaks)
    plan = Plan(("",) * courts, LENGTH, rest, NINE, spans)
    return first_timetable(Timetable(plan, [ScheduledDivision(s) for s in states]))


def finished(state, random):
    if state.stage(PairedRounds):
        for _ in range(3):
            players = random.sample(sorted(state.entrants), len(state.entrants))
            boards = list(zip(players[::2], players[1::2], strict=False))
            draft = rounds.with_draft(state, boards, players[2 * len(boards) :])
            state = play_out(state_of(rounds.publish(state, draft)))
    if qualifying_in(state):
        state = confirmed(play_out(state))
    return play_out(state, random.choice)


def starts(table):
    """In minutes after nine."""
    return {id: (fixture.starts_at - NINE) // MINUTE for id, fixture in table.fixtures.items()}


def feeders_of(match, matches):
    for source in match.sources:
        if isinstance(source, WinnerOf | LoserOf):
            yield source.match
        elif isinstance(source, GroupPlace):
            yield from (key for key, m in matches.items() if m.round.group == source.group)
        elif isinstance(source, Wildcard):
            yield from (key for key, m in matches.items() if m.round.group)
    if match.board:
        yield from (key for key, m in matches.items() if m.round.number < match.round.number)


def assert_keeps_the_rules(table):
    """People are found by the names that these tests give them, and not as the engine does."""
    rest, start_of = table.plan.rest_minutes, starts(table)
    assert len(start_of) == sum(len(d.state.matches) for d in table.divisions)

    def players(fixture):
        entrants = fixture.division.state.entrants
        names = " ".join(entrants[side].name for side in fixture.match.sides if side in entrants)
        return set(re.findall(r"P\d+", names))

    for first, second in combinations(table.fixtures.values(), 2):
        gap = abs(start_of[first.id] - start_of[second.id]) - LENGTH
        assert gap >= 0 or first.court != second.court
        assert gap >= rest or not players(first) & players(second), (first.id, second.id)
    for (division, key), fixture in table.fixtures.items():
        start, end = fixture.starts_at, fixture.starts_at + LENGTH * MINUTE
        assert start >= NINE
        assert 1 <= fixture.court <= len(table.plan.courts)
        assert all(end <= stops or start >= resumes for stops, resumes in table.plan.breaks)
        for feeder in feeders_of(fixture.match, fixture.division.state.matches):
            assert start_of[division, feeder] + LENGTH + rest <= start_of[division, key]


FORMATS = [
    ("knockout", {"third_place": True}),
    ("double_elimination", {}),
    ("round_robin", {"cycles": 2}),
    ("groups_knockout", {"groups": 2, "lower_bracket": True}),
    ("swiss", {"rounds": 3}),
]


@pytest.mark.parametrize(("format", "options"), FORMATS)
@pytest.mark.parametrize("seed", range(15))
def test_every_format_keeps_the_rules_whoever_wins(format, options, seed):
    random = Random(seed)
    state = finished(begin(random.randint(6, 16), format, **options), random)
    terms = {
        "courts": random.randint(1, 7),
        "rest": random.choice([0, 7, 20, 45]),
        "breaks": [(50, 95)],
    }
    assert_keeps_the_rules(timetable(state, **terms))


@pytest.mark.parametrize("seed", range(8))
def test_five_divisions_on_six_courts_with_people_entered_twice(seed):
    random = Random(seed)

    def entrants(is_doubles):
        names = random.sample([f"P{n}" for n in range(40)], 16)
        return (
            [f"{a} / {b}" for a, b in zip(names[:8], names[8:], strict=True)]
            if is_doubles
            else names[:9]
        )

    states = [
        finished(begin(entrants(n % 2), format, **options), random)
        for n, (format, options) in enumerate(FORMATS)
    ]
    assert_keeps_the_rules(timetable(*states, courts=6, rest=10))


def test_thirty_seven_on_four_courts_take_eleven_match_lengths():
    assert timetable(begin(37), courts=4).ends_at == NINE + 11 * LENGTH * MINUTE


@pytest.mark.parametrize("best", [0, 2, 4])
def test_thirty_group_matches_on_three_pitches_take_ten(best):
    table = timetable(
        begin(22, "groups_knockout", groups=6, best_of_next_place=best), courts=3, rest=LENGTH
    )
    assert (
        max(start + LENGTH for id, start in starts(table).items() if table.match(id).round.group)
        == 10 * LENGTH
    )


def test_eight_on_four_courts_use_all_four_at_once():
    opening = [f for f in timetable(begin(8), courts=4).fixtures.values() if f.starts_at == NINE]
    assert [(f.number, f.court) for f in opening] == [("1", 1), ("2", 2), ("3", 3), ("4", 4)]


def test_results_do_not_move_a_printed_timetable():
    state = begin(13, "double_elimination")
    assert (
        timetable(state, courts=3, rest=5).times
        == timetable(play_out(state), courts=3, rest=5).times
    )


def test_a_pins_feeders_go_first():
    state = begin(8)
    pins = {numbered(state, 6).key: Pin(1, NINE + 2 * LENGTH * MINUTE)}
    table = timetable(state_of(replace(state.record, pins=pins)), courts=1)
    assert [f.number for f in table.fixtures.values()] == ["3", "4", "6", "1", "2", "5", "7"]


def test_a_swiss_allows_for_rounds_not_yet_paired():
    assert (
        timetable(begin(9, "swiss", rounds=4), courts=2, rest=5).ends_at
        == NINE + (4 * 40 + 3 * 5) * MINUTE
    )


def test_a_swiss_division_starts_early_enough_for_all_its_rounds():
    chess = begin([f"Chess {n}" for n in range(8)], "swiss", rounds=8)
    chess = state_of(
        rounds.publish(chess, rounds.with_draft(chess, [(1, 5), (2, 6), (3, 7), (4, 8)], []))
    )
    table = timetable(begin(32), chess, courts=4)
    assert [starts(table)[1, key] for key in chess.matches] == [0] * 4
    assert table.ends_at >= NINE + (31 + 32) / 4 * LENGTH * MINUTE
