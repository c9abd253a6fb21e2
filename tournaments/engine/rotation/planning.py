"""Planning the games that have not begun, at the draw and whenever its brief changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, cycle

from tournaments.engine.lots import Lots
from tournaments.engine.record import Record
from tournaments.engine.rotation.patterns import pattern
from tournaments.engine.rotation.rosters import Four, Night, Rounds, rosters
from tournaments.engine.rotation.search import improved
from tournaments.engine.rotation.stages import (
    Foursome,
    Rotation,
    RotationRound,
    brief_of,
    rotation_of,
)

Pools = Sequence[Sequence[int]]


def most_courts(pools: Pools) -> int:
    return min(len(pool) * len(pools) // 4 for pool in pools)


def is_outdated(record: Record) -> bool:
    """Also when a round is due to be paired from the table."""
    rotation = rotation_of(record)
    current = _current_round(record)
    is_due = current < len(rotation.rounds) and not rotation.rounds[current].is_paired
    return is_due or rotation.brief != brief_of(record, rotation.labels)


def planned(record: Record, table: Sequence[int]) -> Record:
    """`table` is everyone from the top of the standings down.

    The round that is due stays too, but for a leaver's game. Unless the desk has called it, nothing
    can tell whether it is on court.
    """
    old = rotation_of(record)
    brief = brief_of(record, old.labels)
    lots = Lots(record.options.draw_code).shuffled(record.by_seed())
    pools = [[entrant.id for entrant in lots if entrant.id in pool] for pool in brief.pools]
    courts = max(1, min(most_courts(pools), brief.courts or 1))
    current = _current_round(record)
    kept = {index: round for index, round in _kept(record, current, pools) if round.games}
    fixed = [[game.players for game in round.games] for round in kept.values()]
    night = Night(pools, courts, {}, fixed, is_round_open=max(kept, default=-1) >= current)
    rounds_left = sum(index not in kept for index in range(current, len(old.rounds)))
    night = replace(night, wanted=_wanted(night, brief.games, rounds_left, old.brief != brief))
    has_begun = any(_has_begun(record, game) for round in old.rounds for game in round.games)
    rounds: Rounds
    if record.options.pairing == "by_standings":
        rounds = night.followed_by(_from_the_table(night, table))
    elif has_begun or not most_courts(pools):
        rounds = night.followed_by(improved(night, rosters(night)))
    else:
        rounds = _from_the_start(pools, brief.games, courts, night.open_round)
    past = [round for index, round in kept.items() if index < current]
    coming = _stored(rounds, list(kept.values()), sorted(chain(*pools)))[len(past) :]
    record = record.with_stage(Rotation.KEY, replace(old, rounds=(*past, *coming), brief=brief))
    # Dropping a leaver's game can end a round, and so make the next one due.
    return planned(record, table) if is_outdated(record) else record


def _current_round(record: Record) -> int:
    """The index of the first that is unfinished."""
    rounds = rotation_of(record).rounds
    for index, round in enumerate(rounds):
        results = [record.results.get(game.key) for game in round.games]
        if not all(result and not result.in_play for result in results):
            return index
    return len(rounds)


def _has_begun(record: Record, game: Foursome) -> bool:
    call = record.calls.get(game.key)
    return game.key in record.results or (call is not None and call.sides == game.sides)


def _kept(record: Record, current: int, pools: Pools) -> Iterator[tuple[int, RotationRound]]:
    def stays(game: Foursome, index: int) -> bool:
        if _has_begun(record, game):
            return True
        # The pools take the places by turns.
        still_fit = [player in pool for player, pool in zip(game.players, cycle(pools))]
        return index == current and bool(still_fit) and all(still_fit)

    for index, round in enumerate(rotation_of(record).rounds):
        yield index, replace(round, games=tuple(g for g in round.games if stays(g, index)))


def _wanted(night: Night, games: int, rounds_left: int, may_run_longer: bool) -> dict[int, int]:
    """A latecomer catches up only as far as the rounds that are left allow, and one game
    more. Making up whole fours can then add a further round."""
    lacking = {person: max(0, games - len(own)) for person, own in night.played().items()}
    # What four or more people lack can be played without anyone else.
    shared = sorted(lacking.values(), reverse=True)[3:4]
    most = max([rounds_left + 1 if may_run_longer else rounds_left, *shared])
    return {person: min(own, most) for person, own in lacking.items()}


def _from_the_start(pools: Pools, games: int, courts: int, first_round: Sequence[Four]) -> Rounds:
    """A whole pattern, in which the games of the old first round keep their players."""
    rounds = pattern(tuple(map(len, pools)), games, courts)
    seated: dict[int, int] = {}
    for numbers, players in zip(rounds[0], first_round, strict=False):
        seated.update(zip(numbers, players, strict=True))
    everyone = [person for pool in pools for person in pool]
    others = [person for person in everyone if person not in seated.values()]
    free = [number for number in range(len(everyone)) if number not in seated]
    who: Mapping[int, int] = seated | dict(zip(free, others, strict=True))
    return [[tuple(who[number] for number in game) for game in round] for round in rounds]


def _from_the_table(night: Night, table: Sequence[int]) -> Rounds:
    """The next round, in which 1 and 4 play 2 and 3. The later ones only have their size."""
    if not (rounds := rosters(night)):
        return []
    called = {person for game in rounds[0] for person in game}
    ranked = [[p for p in table if p in called and p in pool] for pool in night.pools]
    games = []
    for court in range(len(rounds[0])):
        each = night.from_each_pool
        best = [person for pool in ranked for person in pool[court * each : (court + 1) * each]]
        first, second, third, fourth = best
        # In a mixed game these are the best two of one label, and then of the other.
        games.append((first, fourth, second, third))
    return [games, *([() for _ in round] for round in rounds[1:])]


def _stored(
    rounds: Rounds, kept: Sequence[RotationRound], people: Sequence[int]
) -> list[RotationRound]:
    """New games take the lowest serials that are free, so that the matches' numbers run on."""
    taken = {game.serial for round in kept for game in round.games}
    free = (serial for serial in count(1) if serial not in taken)
    stored = []
    for index, fours in enumerate(rounds):
        known = {game.players: game for game in kept[index].games} if index < len(kept) else {}
        games = [known.get(four) or Foursome(next(free), four) for four in fours]
        # A game that replaces another gets its serial, and so its court.
        games.sort(key=lambda game: game.serial)
        playing = {person for four in fours for person in four}
        stored.append(
            RotationRound(tuple(games), tuple(p for p in people if playing and p not in playing))
        )
    return stored
