"""An event as the API gives it. Sign-ups are left out until they are accepted."""

from typing import Any

from django.http import HttpRequest
from typing_extensions import TypedDict

from tournaments.api.answers import KeysOut, LookOut, details_out, keys_out, look_out
from tournaments.engine.event.drawing import format_for
from tournaments.engine.event.namesakes import doubts
from tournaments.models import Event
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import event_hall


class DivisionOut(TypedDict):
    id: str
    name: str
    short_name: str
    format: str
    drawn: bool
    entries: int


class EntryOut(TypedDict):
    division: str
    entrant: int | None


class EventPersonOut(TypedDict):
    id: int
    name: str
    club: str
    entries: list[EntryOut]


class EventOut(TypedDict):
    id: str
    name: str
    revision: int
    time_zone: str
    details: dict[str, Any]
    look: LookOut
    divisions: list[DivisionOut]
    people: list[EventPersonOut]
    doubts: list[list[int]]
    left_over: int


class CreatedEventOut(EventOut, KeysOut):
    pass


def event_out(event: Event) -> EventOut:
    hall = event_hall(event)
    record = hall.event
    return EventOut(
        id=event.public_id,
        name=record.settings.name,
        revision=event.revision,
        time_zone=record.settings.time_zone,
        details=details_out(record.settings.details),
        look=look_out(record.settings.details.look),
        divisions=[_division_out(hall, key) for key in record.in_order],
        people=[
            EventPersonOut(
                id=id,
                name=person.name,
                club=person.club,
                entries=[
                    EntryOut(division=entry.division, entrant=entry.entrant.id or None)
                    for entry in record.entries_by_person[id].values()
                ],
            )
            for id, person in sorted(record.people.items())
        ],
        doubts=doubts(record),
        left_over=hall.timetable.left_over if hall.timetable else 0,
    )


def _division_out(hall: Hall, key: str) -> DivisionOut:
    division, drawn = hall.event.divisions[key], hall.snapshot_of(key)
    count = len(drawn.state.entrants if drawn else hall.event.accepted_in(key))
    return DivisionOut(
        id=key,
        name=division.name,
        short_name=division.short_name,
        format=drawn.state.format.key if drawn else format_for(division, count),
        drawn=division.is_drawn,
        entries=count,
    )


def created_event_out(request: HttpRequest, event: Event) -> CreatedEventOut:
    return {**event_out(event), **keys_out(request, event)}
