"""Loading records. An edition never changes, so it is read and derived only once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tournaments import models
from tournaments.engine.core.state import State
from tournaments.engine.event.record import EventRecord, OnItsOwn
from tournaments.engine.formats import state_of
from tournaments.files.backup import stored
from tournaments.runtime.cache import Cache
from tournaments.services.storage import division_rows, event_rows, finding
from tournaments.services.storage.division_rows import Versions


@dataclass(frozen=True)
class Snapshot:
    """A division at one revision."""

    division: models.Division
    state: State
    versions: Versions

    @property
    def size(self) -> int:
        return len(self.state.with_rubbers) + len(self.state.entrants)


# In matches and entrants, which take about a kilobyte each.
cache = Cache[Snapshot](60_000, lambda snapshot: snapshot.size)
events = Cache[EventRecord](60_000, lambda record: 1 + len(record.entries) + len(record.people))


def load(division: models.Division) -> Snapshot:
    if snapshots := load_all([division]):
        return snapshots[0]
    raise finding.missing(models.Division)


def load_all(divisions: Sequence[models.Division]) -> list[Snapshot]:
    """Read without a lock, and again if a write landed meanwhile. The deleted are left out."""
    loaded = {}
    wanted = list(divisions)
    while wanted:
        unknown = []
        for division in wanted:
            if known := cache.get(division.pk, division.edition):
                loaded[division.pk] = replace(known, division=division)
            else:
                unknown.append(division)
        read, wanted = _read(unknown) if unknown else ([], [])
        loaded |= {snapshot.division.pk: snapshot for snapshot in read}
    return [loaded[division.pk] for division in divisions if division.pk in loaded]


def _read(
    divisions: Sequence[models.Division],
) -> tuple[list[Snapshot], list[models.Division]]:
    """Those that were read whole, and the latest rows of those that changed meanwhile."""
    records = division_rows.read(divisions)
    latest = models.Division.objects.select_related("event").in_bulk([t.pk for t in divisions])
    whole, changed = [], []
    for division, (record, stored_versions) in zip(divisions, records, strict=True):
        if (now := latest.get(division.pk)) is None:
            continue
        if now.edition == division.edition:
            state = state_of(record)
            versions = {key: stored_versions.get(key, 0) for key in state.with_rubbers}
            whole.append(remember(Snapshot(now, state, versions)))
        else:
            changed.append(now)
    return whole, changed


def load_latest(division: models.Division) -> Snapshot:
    """For a row that was read some writes ago."""
    return load(finding.find_division(division.public_id))


def load_locked(division: models.Division) -> Snapshot:
    return load(finding.lock_division(division))


def remember(snapshot: Snapshot) -> Snapshot:
    cache.put(snapshot.division.pk, snapshot.division.edition, snapshot)
    return snapshot


def record_of(event: models.Event) -> EventRecord:
    """Read without a lock, and again if a write landed meanwhile."""
    while (record := events.get(event.pk, event.recorded_at)) is None:
        record, latest = event_rows.read(event), models.Event.objects.filter(pk=event.pk).first()
        if latest is None:
            raise finding.missing(models.Event)
        if latest.recorded_at == event.recorded_at:
            return remember_event(event, record)
        event = latest
    return record


def remember_event(event: models.Event, record: EventRecord) -> EventRecord:
    events.put(event.pk, event.recorded_at, record)
    return record


def on_its_own(division: models.Division) -> OnItsOwn:
    event = division.event
    own = {"plan": event.plan, "prizes": event.prizes} if event.is_lone else division.on_its_own
    return stored.ON_ITS_OWN.load(own)
