"""Between the tables and a division's record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from django.db.models import Model

from tournaments import models
from tournaments.engine.core.record import Booking, Entrant, Pin, Record, Result, Settings
from tournaments.engine.formats.setup import plain_rating
from tournaments.engine.history.patch import Patch
from tournaments.files.backup import stored
from tournaments.services.storage import side_rows

Row = dict[str, Any]
Versions = Mapping[str, int]  # by match key

_IN_THE_DRAW = ("seed", "withdrawn")
ENTRANT_FIELDS = [each.name for each in fields(Entrant) if each.name not in ("id", *_IN_THE_DRAW)]
_PIN_FIELDS = [each.name for each in fields(Pin)]
# For each table, the column that names a row in its division, and then the others.
_COLUMNS: dict[Any, Sequence[str]] = {
    models.Entry: ("number", *ENTRANT_FIELDS, *_IN_THE_DRAW),
    models.DrawPiece: ("key", "content"),
    models.Match: ("key", "number", "ended_at", "in_play", "by_withdrawal", "version"),
    models.Qualifier: ("key", "entrant"),
    models.Pin: ("key", *_PIN_FIELDS),
    models.Call: ("key", "court", "at", "sides"),
    models.Lineup: ("key", "players"),
    models.Report: ("key", "content"),
}


def read(divisions: Sequence[models.Division]) -> list[tuple[Record, Versions]]:
    """One query for each table, however many divisions there are."""
    rows: dict[int, dict[Any, dict[Any, Row]]] = {d.pk: defaultdict(dict) for d in divisions}
    for model, (key, *columns) in _COLUMNS.items():
        found = model.objects.filter(division__in=list(rows), **{f"{key}__isnull": False})
        for row in found.order_by("pk").values("division", key, *columns):
            rows[row["division"]][model][row[key]] = row
    results = side_rows.read(list(rows))
    return [_record(each, rows[each.pk], results[each.pk]) for each in divisions]


def _record(
    division: models.Division, rows: Mapping[Any, Mapping[Any, Row]], results: Mapping[str, Result]
) -> tuple[Record, Versions]:
    options, details = stored.OPTIONS.load(division.options), stored.DETAILS.load(division.details)
    stages, matches = stored.STAGES.load(division.stages), rows[models.Match].items()
    record = Record(
        settings=Settings(
            division.name, division.format, options, division.time_zone, details, stages
        ),
        entrants={id: entrant_in(row) for id, row in sorted(rows[models.Entry].items())},
        draw={key: stored.load_piece(r["content"]) for key, r in rows[models.DrawPiece].items()},
        numbers={key: row["number"] for key, row in matches},
        results=results,
        ended={key: row["ended_at"] for key, row in matches if row["ended_at"]},
        qualifiers={key: row["entrant"] for key, row in rows[models.Qualifier].items()},
        pins={key: _pin(row) for key, row in rows[models.Pin].items()},
        calls={key: _booking(row) for key, row in rows[models.Call].items()},
        lineups={
            key: stored.LINEUP.load(row["players"]) for key, row in rows[models.Lineup].items()
        },
        reports={key: stored.REPORTS.load(r["content"]) for key, r in rows[models.Report].items()},
    )
    return record, {key: row["version"] for key, row in matches}


def entrant_in(row: Row) -> Entrant:
    id, rating = row["number"] or 0, plain_rating(row["rating"])
    return stored.ENTRANT.load({**row, "id": id, "rating": rating})


def _pin(row: Row) -> Pin:
    return Pin(**{name: row[name] for name in _PIN_FIELDS})


def _booking(row: Row) -> Booking:
    return Booking(row["court"], row["at"], row["sides"] and tuple(row["sides"]))


def save(division: models.Division, record: Record, patch: Patch, versions: Versions) -> None:
    """Write the division's own row, those that the patch names, and the matches in `versions`."""
    settings = record.settings
    division.name, division.format = settings.name, settings.format
    division.options = stored.OPTIONS.dump(settings.options)
    division.stages = stored.STAGES.dump(settings.stages)
    division.time_zone = settings.time_zone
    division.details = stored.DETAILS.dump(settings.details)
    division.save()

    matches = {*patch.numbers, *patch.results, *patch.ended, *versions}
    changed: dict[Any, dict[Any, Row | None]] = {
        models.Entry: {
            id: {**entrant_row(e), "seed": e.seed, "withdrawn": e.withdrawn} if e else None
            for id, e in patch.entrants.items()
        },
        models.DrawPiece: {
            key: {"content": stored.dump_piece(piece)} if piece else None
            for key, piece in patch.draw.items()
        },
        models.Match: {
            key: _match_row(record, key, versions.get(key, division.revision))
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
        models.Report: {
            key: {"content": stored.REPORTS.dump(reports)} if reports else None
            for key, reports in patch.reports.items()
        },
    }
    saved = {}
    for model, (name, *columns) in _COLUMNS.items():
        saved[model] = [
            model(division_id=division.pk, **{name: key}, **row)
            for key, row in changed[model].items()
            if row
        ]
        upsert(saved[model], ["division", name], columns)
    if patch.results:
        side_rows.save(division, saved[models.Match], patch.results)
    # Entries go last, since sides refer to them.
    for model, (name, *_) in reversed(_COLUMNS.items()):
        if gone := [key for key, row in changed[model].items() if row is None]:
            model.objects.filter(division=division, **{f"{name}__in": gone}).delete()


def upsert(rows: Sequence[Model], unique: Sequence[str], columns: Sequence[str]) -> None:
    """A row that is there already keeps its id. Each of `rows` is given its own."""
    if rows:
        type(rows[0])._default_manager.bulk_create(
            rows, update_conflicts=True, unique_fields=unique, update_fields=columns
        )


def entrant_row(entrant: Entrant) -> Row:
    dumped = stored.ENTRANT.dump(entrant)
    return {name: dumped[name] for name in ENTRANT_FIELDS}


def _match_row(record: Record, key: str, version: int) -> Row | None:
    if key not in record.numbers:
        return None
    result = record.results.get(key)
    return {
        "number": record.numbers[key],
        "ended_at": record.ended.get(key),
        "in_play": result is not None and result.in_play,
        "by_withdrawal": result is not None and result.by_withdrawal,
        "version": version,
    }
