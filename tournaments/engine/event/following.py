"""Keeping an event's entries in step with a division that is drawn, and changes by itself."""

from collections.abc import Mapping
from dataclasses import replace

from tournaments.engine.event.entries import identity_of
from tournaments.engine.event.matching import matched
from tournaments.engine.event.record import Entry, EventRecord
from tournaments.engine.record import Record


def in_step(event: EventRecord, tournaments: Mapping[str, Record]) -> EventRecord:
    """All are matched at once, so that the order of the divisions decides no guess."""
    changed: dict[int, Entry] = {}
    gone: set[int] = set()
    last_entry = event.last_entry
    for key, tournament in tournaments.items():
        entries = event.entries_in(key)
        by_entrant = {entry.entrant.id: id for id, entry in entries.items() if entry.is_drawn}
        left_out = {
            identity_of(entry.entrant): id for id, entry in entries.items() if not entry.is_drawn
        }
        for entrant in tournament.by_seed():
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
    renamed = {
        key: replace(event.divisions[key], name=tournament.settings.name)
        for key, tournament in tournaments.items()
    }
    event = replace(event, divisions={**event.divisions, **renamed})
    return matched(event.without_entries(gone), changed) if changed or gone else event
