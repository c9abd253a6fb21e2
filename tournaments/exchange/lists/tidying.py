"""Clearing the columns that will be used of contacts, and of words that mean "none"."""

from tournaments.engine import limits
from tournaments.engine.phrases import Counted
from tournaments.exchange.lists.contacts import has_contact, without_contacts
from tournaments.exchange.lists.lines import check_line_length
from tournaments.exchange.lists.worksheet import NAMING, Note, Role, Worksheet

_DASHES = {"-", "–", "—", "."}
_NONE = _DASHES | {"없음", "무소속", "개인", "n/a", "none", "no club", "unattached"}


def tidy_cells(sheet: Worksheet) -> None:
    """Whatever role a column is given, a contact in it goes no further than this."""
    lines = sheet.entries
    if count := sum(has_contact(line.typed[: limits.LINE_LENGTH]) for line in lines):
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
            cell = without_contacts(line.cells[index])
            line.cells[index] = "" if cell.casefold() in nothing else cell
