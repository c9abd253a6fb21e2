"""Between the tables and the engine's record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from tournaments import models
from tournaments.engine.courts.timing import Booking
from tournaments.engine.patch import Patch
from tournaments.engine.record import Entrant, Record, Settings
from tournaments.engine.setup import plain_rating
from tournaments.exchange import stored

Row = dict[str, Any]
Versions = Mapping[str, int]  # by match key

_ENTRANT_FIELDS = [each.name for each in fields(Entrant) if each.name != "id"]
_BOOKING_FIELDS = ("court", "at", "sides")
_FIELDS: dict[Any, Sequence[str]] = {
    models.Entrant: _ENTRANT_FIELDS,
    models.Stage: ("plan",),
    models.Match: ("number", "result", "ended_at", "version"),
    models.Qualifier: ("entrant",),
    models.Pin: _BOOKING_FIELDS,
    models.Call: _BOOKING_FIELDS,
    models.Lineup: ("players",),
}


def read(tournaments: Sequence[models.Tournament]) -> list[tuple[Record, Versions]]:
    """One query for each table, however many tournaments there are."""
    rows: dict[int, dict[Any, dict[Any, Row]]] = {t.pk: defaultdict(dict) for t in tournaments}
    for model, columns in _FIELDS.items():
        found = model.objects.filter(tournament__in=list(rows)).order_by("pk")
        for row in found.values("tournament", "key", *columns):
            rows[row["tournament"]][model][row["key"]] = row
    return [_record(tournament, rows[tournament.pk]) for tournament in tournaments]


def _record(
    tournament: models.Tournament, rows: Mapping[Any, Mapping[Any, Row]]
) -> tuple[Record, Versions]:
    options, matches = stored.OPTIONS.load(tournament.options), rows[models.Match].items()
    details, prizes = (
        stored.DETAILS.load(tournament.details),
        stored.PRIZE_RULES.load(tournament.prizes),
    )
    record = Record(
        settings=Settings(
            tournament.name, tournament.format, options, tournament.time_zone, details, prizes
        ),
        entrants={key: _entrant(row) for key, row in sorted(rows[models.Entrant].items())},
        stages={key: stored.load_stage(row["plan"]) for key, row in rows[models.Stage].items()},
        numbers={key: row["number"] for key, row in matches},
        results={key: stored.RESULT.load(row["result"]) for key, row in matches if row["result"]},
        ended={key: row["ended_at"] for key, row in matches if row["ended_at"]},
        qualifiers={key: row["entrant"] for key, row in rows[models.Qualifier].items()},
        plan=stored.PLAN.load(tournament.plan) if tournament.plan else None,
        pins={key: _booking(row) for key, row in rows[models.Pin].items()},
        calls={key: _booking(row) for key, row in rows[models.Call].items()},
        lineups={
            key: stored.LINEUP.load(row["players"]) for key, row in rows[models.Lineup].items()
        },
    )
    return record, {key: row["version"] for key, row in matches}


def _entrant(row: Row) -> Entrant:
    return stored.ENTRANT.load({**row, "id": row["key"], "rating": plain_rating(row["rating"])})


def _booking(row: Row) -> Booking:
    return Booking(row["court"], row["at"], row["sides"] and tuple(row["sides"]))


def save(tournament: models.Tournament, record: Record, patch: Patch, versions: Versions) -> None:
    """Write the rows that the patch names, and those of the matches in `versions`."""
    settings = record.settings
    tournament.name, tournament.format = settings.name, settings.format
    tournament.options = stored.OPTIONS.dump(settings.options)
    tournament.time_zone = settings.time_zone
    tournament.details = stored.DETAILS.dump(settings.details)
    tournament.prizes = stored.PRIZE_RULES.dump(settings.prizes)
    tournament.plan = stored.PLAN.dump(record.plan) if record.plan else None
    tournament.save()
    matches = {*patch.numbers, *patch.results, *patch.ended, *versions}
    changed: dict[Any, dict[Any, Row | None]] = {
        models.Entrant: {key: _entrant_row(e) if e else None for key, e in patch.entrants.items()},
        models.Stage: {
            key: {"plan": stored.dump_stage(stage)} if stage else None
            for key, stage in patch.stages.items()
        },
        models.Match: {
            key: _match_row(record, key, versions.get(key, tournament.revision))
            for key in sorted(matches)
        },
        models.Qualifier: {
            key: None if holder is None else {"entrant": holder}
            for key, holder in patch.qualifiers.items()
        },
        models.Pin: {key: asdict(pin) if pin else None for key, pin in patch.pins.items()},
        models.Call: {key: asdict(call) if call else None for key, call in patch.calls.items()},
        models.Lineup: {
            key: {"players": stored.LINEUP.dump(dict(lineup))} if lineup else None
            for key, lineup in patch.lineups.items()
        },
    }
    for model, rows in changed.items():
        if rows:
            model.objects.filter(tournament=tournament, key__in=rows).delete()
            model.objects.bulk_create(
                model(tournament_id=tournament.pk, key=key, **row)
                for key, row in rows.items()
                if row
            )


def _entrant_row(entrant: Entrant) -> Row:
    dumped = stored.ENTRANT.dump(entrant)
    return {name: dumped[name] for name in _ENTRANT_FIELDS}


def _match_row(record: Record, key: str, version: int) -> Row | None:
    if key not in record.numbers:
        return None
    result = record.results.get(key)
    return {
        "number": record.numbers[key],
        "result": stored.RESULT.dump(result) if result else None,
        "ended_at": record.ended.get(key),
        "version": version,
    }
