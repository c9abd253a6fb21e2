"""Changing who takes part, once the draw is made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments.engine import setup
from tournaments.engine.errors import Conflict, NotFound, Refused
from tournaments.engine.formats import state_of
from tournaments.engine.graph import LoserOf, Source, WinnerOf
from tournaments.engine.league.membership import with_results_voided
from tournaments.engine.league.stages import group_key, group_of, groups_of
from tournaments.engine.matches import Match, Status
from tournaments.engine.people import clubs_of, in_clubs, names_of, parts_of
from tournaments.engine.record import Entrant, Record
from tournaments.engine.state import State, cleared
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
    record = state.record.with_entrant(replace(entrant, withdrawn=True))
    return with_results_voided(record, entrant.id, are_void=void)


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
    if found := group_of(record, entrant.id):
        _, group = found
        if group.is_confirmed:
            return record
    return with_results_voided(record, entrant.id, are_void=False)


def _was_played_on(state: State, match: Match) -> bool:
    if state.part_of(match).has_moved_on_from(match):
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
    if to not in groups_of(record):
        raise NotFound("This tournament has no group “{name}”.", name=clean(to)[:20])
    if record.results:
        raise Conflict("Play has begun, so entrants can only swap places.")
    for name, group in groups_of(record).items():
        members = {*group.members, entrant.id} if name == to else {*group.members} - {entrant.id}
        by_seed = tuple(sorted(members, key=lambda member: record.entrants[member].seed))
        record = record.with_stage(group_key(name), replace(group, members=by_seed))
    # Nothing is lost by starting again, since a withdrawal would have brought results.
    return state.format.restarted(record)
