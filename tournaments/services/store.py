"""Finding a tournament and loading it. An edition never changes, so it is derived only once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db import connection

from tournaments import models
from tournaments.engine.errors import NotFound
from tournaments.engine.formats import state_of
from tournaments.engine.state import State
from tournaments.runtime.cache import Cache
from tournaments.services import rows
from tournaments.services.rows import Versions


@dataclass(frozen=True)
class Snapshot:
    """A tournament at one revision."""

    tournament: models.Tournament
    state: State
    versions: Versions

    @property
    def size(self) -> int:
        return len(self.state.with_rubbers) + len(self.state.entrants)


@dataclass(frozen=True)
class Pulse:
    """Just enough to tell whether a page is out of date."""

    revision: int
    instant: int  # the microsecond of the last change
    edition: str
    # These two also change with the other divisions of its event.
    hall_stamp: str
    hall_edition: str


# In matches and entrants, which take about a kilobyte each.
cache = Cache[Snapshot](60_000, lambda snapshot: snapshot.size)
found = Cache[models.Tournament](1000, lambda _: 1)


def find(public_id: str) -> models.Tournament:
    tournaments = models.Tournament.objects.select_related("event")
    tournament = tournaments.filter(public_id=public_id).first() if public_id.isalnum() else None
    if tournament is None:
        raise _missing()
    return tournament


def find_to_read(public_id: str, pulse: Pulse) -> models.Tournament:
    """One row for all spectators. Its event's keys may be stale, so no role may rest on it."""
    return found.fetch(public_id, pulse.hall_edition, lambda _: find(public_id))


def pulse(public_id: str) -> Pulse:
    """Plain SQL: building this query in the ORM would be over half the cost of every poll."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT t.revision, t.id, t.changed_at, e.id, e.revision "
            "FROM tournaments_tournament t "
            "LEFT JOIN tournaments_event e ON e.id = t.event_id WHERE t.public_id = %s",
            [public_id],
        )
        row = cursor.fetchone()
    if row is None:
        raise _missing()
    revision, id, changed_at, event, event_revision = row
    edition = f"{id}.{revision}.{changed_at}"
    hall_stamp = f"{revision}.{event}.{event_revision}" if event else str(revision)
    return Pulse(revision, changed_at.microsecond, edition, hall_stamp, f"{edition}.{hall_stamp}")


def _missing() -> NotFound:
    return NotFound("There is no tournament at this address. It may have been deleted.")


def load(tournament: models.Tournament) -> Snapshot:
    if snapshots := load_all([tournament]):
        return snapshots[0]
    raise _missing()


def load_all(tournaments: Sequence[models.Tournament]) -> list[Snapshot]:
    """Read without a lock, and again if a write landed meanwhile. The deleted are left out."""
    loaded = {}
    wanted = list(tournaments)
    while wanted:
        unknown = []
        for tournament in wanted:
            if known := cache.get(tournament.pk, tournament.edition):
                loaded[tournament.pk] = replace(known, tournament=tournament)
            else:
                unknown.append(tournament)
        read, wanted = _read(unknown) if unknown else ([], [])
        loaded |= {snapshot.tournament.pk: snapshot for snapshot in read}
    return [loaded[tournament.pk] for tournament in tournaments if tournament.pk in loaded]


def _read(
    tournaments: Sequence[models.Tournament],
) -> tuple[list[Snapshot], list[models.Tournament]]:
    """Those that were read whole, and the latest rows of those that changed meanwhile."""
    records = rows.read(tournaments)
    latest = models.Tournament.objects.select_related("event").in_bulk([t.pk for t in tournaments])
    whole, changed = [], []
    for tournament, (record, stored_versions) in zip(tournaments, records, strict=True):
        if (now := latest.get(tournament.pk)) is None:
            continue
        if now.edition == tournament.edition:
            state = state_of(record)
            versions = {key: stored_versions.get(key, 0) for key in state.with_rubbers}
            whole.append(remember(Snapshot(now, state, versions)))
        else:
            changed.append(now)
    return whole, changed


def load_latest(tournament: models.Tournament) -> Snapshot:
    """For a row that was read some writes ago."""
    return load(find(tournament.public_id))


def load_locked(public_id: str) -> Snapshot:
    """Inside a transaction: hold the tournament until it ends, and first its event."""
    its_event = models.Event.objects.filter(divisions__public_id=public_id)
    list(its_event.select_for_update(of=["self"]).values_list("pk"))
    itself = models.Tournament.objects.filter(public_id=public_id)
    list(itself.select_for_update().values_list("pk"))
    return load(find(public_id))


def remember(snapshot: Snapshot) -> Snapshot:
    cache.put(snapshot.tournament.pk, snapshot.tournament.edition, snapshot)
    return snapshot
