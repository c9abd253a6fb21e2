"""Between the tables and an event's record."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict, fields, replace
from datetime import datetime, timedelta
from secrets import randbelow
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from tournaments import models
from tournaments.engine.event.record import (
    Entry,
    EventDivision,
    EventPerson,
    EventRecord,
    EventSettings,
)
from tournaments.engine.history.patch import Patch
from tournaments.files.backup import stored
from tournaments.services.storage.division_rows import (
    ENTRANT_FIELDS,
    entrant_in,
    entrant_row,
    upsert,
)

_DIVISION_FIELDS = [each.name for each in fields(EventDivision)]
LISTED_FIELDS = ["short_name", "position", "is_for_pairs", "capacity"]
_PERSON_FIELDS = [each.name for each in fields(EventPerson)]
_ENTRY_FIELDS = ("key", "number", "is_accepted", "is_from_the_draw", *ENTRANT_FIELDS)


def read(event: models.Event) -> EventRecord:
    divisions = event.divisions.order_by("public_id").values("public_id", *_DIVISION_FIELDS)
    people = event.people.order_by("key").values_list("key", *_PERSON_FIELDS)
    return EventRecord(
        settings=settings_of(event),
        divisions={row["public_id"]: stored.EVENT_DIVISION.load(row) for row in divisions},
        people={key: EventPerson(*values) for key, *values in people},
        entries={} if event.is_lone else _read_entries(event),
        plan=stored.PLAN.load(event.plan) if event.plan else None,
        last_person=event.last_person,
        last_entry=event.last_entry,
    )


def settings_of(event: models.Event) -> EventSettings:
    details, prizes = stored.DETAILS.load(event.details), stored.PRIZE_RULES.load(event.prizes)
    return EventSettings(
        event.name, event.time_zone, details, event.is_sign_up_open, prizes, event.is_lone
    )


def _read_entries(event: models.Event) -> dict[int, Entry]:
    people = defaultdict(list)
    members = models.Member.objects.filter(person__event=event).order_by("position")
    for entry, person in members.values_list("entry", "person__key"):
        people[entry].append(person)
    rows = models.Entry.objects.filter(division__event=event, key__isnull=False).order_by("key")
    return {
        row["key"]: Entry(
            row["division__public_id"],
            entrant_in(row),
            tuple(people[row["pk"]]),
            row["is_accepted"],
            row["is_from_the_draw"],
        )
        for row in rows.values("pk", "division__public_id", *_ENTRY_FIELDS)
    }


def save(event: models.Event, record: EventRecord, patch: Patch) -> None:
    """Write the event's own row, and those that the patch names."""
    settings = record.settings
    event.name, event.time_zone, event.is_lone = settings.name, settings.time_zone, settings.is_lone
    event.details = stored.DETAILS.dump(settings.details)
    event.is_sign_up_open = settings.is_sign_up_open
    event.prizes = stored.PRIZE_RULES.dump(settings.prizes)
    event.plan = stored.PLAN.dump(record.plan) if record.plan else None
    event.last_person, event.last_entry = record.last_person, record.last_entry
    event.recorded_at = stamp_after(event.recorded_at)
    event.save()

    patch = _without_undone_draws(event, record, patch)
    divisions = [
        models.Division(
            event=event,
            public_id=key,
            changed_at=event.changed_at,
            **stored.EVENT_DIVISION.dump(record.divisions[key]),
        )
        for key, division in patch.divisions.items()
        if division
    ]
    upsert(divisions, ["public_id"], [*_DIVISION_FIELDS, "changed_at"])
    people = [
        models.Person(event_id=event.pk, key=key, **asdict(person))
        for key, person in patch.people.items()
        if person
    ]
    upsert(people, ["event", "key"], _PERSON_FIELDS)
    if patch.entries:
        _save_entries(event, patch.entries)
    if gone := _removed(patch.people):
        event.people.filter(key__in=gone).delete()
    if gone := _removed(patch.divisions):
        event.divisions.filter(public_id__in=gone).delete()


def stamp_after(earlier: datetime) -> datetime:
    """Caches know a content by its stamp, so it must be new even if the clock stands still or was
    set back, and must not be that of a write that was rolled back."""
    return max(timezone.now(), earlier) + timedelta(microseconds=1 + randbelow(1_000_000))


def _without_undone_draws(event: models.Event, record: EventRecord, patch: Patch) -> Patch:
    """Deletes each with its links and history. The patch then stores its division afresh."""
    undrawn = [
        key for key, division in patch.divisions.items() if division and not division.is_drawn
    ]
    rows = event.divisions.filter(public_id__in=undrawn, is_drawn=True)
    if not (keys := list(rows.values_list("public_id", flat=True))):
        return patch
    rows.delete()
    entries = {id: entry for key in keys for id, entry in record.entries_in(key).items()}
    return replace(patch, entries={**patch.entries, **entries})


def _save_entries(event: models.Event, changed: Mapping[int, Entry | None]) -> None:
    in_the_event = models.Entry.objects.filter(division__event=event)
    divisions = dict(event.divisions.values_list("public_id", "pk"))
    by_key = dict(in_the_event.filter(key__in=changed).values_list("key", "pk"))
    # The entrants of a tournament that was lone until now.
    unlisted = in_the_event.filter(key=None).values_list("division", "number", "pk")
    by_number = {(division, number): pk for division, number, pk in unlisted}

    rows = {
        key: models.Entry(
            pk=by_key.get(key) or by_number.get((divisions[entry.division], entry.entrant.id)),
            division_id=divisions[entry.division],
            key=key,
            number=entry.entrant.id or None,
            is_accepted=entry.is_accepted,
            is_from_the_draw=entry.is_from_the_draw,
            **entrant_row(entry.entrant),
        )
        for key, entry in changed.items()
        if entry
    }
    unlist(in_the_event.filter(key__in=_removed(changed)))
    models.Member.objects.filter(entry__in=by_key.values()).delete()
    upsert(list(rows.values()), ["id"], ["division", *_ENTRY_FIELDS])

    entered = {key: entry.people for key, entry in changed.items() if entry}
    named = {person for people in entered.values() for person in people}
    ids = dict(event.people.filter(key__in=named).values_list("key", "pk"))
    models.Member.objects.bulk_create(
        models.Member(entry_id=rows[key].pk, person_id=ids[person], position=position)
        for key, people in entered.items()
        for position, person in enumerate(people, 1)
    )


def unlist(entries: QuerySet[models.Entry]) -> None:
    """Take them out of their event. Those in a draw stay there."""
    models.Member.objects.filter(entry__in=entries).delete()
    entries.filter(number=None).delete()
    entries.update(key=None, is_from_the_draw=False)


def _removed(changed: Mapping[Any, object]) -> Collection[Any]:
    return [key for key, value in changed.items() if value is None]
