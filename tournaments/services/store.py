"""Between the tables and the engine's record."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import connection
from django.db.models import Model, QuerySet

from tournaments import models
from tournaments.engine.errors import NotFound
from tournaments.engine.formats import state_of
from tournaments.engine.patch import Patch
from tournaments.engine.record import Entrant, Record, Settings
from tournaments.engine.setup import plain_rating
from tournaments.engine.state import State
from tournaments.exchange import stored

_ENTRANT_FIELDS = ("name", "club", "rating", "label", "seed", "withdrawn", "more_labels", "members")


recent: deque[tuple[str, State, Mapping[str, int]]] = deque(maxlen=24)


@dataclass(frozen=True)
class Snapshot:
    """A tournament at one revision."""

    tournament: models.Tournament
    state: State
    versions: Mapping[str, int]


@dataclass(frozen=True)
class Pulse:
    """Just enough to tell whether a page is out of date."""

    revision: int
    stamp: str
    edition: str


def find(public_id: str) -> models.Tournament:
    rows = models.Tournament.objects.select_related("event")
    tournament = rows.filter(public_id=public_id).first() if public_id.isalnum() else None
    if tournament is None:
        raise _missing()
    return tournament


def pulse(public_id: str) -> Pulse:
    """Plain SQL: building this query in the ORM would be over half the cost of every poll."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT t.revision, e.id, e.revision, t.id, t.changed_at FROM tournaments_tournament t "
            "LEFT JOIN tournaments_event e ON e.id = t.event_id WHERE t.public_id = %s",
            [public_id],
        )
        row = cursor.fetchone()
    if row is None:
        raise _missing()
    return Pulse(row[0], models.stamp_of(*row[:3]), ".".join(map(str, row)).replace(" ", "T"))


def _missing() -> NotFound:
    return NotFound("There is no tournament at this address. It may have been deleted.")


def load(tournament: models.Tournament) -> Snapshot:
    """Read without a lock, and again if a write landed between the queries."""
    while not (known := _recall(tournament)):
        record, versions = _read(tournament)
        latest = find(tournament.public_id)
        if latest.edition == tournament.edition:
            return remember(Snapshot(latest, state_of(record), versions))
        tournament = latest
    return known


def load_latest(tournament: models.Tournament) -> Snapshot:
    """For a row that was read some writes ago."""
    return load(find(tournament.public_id))


def load_locked(public_id: str) -> Snapshot:
    """Inside a transaction: hold the tournament until it ends, and first its event."""
    its_event = models.Event.objects.filter(divisions__public_id=public_id)
    list(its_event.select_for_update(of=["self"]).values_list("pk"))
    list(
        models.Tournament.objects.filter(public_id=public_id).select_for_update().values_list("pk")
    )
    return load(find(public_id))


def remember(snapshot: Snapshot) -> Snapshot:
    """An edition never changes, so the latest few need not be read and derived again."""
    recent.append((snapshot.tournament.edition, snapshot.state, snapshot.versions))
    return snapshot


def _recall(tournament: models.Tournament) -> Snapshot | None:
    wanted = tournament.edition
    known = (
        Snapshot(tournament, state, versions)
        for edition, state, versions in recent.copy()
        if edition == wanted
    )
    return next(known, None)


def _read(tournament: models.Tournament) -> tuple[Record, dict[str, int]]:
    options = stored.OPTIONS.load(tournament.options)
    entrants = tournament.entrants.order_by("key").values("key", *_ENTRANT_FIELDS)
    stages = tournament.stages.values_list("key", "plan")
    matches = list(tournament.matches.values_list("key", "number", "result", "version"))
    record = Record(
        Settings(tournament.name, tournament.format, options, tournament.time_zone),
        {row["key"]: _entrant(row) for row in entrants},
        {key: stored.STAGE.load(plan) for key, plan in stages},
        {key: number for key, number, _, _ in matches},
        {key: stored.RESULT.load(result) for key, _, result, _ in matches if result},
        stored.TIMING.load(tournament.timing),
    )
    return record, {key: version for key, _, _, version in matches}


def _entrant(row: Mapping[str, Any]) -> Entrant:
    return stored.ENTRANT.load({**row, "id": row["key"], "rating": plain_rating(row["rating"])})


def _entrant_fields(entrant: Entrant) -> dict[str, Any]:
    dumped = stored.ENTRANT.dump(entrant)
    return {name: dumped[name] for name in _ENTRANT_FIELDS}


def save(
    tournament: models.Tournament, record: Record, patch: Patch, versions: Mapping[str, int]
) -> None:
    """Write the rows that the patch names, and those of the matches in `versions`."""
    settings = record.settings
    tournament.name, tournament.format = settings.name, settings.format
    tournament.options = stored.OPTIONS.dump(settings.options)
    tournament.time_zone = settings.time_zone
    tournament.timing = stored.TIMING.dump(record.timing)
    tournament.save()
    if tournament.event:
        tournament.event.revision += 1
        tournament.event.save(update_fields=["revision", "plan"])

    def match_fields(key: str) -> dict[str, Any] | None:
        if key not in record.numbers:
            return None
        result = record.results.get(key)
        dumped = result and stored.RESULT.dump(result)
        return {"number": record.numbers[key], "result": dumped, "version": versions[key]}

    entrants = {
        key: _entrant_fields(entrant) if entrant else None
        for key, entrant in patch.entrants.items()
    }
    stages = {
        key: {"plan": stored.STAGE.dump(stage)} if stage else None
        for key, stage in patch.stages.items()
    }
    matches = {key: match_fields(key) for key in (*patch.numbers, *versions)}
    _replace(tournament, tournament.entrants.all(), entrants)
    _replace(tournament, tournament.stages.all(), stages)
    _replace(tournament, tournament.matches.all(), matches)


def _replace(
    tournament: models.Tournament,
    rows: QuerySet[Model],
    changed: Mapping[Any, dict[str, Any] | None],
) -> None:
    if changed:
        rows.filter(key__in=changed).delete()
        rows.bulk_create(
            rows.model(tournament_id=tournament.pk, key=key, **fields)
            for key, fields in changed.items()
            if fields
        )
