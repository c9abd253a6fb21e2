"""Giving the slot of a qualifier who has withdrawn to the next in line."""

from dataclasses import replace

from tournaments.engine.core.graph import GroupPlace, Qualifier
from tournaments.engine.core.record import Record
from tournaments.engine.core.standing import Level
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict
from tournaments.engine.stages.groups.pieces import group_key
from tournaments.engine.stages.groups.qualifying import QualifyingGroups
from tournaments.engine.stages.groups.seating import Seating


def replaceable(state: State) -> list[int]:
    """The qualifiers who have withdrawn without playing. Their own forfeit is not a result."""
    groups = state.stage(QualifyingGroups)
    if groups is None:
        return []

    def has_played(place: Qualifier) -> bool:
        result = state.onward[place].result
        return result is not None and not (result.by_withdrawal and result.absent)

    return [
        entrant
        for entrant, place in groups.through.items()
        if state.entrants[entrant].withdrawn and not has_played(place)
    ]


def next_in_line(groups: QualifyingGroups, leaver: int) -> Level:
    """The best who are still in and not through: of the leaver's group, or of the next-placed."""
    place = groups.through[leaver]
    levels = []
    if isinstance(place, GroupPlace):
        levels = groups.levels(place.group)
    elif groups.across_groups:
        levels = [tier.entrants for tier in groups.across_groups.tiers]
    for level in levels:
        if waiting := tuple(
            entrant
            for entrant in level
            if entrant not in groups.through and not groups.entrants[entrant].withdrawn
        ):
            return waiting
    return ()


def candidates_for(state: State, leaver: int) -> Level:
    record, groups = state.record, state.stage(QualifyingGroups)
    name = record.entrant(leaver).name
    if groups is None or leaver not in replaceable(state):
        raise Conflict(
            "{name} can be replaced only after withdrawing, and before playing in the knockout.",
            name=name,
        )
    waiting = next_in_line(groups, leaver)
    if not waiting:
        raise Conflict("Nobody is left to take the place of {name}.", name=name)
    return waiting


def newcomer_for(state: State, leaver: int, named: int | None) -> int:
    """A page names the newcomer, because several can be level and it may be out of date."""
    record, waiting = state.record, candidates_for(state, leaver)
    if named is None and len(waiting) > 1:
        raise Conflict("{names} are level. Say which of them goes in.", names=record.names(waiting))
    if named is not None and named not in waiting:
        raise Conflict("{name} is not the next in line.", name=record.entrant(named).name)
    return named or waiting[0]


def put_the_next_in(groups: QualifyingGroups, leaver: int, newcomer: int) -> Record:
    place, seating = groups.through[leaver], Seating(groups.record)
    if not isinstance(place, GroupPlace):
        seating.give_wildcard(place.key, newcomer)
        return seating.record()
    seating.exchange(leaver, newcomer)
    group, table = groups.groups[place.group], groups.tables[place.group]
    stand_ins = [entrant for entrant in group.stand_ins if entrant != leaver]
    order = [entrant for entrant in groups.order(place.group) if entrant != leaver]
    # Someone above them already has a wildcard's slot, or is level with them.
    if newcomer not in order[: groups.next_place - 1] or len(table.tier_of(newcomer).entrants) > 1:
        stand_ins.append(newcomer)
    passed_over = sorted({*group.passed_over, leaver} - {newcomer})
    changed = replace(group, passed_over=tuple(passed_over), stand_ins=tuple(stand_ins))
    return seating.record().with_piece(group_key(place.group), changed)
