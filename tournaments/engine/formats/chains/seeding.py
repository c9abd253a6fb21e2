"""Giving a stage its seats: which group each goes to, and where in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, cycle

from tournaments.engine.core.format import StageFormat, Tiers
from tournaments.engine.core.graph import GroupPlace, Qualifier
from tournaments.engine.core.groups import Seats, group_name
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.stages import StageSettings
from tournaments.engine.stages.groups.draw import deal


def seats_for(
    stage: StageSettings, tiers: Tiers, record: Record, first_group: int
) -> dict[str | None, Seats]:
    format, options = STAGE_FORMATS[stage.format], stage.options
    count = options.groups or 1
    if stage.takes_from_the_list and (options.fixed_seeds is not None or options.as_listed):
        drawn = _by_lot(format, [seat for tier in tiers for seat in tier], count, record, options)
    else:
        groups = _together(tiers, count) if options.carry_over else _apart(tiers, count)
        if min(sum(map(len, group)) for group in groups) < 2:
            raise Refused("A group needs at least 2 entrants.")
        drawn = [format.lay_out(group, options) for group in groups]
    if options.groups is None:
        return {None: drawn[0]}
    return {group_name(index): seats for index, seats in enumerate(drawn, first_group)}


def _apart(tiers: Tiers, count: int) -> list[Tiers]:
    """In snake order, but each away from those of the group that they come from."""
    if count == 1:
        return [tiers]
    snake = cycle([*range(count), *reversed(range(count))])
    groups: list[list[tuple[Qualifier | int, ...]]] = [[] for _ in range(count)]
    mates: Counter[tuple[int, str]] = Counter()
    for tier in tiers:
        turns = [next(snake) for _ in tier]
        _part(tier, turns, mates)
        mates.update((turn, _origin(seat)) for seat, turn in zip(tier, turns, strict=True))
        for index in set(turns):
            groups[index].append(tuple(s for s, to in zip(tier, turns, strict=True) if to == index))
    return list(groups)


def _origin(seat: Qualifier | int) -> str:
    return seat.group if isinstance(seat, GroupPlace) else ""


def _part(
    tier: Sequence[Qualifier | int], turns: list[int], mates: Counter[tuple[int, str]]
) -> None:
    """Exchange the groups of two of them for as long as fewer then join a group-mate."""

    def crowd(index: int, group: int) -> int:
        return mates[group, origin] if (origin := _origin(tier[index])) else 0

    is_improving = True
    while is_improving:
        is_improving = False
        for a, b in combinations(range(len(tier)), 2):
            if crowd(a, turns[b]) + crowd(b, turns[a]) < crowd(a, turns[a]) + crowd(b, turns[b]):
                turns[a], turns[b], is_improving = turns[b], turns[a], True


def _together(tiers: Tiers, count: int) -> list[Tiers]:
    """With results carried over, neighbouring groups go on as one. The others even them out."""
    seats = [seat for tier in tiers for seat in tier]
    origins = list(dict.fromkeys(filter(None, map(_origin, seats))))
    if not origins or len(origins) % count:
        return _apart(tiers, count)
    groups: list[list[Qualifier | int]] = [[] for _ in range(count)]
    for seat in sorted(seats, key=lambda seat: not _origin(seat)):
        if origin := _origin(seat):
            groups[origins.index(origin) * count // len(origins)].append(seat)
        else:
            min(groups, key=len).append(seat)
    return [[tuple(group)] for group in groups]


def _by_lot(
    format: StageFormat,
    seats: Sequence[Qualifier | int],
    count: int,
    record: Record,
    options: Options,
) -> list[Seats]:
    """As the list is drawn. Qualifiers from one group are kept apart as club-mates are."""
    stand_ins = [
        replace(
            record.entrants[seat] if isinstance(seat, int) else Entrant("", _origin(seat)),
            id=seed,
            seed=seed,
        )
        for seed, seat in enumerate(seats, 1)
    ]
    fixed = min(options.fixed_seeds or 0, len(seats))
    drawn = []
    for group in deal(stand_ins, count, replace(options, fixed_seeds=fixed)):
        own = replace(options, fixed_seeds=sum(entrant.seed <= fixed for entrant in group))
        slots = format.draw_by_lot(group, own).slots
        drawn.append(Seats(tuple(seats[s - 1] if isinstance(s, int) else None for s in slots)))
    return drawn
