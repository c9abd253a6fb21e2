"""Changing who takes part, once the draw is made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments.engine import setup
from tournaments.engine.errors import Conflict, NotFound, Refused
from tournaments.engine.formats import state_of
from tournaments.engine.graph import LoserOf, Source, WinnerOf
from tournaments.engine.people import clubs_of, in_clubs, names_of, parts_of
from tournaments.engine.record import Entrant, Group, Record, group_key
from tournaments.engine.state import Match, State, Status, cleared
from tournaments.engine.text import clean


class NoRoom(Conflict):
    code = "no_room"


def newcomer(record: Record, entrant: Entrant) -> Entrant:
    setup.check_entrant_count(len(record.entrants) + 1)
    numbered = replace(entrant, id=max(record.entrants) + 1, seed=len(record.entrants) + 1)
    return setup.checked_entrant(numbered)


def revised(old: Entrant, changes: Mapping[str, Any]) -> Entrant:
    """With these fields changed, and with its name, club and members still in agreement."""
    fields = dict(changes)
    labels = fields.pop("labels", None)
    new = replace(old, **fields)
    if labels is not None:
        new = new.with_labels(labels)
    is_named_after_its_people = old.name == names_of(old.people)
    if "members" in fields:
        if new.members and "name" not in fields and is_named_after_its_people:
            new = replace(new, name=names_of(new.members))
        if new.members and "club" not in fields:
            new = replace(new, club=clubs_of(new.members))
    elif old.members:
        names = [member.name for member in old.members]
        if is_named_after_its_people and new.name != old.name:
            names = parts_of(new.name)
        if new.club == old.club and len(names) == len(old.members):
            renamed = zip(old.members, names, strict=True)
            new = replace(new, members=tuple(replace(m, name=name) for m, name in renamed))
        else:
            new = replace(new, members=in_clubs(names, new.club))
    return new


def admit(state: State, entrant: Entrant) -> Record:
    """Fit in a late entrant without a redraw and without losing a result."""
    for record in state.format.openings(state, entrant):
        state.format.check(record)
        if not cleared(state, state_of(record)):
            return record
    raise NoRoom(
        "There is no place for {name} without a redraw: no bye or group is still open.",
        name=entrant.name,
    )


def withdraw(state: State, entrant: Entrant, *, void: bool = False) -> Record:
    """The forfeits follow by themselves. With `void`, none of their group results count."""
    return _voided(state.record.with_entrant(replace(entrant, withdrawn=True)), entrant.id, void)


def _voided(record: Record, entrant: int, is_void: bool) -> Record:
    for name, group in record.groups.items():
        if entrant in group.members:
            voided = tuple(e for e in group.voided if e != entrant) + (entrant,) * is_void
            return record.with_stage(group_key(name), replace(group, voided=voided))
    return record


def bring_back(state: State, entrant: Entrant) -> Record:
    """Reopen the withdrawal's forfeits, except those that others have played on from."""
    reopened = {
        match.key
        for match in state.matches.values()
        if match.result
        and match.result.by_withdrawal
        and entrant.id in match.result.absent
        and not _was_played_on(state, match)
    }
    results = {key: result for key, result in state.record.results.items() if key not in reopened}
    record = replace(state.record.with_entrant(replace(entrant, withdrawn=False)), results=results)
    is_closed = any(g.is_confirmed and entrant.id in g.members for g in record.groups.values())
    return record if is_closed else _voided(record, entrant.id, False)


def _was_played_on(state: State, match: Match) -> bool:
    if state.format.is_closed(state, match):
        return True
    ways_on: list[Source] = [WinnerOf(match.key), LoserOf(match.key)]
    later = [state.onward[way] for way in ways_on if way in state.onward]
    return any(
        (m.result and not m.result.by_withdrawal)
        or (m.status is Status.DONE and _was_played_on(state, m))
        for m in later
    )


def swap(state: State, first: Entrant, second: Entrant) -> Record:
    """Each takes the other's place in the draw."""
    if first == second:
        raise Refused("Choose two different entrants.")
    for entrant in (first, second):
        if entrant.id in state.record.have_played():
            raise Conflict("{name} has already played, and cannot be moved.", name=entrant.name)
    other = {first.id: second.id, second.id: first.id}
    stages = {
        key: stage.recast(lambda id: other.get(id, id))
        for key, stage in state.record.stages.items()
    }
    return replace(state.record, stages=stages)


def move(state: State, entrant: Entrant, to: str) -> Record:
    """Finish the draw by hand. Like a redraw, it numbers the matches afresh."""
    record = state.record
    if to not in record.groups:
        raise NotFound("This tournament has no group “{name}”.", name=clean(to)[:20])
    if record.results:
        raise Conflict("Play has begun, so entrants can only swap places.")
    stages = {}
    for name, group in record.groups.items():
        members = [e for e in group.members if e != entrant.id] + [entrant.id] * (name == to)
        stages[group_key(name)] = Group(
            tuple(sorted(members, key=lambda e: record.entrants[e].seed))
        )
    moved = replace(record, stages=stages, numbers={})
    state.format.check(moved)
    return moved
