"""Reads a workbook on standard input, and answers in JSON with its text or why there is none.

It runs in a process of its own, since a damaged file can make calamine abort.
"""

import io
import json
import sys
from zipfile import ZipFile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from tournaments.engine import limits
from tournaments.engine.language.text import clean
from tournaments.files.lists.lines import DITTO, HIDDEN, SHEET, STRUCK
from tournaments.files.lists.uploads import Rows, as_pasted, has_header
from tournaments.files.workbook import ods, xls, xlsx
from tournaments.files.workbook.appearance import Appearance

_MOST_MEMORY = 1024**3

Filled = dict[int, list[str]]  # a sheet's rows that hold anything, by their number from 0


def answer_for(data: bytes) -> dict[str, object]:
    """A sheet that is past a limit keeps only its name, if another has the entrants."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    sheets: dict[str, Rows] = {}
    refusal: dict[str, object] = {}
    lines = characters = 0
    for name in visible[: limits.DIVISIONS]:
        try:
            rows = _filled_rows(book, name, _appearance(data, name))
        except xlsx.FarCell as far:
            sheets[name], refusal = [], refusal or {"far_cell": str(far), "sheet": name}
            continue
        length = sum(len(cell) + 1 for row in rows.values() for cell in row)
        if lines + len(rows) > limits.LINES or characters + length > limits.UPLOAD_BYTES:
            sizes = {"lines": lines + len(rows), "characters": characters + length}
            sheets[name], refusal = [], refusal or dict(sizes)
        elif rows:
            # With its blank rows, so that line numbers are the sheet's.
            sheets[name] = [rows.get(number, []) for number in range(max(rows) + 1)]
            lines, characters = lines + len(rows), characters + length
    if refusal and not any(map(has_header, sheets.values())):
        return refusal
    if len(sheets) == 1:
        return {"text": as_pasted(*sheets.values())}
    texts = (
        f"{SHEET.format(name=clean(name))}\n{as_pasted(rows)}" for name, rows in sheets.items()
    )
    return {"text": "".join(texts)}


def _appearance(data: bytes, name: str) -> Appearance:
    if not data.startswith(b"PK"):
        return xls.appearance_of(data, name)
    book = ZipFile(io.BytesIO(data))
    is_ods = "content.xml" in book.namelist()
    return ods.appearance_of(book, name) if is_ods else xlsx.appearance_of(book, name)


def _filled_rows(book: CalamineWorkbook, name: str, appearance: Appearance) -> Filled:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    top, left = sheet.start or (0, 0)
    shown = [c for c in range(left, left + sheet.width) if c not in appearance.hidden_columns]
    shown = shown[: limits.COLUMNS]
    rows: Filled = {}
    for number, values in enumerate(sheet.to_python(), top):
        if any(values[column - left] != "" for column in shown):
            rows[number] = [_text(appearance, number, c, values[c - left]) for c in shown]
    # Only the top cell of a merged range holds its text, so those below get a ditto mark.
    for (first, column), (last, _) in appearance.merged:
        if column in shown and first in rows and rows[first][shown.index(column)]:
            for number in range(first + 1, min(last + 1, top + sheet.height)):
                rows.setdefault(number, [""] * len(shown))[shown.index(column)] = DITTO
    rows = {number: row for number, row in rows.items() if any(row)}
    for row in (rows[number] for number in appearance.hidden_rows & rows.keys()):
        first = next(index for index, cell in enumerate(row) if cell)
        row[first] = HIDDEN + row[first]
    return rows


def _text(appearance: Appearance, row: int, column: int, value: object) -> str:
    text = clean(appearance.shown((row, column), value)) if value != "" else ""
    return STRUCK.format(text=text) if text and (row, column) in appearance.struck else text


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        print(json.dumps(answer_for(sys.stdin.buffer.read())))
    except PasswordError:
        print(json.dumps({"locked": True}))
    except CalamineError:
        print(json.dumps({"damaged": True}))
