"""Changing who takes part, once the draw is made."""

from dataclasses import replace

from tournaments.engine import setup
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.formats import state_of
from tournaments.engine.graph import LoserOf, Source, WinnerOf
from tournaments.engine.record import Entrant, Record
from tournaments.engine.state import Match, State, Status, cleared


class NoRoom(Conflict):
    code = "no_room"


def newcomer(record: Record, entrant: Entrant) -> Entrant:
    setup.check_entrant_count(len(record.entrants) + 1)
    numbered = replace(entrant, id=max(record.entrants) + 1, seed=len(record.entrants) + 1)
    return setup.checked_entrant(numbered)


def admit(state: State, entrant: Entrant) -> Record:
    """Fit in a late entrant without a redraw and without losing a result."""
    for record in state.format.openings(state, entrant):
        if not cleared(state, state_of(record)):
            return record
    raise NoRoom(
        "There is no place for {name} without a redraw: "
        "no bye is left whose holder has not played.",
        name=entrant.name,
    )


def withdraw(state: State, entrant: Entrant) -> Record:
    """The forfeits follow by themselves, as each match comes up."""
    return state.record.with_entrant(replace(entrant, withdrawn=True))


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
    return replace(state.record.with_entrant(replace(entrant, withdrawn=False)), results=results)


def _was_played_on(state: State, match: Match) -> bool:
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
