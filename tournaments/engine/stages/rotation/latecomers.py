"""How far a latecomer catches up, and so how long the rest of the night is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from tournaments.engine.stages.rotation.pieces import Brief, Rotation, RotationRound
from tournaments.engine.stages.rotation.rosters import Night
from tournaments.engine.stages.rotation.turns import Turns, paces, round_sizes, streaks


def absences_in(past: Sequence[RotationRound], pools: Sequence[Sequence[int]]) -> dict[int, int]:
    """For each latecomer, the number of the last round that they were not there for."""
    absences: dict[int, int] = {}
    for number, round in enumerate(past, 1):
        there = {*round.resting, *(person for game in round.games for person in game.players)}
        absences |= {person: number for person in chain(*pools) if person not in there}
    return absences


def shared_out(
    night: Night, brief: Brief, absences: Mapping[int, int], old: Rotation, current: int
) -> tuple[Night, list[int]]:
    """The night with the games that each person still gets, and the sizes of its rounds.

    A latecomer gets at least one game, and catches up in the rounds that were left and one more.
    They stop short where it would cost them their rests, or anyone else a second spare game.
    """
    played = {person: len(own) for person, own in night.played().items()}
    lacking = {person: max(0, brief.games - games) for person, games in played.items()}
    least = lacking | {person: 0 if played[person] else 1 for person in absences}
    # If only the next round's pairing is due, the night keeps its length.
    is_as_planned = bool(old.rounds) and old.brief == brief
    games_left = sum(len(round.games) for round in old.rounds[current:]) if is_as_planned else 0
    shortest = round_sizes(replace(night, wanted=least), games_left)
    has_grown = not set(chain(*brief.pools)) <= set(chain(*old.brief.pools))
    for rounds in range(max(len(shortest), len(old.rounds) - current + has_grown), 0, -1):
        possible = _games_possible(night, absences, rounds)
        late = {
            person: max(least[person], min(lacking[person], possible[person]))
            for person in absences
        }
        sizes = round_sizes(replace(night, wanted=least | late), games_left)
        with_rests = _games_possible(night, absences, len(sizes))
        if any(late[person] > max(least[person], with_rests[person]) for person in late):
            continue
        longer = replace(night, wanted=least | late)
        if sizes == shortest or (not is_as_planned and _is_fair(longer, sizes, absences, brief)):
            return longer, sizes
    return replace(night, wanted=least), shortest


def _is_fair(night: Night, sizes: Sequence[int], absences: Mapping[int, int], brief: Brief) -> bool:
    """Whether nobody gets a second spare game. Of two pools, the smaller always plays more."""
    turns = Turns(night, absences)
    before = turns.games.copy()
    turns.rounds(sizes)
    return any(
        all(turns.games[person] <= max(brief.games + 1, before[person]) for person in pool)
        for pool in night.pools
    )


def _games_possible(night: Night, absences: Mapping[int, int], rounds: int) -> dict[int, int]:
    """For each latecomer, with their rests. `rounds` counts the open one."""
    pace, streak = paces(night), streaks(night, absences)
    busy = set(chain(*night.open_round))
    is_full = len(night.open_round) >= night.courts
    possible = {}
    for person in absences:
        run = max(0, streak[person])
        if person in busy:
            possible[person] = pace[person].games_in(rounds - 1, run + 1)
        elif is_full:
            possible[person] = pace[person].games_in(rounds - 1, 0)
        else:
            possible[person] = pace[person].games_in(rounds, run)
    return possible
