"""The rows of an xlsx, xls or ods file.

Run as a module it reads a workbook on standard input and answers in JSON. That is how the
server uses it: one far-off cell makes calamine claim the whole grid, and abort if it cannot.
"""

import io
import json
import sys

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetVisibleEnum,
)

from tournaments.engine import limits
from tournaments.exchange.lists.merged import DITTO

_MOST_ROWS = 20_000
_MOST_MEMORY = 1024**3

Place = tuple[int, int]  # a row and a column
Range = tuple[Place, Place]  # its first and last cell


def sheets(data: bytes) -> list[list[list[str]]]:
    """Each visible sheet that holds anything."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    found: list[list[list[str]]] = []
    for name in visible:
        sheet, merged = _sheet_and_merged_ranges(book, name)
        rows = [
            [_text(cell) for cell in row[: limits.COLUMNS]]
            for row in sheet.to_python(nrows=_MOST_ROWS)
        ]
        if sheet.start and any(map(any, rows)):
            _mark_merged(rows, sheet.start, merged)
            found.append([[]] * sheet.start[0] + rows)  # so that line numbers are the sheet's
    return found


def _sheet_and_merged_ranges(
    book: CalamineWorkbook, name: str
) -> tuple[CalamineSheet, list[Range]]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # calamine does not read the merges of an ods file
        return book.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _mark_merged(rows: list[list[str]], origin: Place, merged: list[Range]) -> None:
    """Only the top cell of a merged range holds its text, so those below get a ditto mark."""
    for (top, left), (bottom, _) in merged:
        if top >= origin[0] and 0 <= (column := left - origin[1]) < len(rows[0]):
            for row in rows[top + 1 - origin[0] : bottom + 1 - origin[0]]:
                row[column] = DITTO


def _text(cell: object) -> str:
    # Every number arrives as a float.
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        print(json.dumps({"sheets": sheets(sys.stdin.buffer.read())}))
    except PasswordError:
        print(json.dumps({"locked": True}))
    except CalamineError:
        print(json.dumps({"damaged": True}))
