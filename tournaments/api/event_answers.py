"""An event as the API gives it. Sign-ups are left out until they are accepted."""

from typing import Any, NotRequired

from django.http import HttpRequest
from typing_extensions import TypedDict

from tournaments.api.answers import KeysOut, LookOut, details_out, keys_out, look_out
from tournaments.engine.event.drawing import format_for
from tournaments.engine.event.namesakes import doubts
from tournaments.engine.event.record import EventRecord
from tournaments.models import Event
from tournaments.services.storage import seasons, store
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
    rating: NotRequired[float]  # in a season


class EventOut(TypedDict):
    id: str
    name: str
    season: bool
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
    season = seasons.read(event) if event.is_a_season else None
    record = season.record if season else store.record_of(event)
    timetable = event_hall(event).timetable if event.plan else None
    out = EventOut(
        id=event.public_id,
        name=record.settings.name,
        season=season is not None,
        revision=event.revision,
        time_zone=record.settings.time_zone,
        details=details_out(record.settings.details),
        look=look_out(record.settings.details.look),
        divisions=[_division_out(record, key) for key in record.in_order],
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
        left_over=timetable.left_over if timetable else 0,
    )
    if season:
        for person in out["people"]:
            person["rating"] = round(season.ratings[person["id"]], 2)
    return out


def _division_out(record: EventRecord, key: str) -> DivisionOut:
    division, entries = record.divisions[key], record.accepted_in(key).values()
    count = sum(entry.is_drawn or not division.is_drawn for entry in entries)
    return DivisionOut(
        id=key,
        name=division.name,
        short_name=division.short_name,
        format=format_for(division, count),
        drawn=division.is_drawn,
        entries=count,
    )


def created_event_out(request: HttpRequest, event: Event) -> CreatedEventOut:
    return {**event_out(event), **keys_out(request, event)}
