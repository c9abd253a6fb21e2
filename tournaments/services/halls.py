"""Reading a hall, and keeping it until something in it changes or the clock moves on."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from tournaments.engine.courts.division import Division
from tournaments.engine.courts.timetable import Times
from tournaments.engine.courts.timing import MINUTE
from tournaments.engine.event.record import EventRecord
from tournaments.exchange import stored
from tournaments.models import Event, PlannedTimes, Tournament
from tournaments.runtime.cache import Cache
from tournaments.services import store
from tournaments.services.events import store as event_store
from tournaments.services.hall import Hall, division_of
from tournaments.services.store import Snapshot


def next_minute() -> datetime:
    """The clock as estimates see it. A hall, and any page with times, lasts until it moves on."""
    now = timezone.now()
    whole = now.replace(second=0, microsecond=0)
    return whole if whole == now else whole + MINUTE


# Counted as the snapshots are. A hall holds on to its own, and adds about as much again.
cache = Cache[Hall](60_000, lambda hall: 1 + sum(snapshot.size for snapshot in hall.snapshots))


def hall_at(place: Tournament | Event, *, locked: bool = False) -> Hall:
    """With `locked`, inside a transaction, nobody else can change it until that ends."""
    if isinstance(place, Event):
        return event_hall(event_store.lock(place) if locked else place)
    return hall_of(store.load_locked(place.public_id) if locked else store.load(place))


def hall_of(snapshot: Snapshot) -> Hall:
    tournament, plan = snapshot.tournament, snapshot.state.record.plan
    if tournament.event:
        hall = event_hall(tournament.event)
        if own := hall.snapshot_of(tournament.public_id):
            # Another write may have landed since the snapshot was read.
            is_same = own.tournament.edition == tournament.edition
            return hall if is_same else hall.with_division(snapshot)
    if plan is None:
        return Hall([snapshot], [division_of(snapshot, None)], None)
    now = next_minute()

    def read(_previous: Hall | None) -> Hall:
        return Hall([snapshot], [division_of(snapshot, None)], plan, _planned([snapshot]), now)

    return cache.fetch(tournament.public_id, (tournament.edition, now), read)


def event_hall(event: Event) -> Hall:
    now = next_minute()
    return cache.fetch(
        event.public_id,
        (event.edition, now),
        lambda previous: read_event(event, event_store.record_of(event), previous, now),
    )


def read_event(
    event: Event, record: EventRecord, previous: Hall | None, now: datetime | None
) -> Hall:
    """Whatever has not changed since `previous` is kept, with the work that was done on it."""
    previous = previous or Hall([], [], None)
    is_same_record = previous.event is record
    listed = event.divisions.values_list("public_id", "pk", "revision", "changed_at")
    editions = {row[0]: row for row in listed}
    kept = {
        key: snapshot
        for key, edition in editions.items()
        # A snapshot's row holds its event's row, which is as old as the snapshot.
        if is_same_record and previous.editions.get(key) == edition
        if (snapshot := previous.snapshot_of(key))
    }
    rows = list(event.divisions.filter(public_id__in=editions.keys() - kept.keys()))
    found = kept | {snapshot.tournament.public_id: snapshot for snapshot in store.load_all(rows)}
    snapshots = [found[key] for key in record.in_order if key in found]
    divisions = [_division_after(previous, snapshot, record) for snapshot in snapshots]
    hall = Hall(snapshots, divisions, record.plan, None, now, record, event.planned_at, editions)
    is_as_planned = previous.planned_at == event.planned_at
    if is_as_planned and previous.planned and previous.positions == hall.positions:
        return replace(hall, planned=previous.planned)
    return replace(hall, planned=_planned(snapshots) if record.plan else None)


def _division_after(previous: Hall, snapshot: Snapshot, record: EventRecord) -> Division:
    position = previous.positions.get(snapshot.tournament.public_id)
    old = None if position is None else previous.divisions[position]
    if old is None or old.state is not snapshot.state:
        return division_of(snapshot, record)
    if previous.event is record:
        return old
    new = division_of(snapshot, record)
    return old if old == new else new


def _planned(snapshots: Sequence[Snapshot]) -> list[Times] | None:
    ids = [snapshot.tournament.pk for snapshot in snapshots]
    rows = PlannedTimes.objects.filter(tournament__in=ids)
    times = {
        row["tournament"]: stored.TIMES.load(row)
        for row in rows.values("tournament", "starts", "length", "left_over")
    }
    return [times[id] for id in ids] if len(times) == len(ids) else None
