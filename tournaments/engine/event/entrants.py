"""A drawn division's entrants are its entries. This gives them their people.

Each is stored once, and both records show it. So whatever changes a division's record must also
go through `with_draws`, and `services.write` sees to that.
"""

from collections.abc import Mapping
from dataclasses import replace

from tournaments.engine.core.record import Record
from tournaments.engine.event.matching import matched
from tournaments.engine.event.record import (
    Entry,
    EventDivision,
    EventRecord,
    EventSettings,
    OnItsOwn,
)
from tournaments.engine.event.repeats import identity_of


def lone_event(key: str, record: Record, own: OnItsOwn) -> EventRecord:
    settings = EventSettings(prizes=own.prizes, is_lone=True)
    divisions = {key: EventDivision("", "", is_drawn=True)}
    return with_draws(EventRecord(settings, divisions, plan=own.plan), {key: record})


def with_draws(event: EventRecord, draws: Mapping[str, Record]) -> EventRecord:
    event = with_their_settings(event, draws)
    return event if event.is_lone else _with_their_entrants(event, draws)


def with_their_settings(event: EventRecord, draws: Mapping[str, Record]) -> EventRecord:
    for key, record in draws.items():
        own = record.settings
        division = replace(
            event.divisions[key],
            name=own.name,
            format=own.format,
            options=own.options,
            stages=own.stages,
        )
        event = event.with_division(key, division)
        if event.is_lone:
            event = event.with_settings(time_zone=own.time_zone)
    return event


def _with_their_entrants(event: EventRecord, draws: Mapping[str, Record]) -> EventRecord:
    """All are matched at once, so that the order of the divisions decides no guess."""
    changed: dict[int, Entry] = {}
    gone: set[int] = set()
    last_entry = event.last_entry
    for key, record in draws.items():
        entries = event.entries_in(key)
        by_entrant = {entry.entrant.id: id for id, entry in entries.items() if entry.is_drawn}
        # Of several with one name, an accepted entry goes in before a sign-up that repeats it.
        waiting = [id for id, entry in entries.items() if not entry.is_drawn]
        waiting.sort(key=lambda id: not entries[id].is_accepted)
        left_out = {identity_of(entries[id].entrant): id for id in reversed(waiting)}
        for entrant in record.by_seed():
            details = replace(entrant, seed=0, withdrawn=False)
            id = by_entrant.pop(entrant.id, None) or left_out.pop(identity_of(entrant), None)
            if id is None:
                last_entry += 1
                changed[last_entry] = Entry(key, details, is_from_the_draw=True)
            elif entries[id].entrant != details:
                changed[id] = replace(entries[id], entrant=details, is_accepted=True)
        for id in by_entrant.values():
            if entries[id].is_from_the_draw:
                gone.add(id)
            else:
                changed[id] = replace(entries[id], entrant=replace(entries[id].entrant, id=0))
    return matched(event.without_entries(gone), changed) if changed or gone else event
