"""Reading a hall, and keeping it until something in it changes or the clock moves on."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import datetime

from django.utils import timezone

from tournaments.engine.event.entrants import lone_event
from tournaments.engine.event.record import EventRecord, OnItsOwn
from tournaments.engine.scheduling.times import Times
from tournaments.engine.scheduling.timing import MINUTE
from tournaments.files.backup import stored
from tournaments.models import Division, Event, Place, PlannedTimes
from tournaments.runtime.cache import Cache
from tournaments.services.storage import store
from tournaments.services.storage.hall import Hall, zone_of
from tournaments.services.storage.store import Snapshot


def local_now(place: Place) -> datetime:
    event = place.event
    plan = stored.PLAN.load(event.plan) if event.plan else None
    return timezone.now().astimezone(zone_of((place.shown_event or place).time_zone, plan))


def next_minute() -> datetime:
    """The clock as estimates see it. A hall, and any page with times, lasts until it moves on."""
    now = timezone.now()
    whole = now.replace(second=0, microsecond=0)
    return whole if whole == now else whole + MINUTE


# Counted as the snapshots are. A hall holds on to its own, and adds about as much again.
cache = Cache[Hall](60_000, lambda hall: 1 + sum(snapshot.size for snapshot in hall.snapshots))


def hall_at(place: Place) -> Hall:
    """With every division of its event."""
    return _around(store.load(place)) if isinstance(place, Division) else event_hall(place)


def hall_of(snapshot: Snapshot) -> Hall:
    """Unless they share a timetable, a night has no need of its season's other nights."""
    event = snapshot.division.event
    if event.is_a_season and not event.plan:
        record = store.record_of(event)
        if snapshot.division.public_id in record.divisions:
            return Hall([snapshot], [Hall([], [], record).scheduled(snapshot, record)], record)
    return _around(snapshot)


def _around(snapshot: Snapshot) -> Hall:
    event, key = snapshot.division.event, snapshot.division.public_id
    # A lone tournament without times has nothing more to read.
    hall = None if event.is_lone and not event.plan else event_hall(event)
    if hall and (own := hall.snapshot_of(key)):
        # Another write may have landed since the snapshot was read.
        is_same = own.division.edition == snapshot.division.edition
        return hall if is_same else hall.with_changes([snapshot])
    prizes = stored.PRIZE_RULES.load(event.prizes)
    alone = lone_event(key, snapshot.state.record, OnItsOwn(prizes=prizes))
    return Hall([], [], alone).with_changes([snapshot])


def event_hall(event: Event) -> Hall:
    now = next_minute()
    return cache.fetch(
        event.public_id, (event.edition, now), lambda previous: read(event, previous, now)
    )


def read(event: Event, previous: Hall | None = None, now: datetime | None = None) -> Hall:
    """Whatever has not changed since `previous` is kept, with the work that was done on it."""
    record, previous = store.record_of(event), previous or Hall([], [], EventRecord())
    is_same_record = previous.event is record
    listed = event.divisions.filter(is_drawn=True).values_list(
        "public_id", "pk", "revision", "changed_at"
    )
    editions = {row[0]: row for row in listed}
    kept = {
        key: snapshot
        for key, edition in editions.items()
        # A snapshot's row holds its event's row, which is as old as the snapshot.
        if is_same_record and previous.editions.get(key) == edition
        if (snapshot := previous.snapshot_of(key))
    }
    rows = list(event.divisions.filter(public_id__in=editions.keys() - kept.keys()))
    found = kept | {snapshot.division.public_id: snapshot for snapshot in store.load_all(rows)}
    snapshots = [found[key] for key in record.in_order if key in found]
    divisions = [previous.scheduled(snapshot, record) for snapshot in snapshots]
    hall = Hall(snapshots, divisions, record, {}, now, event.planned_at, editions)
    is_as_planned = previous.planned_at == event.planned_at
    if is_as_planned and previous.planned and previous.positions == hall.positions:
        return replace(hall, planned=previous.planned)
    return replace(hall, planned=_planned(snapshots) if record.plan else {})


def _planned(snapshots: Sequence[Snapshot]) -> dict[str, Times]:
    keys = {snapshot.division.pk: snapshot.division.public_id for snapshot in snapshots}
    rows = PlannedTimes.objects.filter(division__in=keys)
    return {
        keys[row["division"]]: stored.TIMES.load(row)
        for row in rows.values("division", *(field.name for field in fields(Times)))
    }
