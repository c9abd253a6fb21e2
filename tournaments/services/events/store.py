"""Finding an event, and loading and keeping its own record."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from secrets import randbelow

from django.db import connection
from django.utils import timezone

from tournaments.engine.errors import NotFound
from tournaments.engine.event.patch import EventPatch
from tournaments.engine.event.record import EventRecord
from tournaments.models import Event
from tournaments.runtime.cache import Cache
from tournaments.services.events import rows


@dataclass(frozen=True)
class EventPulse:
    """Just enough to tell whether a page is out of date."""

    revision: int
    instant: int  # the microsecond of the last change
    edition: str


cache = Cache[EventRecord](60_000, lambda record: 1 + len(record.entries) + len(record.people))
found = Cache[Event](1000, lambda _: 1)


def find(public_id: str) -> Event:
    event = Event.objects.filter(public_id=public_id).first() if public_id.isalnum() else None
    if event is None:
        raise _missing()
    return event


def find_to_read(public_id: str, pulse: EventPulse) -> Event:
    """One row for all spectators."""
    return found.fetch(public_id, pulse.edition, lambda _: find(public_id))


def pulse(public_id: str) -> EventPulse:
    """Plain SQL, as for a tournament."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT revision, id, changed_at FROM tournaments_event WHERE public_id = %s",
            [public_id],
        )
        row = cursor.fetchone()
    if row is None:
        raise _missing()
    revision, id, changed_at = row
    return EventPulse(revision, changed_at.microsecond, f"{id}.{revision}.{changed_at}")


def lock(event: Event) -> Event:
    """Inside a transaction: as it is now, and held until that ends."""
    locked = Event.objects.select_for_update().filter(pk=event.pk).first()
    if locked is None:
        raise _missing()
    return locked


def _missing() -> NotFound:
    return NotFound("There is no event at this address. It may have been deleted.")


def record_of(event: Event) -> EventRecord:
    """Read without a lock, and again if a write landed meanwhile."""
    while (record := cache.get(event.pk, event.recorded_at)) is None:
        record, latest = rows.read(event), find(event.public_id)
        if latest.recorded_at == event.recorded_at:
            cache.put(event.pk, event.recorded_at, record)
            break
        event = latest
    return record


def keep(event: Event, record: EventRecord, patch: EventPatch) -> None:
    """For a row that is locked, and that the caller saves."""
    rows.save(event, record, patch)
    event.recorded_at = stamp_after(event.recorded_at)
    cache.put(event.pk, event.recorded_at, record)


def stamp_after(earlier: datetime) -> datetime:
    """Caches know a content by its stamp, so it must be new even if the clock stands still or was
    set back, and must not be that of a write that was rolled back."""
    return max(timezone.now(), earlier) + timedelta(microseconds=1 + randbelow(1_000_000))
