"""The columns that only a chess report needs. Other lists' sexes and birth dates are not stored."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.core.fide_details import FideDetails, spelled
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.typed_dates import are_day_first
from tournaments.files.lists import kinds
from tournaments.files.lists.column import Column, Look
from tournaments.files.lists.roles import CHESS_ROLES, Role
from tournaments.files.lists.worksheet import Row, Worksheet

_BY_MEANING = {role.name: role for role in CHESS_ROLES}


def give_roles(sheet: Worksheet) -> None:
    """A list is a chess list if it has a column of titles, or "FIDE" in a header."""
    found: dict[Role, Column] = {}
    for column in sheet.with_role(Role.IGNORED):
        role = _BY_MEANING.get(column.meaning.name) if column.meaning else None
        # Swiss-Manager leaves the titles without a header. "Title" may head Mr and Ms.
        if column.look is Look.TITLES:
            found.setdefault(Role.TITLE, column)
        elif role and role is not Role.TITLE:
            # "Country" may head Korea and Japan.
            is_spelled_out = role is Role.FEDERATION and column.mostly(lambda cell: len(cell) != 3)
            found |= {} if is_spelled_out or role in found else {role: column}
    if Role.TITLE in found or any("fide" in column.header.casefold() for column in sheet.columns):
        for role, column in found.items():
            column.role = role


def add_particulars(sheet: Worksheet, rows: Sequence[Row]) -> None:
    columns = {column: are_day_first(column.cells) for column in sheet.with_role(*CHESS_ROLES)}
    for row in rows:
        own = {"title": next(filter(kinds.is_chess_title, row.texts(Role.TITLE)), "")}
        for column, is_day_first in columns.items():
            cell = row.line.cell(column.index)
            try:
                if text := spelled(column.role, cell, is_day_first=is_day_first):
                    own[column.role] = text
            except Refused as error:
                sheet.doubt_line(row.line, error.phrase)
        if any(own.values()) and row.entrant:
            row.entrant = replace(row.entrant, fide_details=FideDetails(**own))
