"""Clearing the columns that will be used of contacts, and of words that mean "none"."""

import re

from tournaments.engine import limits
from tournaments.engine.phrases import Counted
from tournaments.exchange.lists.contacts import has_contact, without_contacts
from tournaments.exchange.lists.lines import check_line_length
from tournaments.exchange.lists.worksheet import NAMING, Line, Note, Role, Worksheet

_FIDE_ID = re.compile(r"[1-9][0-9]{3,9}")  # the longest look like phone numbers
_DASHES = {"-", "–", "—", "."}
_NONE = _DASHES | {"없음", "무소속", "개인", "n/a", "none", "no club", "unattached"}


def tidy_cells(sheet: Worksheet) -> None:
    """Whatever role a column is given, a contact in it goes no further than this."""
    lines = sheet.entries
    ids = sheet.indexes(Role.FIDE_ID)
    if count := sum(_has_a_contact(line, ids) for line in lines):
        text = Counted(
            "The phone number or e-mail address on {count} line is not used.",
            "The phone numbers and e-mail addresses on {count} lines are not used.",
            count,
        )
        sheet.notes.append(Note(text))
    roles = [column.role for column in sheet.columns]
    for index, role in enumerate(roles):
        if role is Role.IGNORED:
            continue
        # An entrant can be called "None", but a partner or a club of that name is none.
        nothing = _DASHES if role in NAMING and role not in roles[:index] else _NONE
        for line in lines:
            check_line_length(line.number, line.cells[index])
            cell = line.cells[index]
            if not (role is Role.FIDE_ID and _FIDE_ID.fullmatch(cell)):
                cell = without_contacts(cell)
            line.cells[index] = "" if cell.casefold() in nothing else cell


def _has_a_contact(line: Line, id_columns: list[int]) -> bool:
    text = line.typed[: limits.LINE_LENGTH]
    for index in id_columns:
        if _FIDE_ID.fullmatch(line.cells[index]):
            text = text.replace(line.cells[index], "")
    return has_contact(text)
