"""The rows in seed order, with the organiser's edits, removals and moves."""

from dataclasses import replace
from math import inf

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists.corrections import Corrections, Move
from tournaments.exchange.lists.rows import Row
from tournaments.exchange.lists.worksheet import Note, Worksheet

REMOVED = Phrase("removed by you")


def put_in_order(sheet: Worksheet, rows: list[Row]) -> list[Row]:
    corrections = sheet.corrections
    rows = [_corrected(row, corrections) for row in rows]
    # Titles stay on top, whatever the entrants are sorted by.
    first = next((index for index, row in enumerate(rows) if row.entrant), 0)
    titles, body = rows[:first], rows[first:]
    if any(row.seed for row in body):
        sheet.notes.append(Note(Phrase("The column of seeds sets the order.")))
        body.sort(key=lambda row: row.seed or inf)
    if corrections.by_rating:
        body.sort(key=lambda row: -(row.entrant.rating or 0) if row.entrant else inf)
    by_key = {row.line.key: row for row in titles + body}
    keys = list(by_key)
    for move in corrections.moves:
        if move.key != move.beside and move.key in by_key and move.beside in by_key:
            _move(keys, move)
    return [by_key[key] for key in keys]


def _corrected(row: Row, corrections: Corrections) -> Row:
    """Last of all, so that correcting one row never changes how another is read."""
    line = row.line
    if line.key in corrections.removed:
        line.reason, line.is_doubtful = line.reason or REMOVED, False
    edited = corrections.edits.get(line.key)
    return replace(row, entrant=edited) if edited and row.entrant else row


def _move(keys: list[str], move: Move) -> None:
    keys.remove(move.key)
    beside = keys.index(move.beside)
    keys.insert(beside + 1 if move.is_after else beside, move.key)
