"""Between the tables and an event's record."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from tournaments import models
from tournaments.engine.event.patch import EventPatch
from tournaments.engine.event.record import (
    Entry,
    EventDivision,
    EventPerson,
    EventRecord,
    EventSettings,
)
from tournaments.exchange import stored


class _Table(NamedTuple):
    model: Any
    kind: Any  # the engine's dataclass, whose fields are the table's columns
    shape: stored.Shape[Any]

    def read(self, event: models.Event) -> dict[Any, Any]:
        rows = self.model.objects.filter(event=event).order_by("key")
        columns = [each.name for each in fields(self.kind)]
        return {row["key"]: self.shape.load(row) for row in rows.values("key", *columns)}

    def save(self, event: models.Event, changed: Mapping[Any, Any]) -> None:
        if not changed:
            return
        self.model.objects.filter(event=event, key__in=changed).delete()
        self.model.objects.bulk_create(
            self.model(event_id=event.pk, key=key, **self.shape.dump(value))
            for key, value in changed.items()
            if value
        )


_DIVISIONS = _Table(models.EventDivision, EventDivision, stored.EVENT_DIVISION)
_PEOPLE = _Table(models.Person, EventPerson, stored.EVENT_PERSON)
_ENTRIES = _Table(models.Entry, Entry, stored.ENTRY)


def read(event: models.Event) -> EventRecord:
    details, prizes = stored.DETAILS.load(event.details), stored.PRIZE_RULES.load(event.prizes)
    return EventRecord(
        settings=EventSettings(event.name, event.time_zone, details, event.is_sign_up_open, prizes),
        divisions=_DIVISIONS.read(event),
        people=_PEOPLE.read(event),
        entries=_ENTRIES.read(event),
        plan=stored.PLAN.load(event.plan) if event.plan else None,
        last_person=event.last_person,
        last_entry=event.last_entry,
    )


def save(event: models.Event, record: EventRecord, patch: EventPatch) -> None:
    """Write the rows that the patch names. The event's own row is left for the caller to save."""
    settings = record.settings
    event.name, event.time_zone = settings.name, settings.time_zone
    event.details = stored.DETAILS.dump(settings.details)
    event.is_sign_up_open = settings.is_sign_up_open
    event.prizes = stored.PRIZE_RULES.dump(settings.prizes)
    event.plan = stored.PLAN.dump(record.plan) if record.plan else None
    event.last_person, event.last_entry = record.last_person, record.last_entry
    _DIVISIONS.save(event, patch.divisions)
    _PEOPLE.save(event, patch.people)
    _ENTRIES.save(event, patch.entries)
