"""The rows in seed order, with the organiser's edits, removals and moves.

These come last of all, so that correcting one row never changes how another is read.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from math import inf
from typing import Any

from tournaments.engine.entrants import revised
from tournaments.engine.people import clubs_of, in_clubs
from tournaments.engine.phrases import Counted, Phrase
from tournaments.engine.record import Entrant
from tournaments.engine.setup import is_bye
from tournaments.engine.text import PAIR
from tournaments.exchange.lists.corrections import Corrections, Move
from tournaments.exchange.lists.kinds import without_brackets
from tournaments.exchange.lists.rows import BYE, Row
from tournaments.exchange.lists.worksheet import Note, Worksheet

REMOVED = Phrase("removed by you")
_DECORATION = re.compile(r"^\d{1,4}[.)] ?|\W")


def put_in_order(sheet: Worksheet, rows: list[Row]) -> list[Row]:
    corrections = sheet.corrections
    rows = [_corrected(sheet, row) for row in _keyed_by_name(rows)]
    # Titles stay on top, whatever the entrants are sorted by.
    first = next((index for index, row in enumerate(rows) if row.entrant), 0)
    titles, body = rows[:first], rows[first:]
    if any(row.seed for row in body):
        sheet.notes.append(Note(Phrase("The column of seeds sets the order.")))
        body.sort(key=lambda row: row.seed or inf)
    if corrections.by_rating:
        body.sort(key=lambda row: -(row.entrant.rating or 0) if row.entrant else inf)
    by_key = {row.key: row for row in titles + body}
    keys = list(by_key)
    for move in corrections.moves:
        if move.key != move.beside and move.key in by_key and move.beside in by_key:
            _move(keys, move)
    _report_corrections(sheet, corrections, set(keys))
    return [by_key[key] for key in keys]


def _keyed_by_name(rows: list[Row]) -> list[Row]:
    """So that a correction outlasts a retyped club. Namesakes are told apart by their lines."""
    names = [
        _DECORATION.sub("", without_brackets(row.entrant.name)) if row.entrant else ""
        for row in rows
    ]
    counts = Counter(names)
    for row, name in zip(rows, names, strict=True):
        is_unique = name and counts[name] == 1
        row.key = sha256(name.encode()).hexdigest()[:12] if is_unique else row.line.key
    return rows


def _corrected(sheet: Worksheet, row: Row) -> Row:
    line, corrections = row.line, sheet.corrections
    if row.entrant and row.key in corrections.edits:
        row.entrant = _edited(row.entrant, corrections.edits[row.key])
        if is_bye(row.entrant.name) and not corrections.keeps_byes:
            sheet.leave_out(line, BYE)
    if row.key in corrections.removed or line.key in corrections.removed:
        line.reason, line.is_doubtful = line.reason or REMOVED, False
    return row


def _edited(entrant: Entrant, changes: Mapping[str, Any]) -> Entrant:
    edited = revised(entrant, changes)
    if PAIR in edited.name and not edited.members:
        edited = replace(edited, members=in_clubs(edited.name.split(PAIR), edited.club))
    return replace(edited, club=clubs_of(edited.members)) if edited.members else edited


def _move(keys: list[str], move: Move) -> None:
    keys.remove(move.key)
    beside = keys.index(move.beside)
    keys.insert(beside + 1 if move.is_after else beside, move.key)


def _report_corrections(sheet: Worksheet, corrections: Corrections, keys: set[str]) -> None:
    """The text shows neither that a row was corrected, nor that a correction has lapsed."""
    changed = {*corrections.edits, *(move.key for move in corrections.moves)}
    if in_force := len(changed & keys):
        text = Counted(
            "{count} row was edited or moved by hand, which the text does not show.",
            "{count} rows were edited or moved by hand, which the text does not show.",
            in_force,
        )
        sheet.notes.append(Note(text))
    known = keys | {line.key for line in sheet.lines}
    lapsed = {key for key in changed | corrections.removed if key not in known}
    lapsed |= {move.key for move in corrections.moves if move.beside not in known}
    if lapsed:
        text = Counted(
            "{count} correction no longer applies, because the text has changed.",
            "{count} corrections no longer apply, because the text has changed.",
            len(lapsed),
        )
        sheet.notes.append(Note(text, True, Phrase("Dismiss"), lapsed=tuple(sorted(lapsed))))
