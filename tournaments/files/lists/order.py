"""The rows in seed order, with the organiser's edits, removals and moves.

These come last of all, so that correcting one row never changes how another is read.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from tournaments.engine.core.people import clubs_of, in_clubs
from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants.editing import revised
from tournaments.engine.formats.setup import is_bye
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.language.text import PAIR
from tournaments.files.lists.corrections import Corrections, Purpose, Use
from tournaments.files.lists.kinds import without_brackets
from tournaments.files.lists.worksheet import Doubt, Row, Worksheet, digest

REMOVED = Phrase("removed by you")
_BYE = Phrase("a bye, which keeps its line only under “As listed”")
_DECORATION = re.compile(r"^\d{1,4}[.)] ?|\W")


def correct_rows(sheet: Worksheet, rows: Sequence[Row]) -> None:
    """A row's key is from its name, so that a correction outlasts a retyped club."""
    names = [
        _DECORATION.sub("", without_brackets(r.entrant.name)) if r.entrant else "" for r in rows
    ]
    # Someone who is in two divisions is corrected in one at a time.
    counts = Counter(names)
    names = [
        f"{n} {r.division}" if n and counts[n] > 1 else n for n, r in zip(names, rows, strict=True)
    ]
    counts, uses = Counter(names), sheet.corrections.lines
    for row, name in zip(rows, names, strict=True):
        line = row.line
        row.key = digest(sheet.name + name) if name and counts[name] == 1 else line.key
        if row.entrant and row.key in sheet.corrections.edits:
            row.entrant = _edited(row.entrant, sheet.corrections.edits[row.key])
        is_a_bye = row.entrant and all(is_bye(person.name) for person in row.entrant.people)
        if is_a_bye and not sheet.purpose.keeps_byes:
            sheet.leave_out(line, _BYE)
        keys = row.key, line.key, line.key.partition(".")[0]
        if Use.LEFT_OUT in map(uses.get, keys):
            line.reason, line.is_doubtful = line.reason or REMOVED, False


def _edited(entrant: Entrant, changes: Mapping[str, Any]) -> Entrant:
    edited = revised(entrant, changes)
    if PAIR in edited.name and not edited.members:
        edited = replace(edited, members=in_clubs(edited.name.split(PAIR), edited.club))
    return replace(edited, club=clubs_of(edited.members)) if edited.members else edited


def in_order(rows: list[Row], corrections: Corrections, purpose: Purpose) -> list[Row]:
    for place, row in enumerate(rows):
        row.place = place
    # Titles stay on top, whatever the entrants are sorted by.
    first = next((index for index, row in enumerate(rows) if row.entrant), 0)
    titles, body = rows[:first], sorted(rows[first:], key=lambda row: row.seed or inf)
    if purpose.by_rating:
        body.sort(key=lambda row: -(row.entrant.rating or 0) if row.entrant else inf)
    by_key = {row.key: row for row in titles + body}
    keys = list(by_key)
    for key, beside, is_after in corrections.moves:
        if key != beside and key in by_key and beside in by_key:
            keys.remove(key)
            keys.insert(keys.index(beside) + is_after, key)
    return [by_key[key] for key in keys]


def lapsed_corrections(rows: Sequence[Row], corrections: Corrections) -> list[Doubt]:
    known = {key for row in rows for key in (row.key, row.line.key)}
    removed = [key for key, use in corrections.lines.items() if use is Use.LEFT_OUT]
    lapsed = {*corrections.edits, *removed} - known
    lapsed |= {move.key for move in corrections.moves if not {move.key, move.beside} <= known}
    text = Counted(
        "{count} correction no longer applies, because the text has changed.",
        "{count} corrections no longer apply, because the text has changed.",
        len(lapsed),
    )
    return [Doubt(text, " ".join(sorted(lapsed)))] if lapsed else []
