"""Which of a workbook's sheets are read. Several with the same columns are divisions."""

import re
from collections.abc import Sequence
from itertools import chain

from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists.corrections import Use
from tournaments.files.lists.private import public_part
from tournaments.files.lists.prose import heads_no_entrants, is_name_like
from tournaments.files.lists.roles import NAMING, Role
from tournaments.files.lists.worksheet import Doubt, Row, Worksheet

_UNNAMED = re.compile(r"[^\W\d]{2,} ?\d")  # Sheet1, Tabelle2, 시트3


def choose_sheets(sheets: Sequence[Worksheet]) -> list[Doubt]:
    """The first that holds a list of some length, and all that are like it."""
    if len(sheets) < 2:
        return []
    lists = list(filter(_holds_a_list, sheets)) or sheets
    longest = max(len(sheet.entries) for sheet in lists)
    main = next(sheet for sheet in lists if 5 * len(sheet.entries) >= longest)
    doubts = []
    for sheet in sheets:
        is_split_off = any(sheet.use_of(line) is Use.TABLE for line in sheet.lines[:1])
        is_like = is_split_off or (_holds_a_list(sheet) and _are_alike(sheet, main))
        sheet.is_read = sheet.corrections.sheets.get(sheet.key, sheet is main or is_like)
        if not sheet.is_read and sheet.key not in sheet.corrections.sheets:
            text = Phrase("The sheet “{sheet}” was not read.", sheet=sheet.name)
            if not sheet.lines:
                text = Phrase("The sheet “{sheet}” is too large to read.", sheet=sheet.name)
            doubts.append(Doubt(text, sheet.key))
    read = [sheet for sheet in sheets if sheet.is_read]
    if len(read) > 1 and all(_UNNAMED.fullmatch(sheet.name) for sheet in read):
        doubts.append(Doubt(Phrase("Each sheet that was read is a division.")))
    return doubts


def _holds_a_list(sheet: Worksheet) -> bool:
    names = sheet.with_role(*NAMING)
    count = len(names[0].cells) if names and not heads_no_entrants(sheet.name) else 0
    return count > 0 and bool(names[0].meaning or (count > 3 and names[0].mostly(is_name_like)))


def _are_alike(sheet: Worksheet, main: Worksheet) -> bool:
    """The same people again are another view of the list, or another week of it."""
    own, known = ({*chain(*(c.cells for c in each.with_role(*NAMING)))} for each in (sheet, main))
    return _columns(sheet) == _columns(main) and 10 * len(own & known) <= 9 * len(own)


def _columns(sheet: Worksheet) -> set[object]:
    """Where its names stand and under what header, and what else it has a column for."""
    used = [column for column in sheet.columns if column.role is not Role.IGNORED]
    names = [column.header.casefold() or column.index for column in used if column.role in NAMING]
    return {sheet.is_table, *names, *(column.role for column in used)}


def name_divisions(sheet: Worksheet, rows: Sequence[Row]) -> None:
    name = public_part(sheet.name)
    for row in rows:
        if name not in row.division:
            row.division = name if row.division in name else f"{name} {row.division}"
