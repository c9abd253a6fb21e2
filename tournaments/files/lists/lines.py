"""The text as sheets and lines, and as cells where it is a table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise, zip_longest

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused, TooLarge
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean
from tournaments.files.lists import go_tables, header_words
from tournaments.files.lists.corrections import Corrections, Guess, Purpose, Use
from tournaments.files.lists.kinds import most
from tournaments.files.lists.worksheet import Line, Worksheet, digest

Numbered = tuple[int, list[str]]  # a line's number, and its cells

# How a workbook's text shows what is not in its cells.
SHEET = "[[{name}]]"
HIDDEN = "// "
STRUCK = "~{text}~"
DITTO = "〃"

_SHEET = re.compile(r"^\[\[(.{1,100})\]\]\r?$\n?", re.MULTILINE)
_RULER = re.compile(r"[-=_─━ㅡ~*·.|:+ ]{3,}|```\w*")
_WORD_PROCESSORS_TAB = re.compile(
    r"^ *(\d{1,4}[.)]|[^\w\s〃]|[\uf0a7\uf0b7])\t(?=.*\S)", re.MULTILINE
)
_PARTS_NOTHING = re.compile(r'"[^"]*"|01\d,\d{4},\d{4}')  # a quotation, or a phone number
_WIDE_GAP = re.compile(r"(?<=[^\s.)]) {3,}(?=\S)")


def sheets_of(text: str, corrections: Corrections, purpose: Purpose) -> list[Worksheet]:
    check_length(len(text))
    parts = _SHEET.split(text, limits.DIVISIONS)[1:] if _SHEET.match(text) else ["", text]
    sheets = []
    for name, part in zip(parts[::2], parts[1::2], strict=True):
        rows = filled_rows(_rows(part))
        if corrections.answers.get(Guess.TURNED):
            turned = zip_longest(*(cells for _, cells in rows), fillvalue="")
            rows = filled_rows(enumerate(map(list, turned), 1))
        lines = lines_of(rows, name)
        starts = [
            i for i, ln in enumerate(lines) if i and corrections.lines.get(ln.key) is Use.TABLE
        ]
        for start, end in pairwise([0, *starts[: limits.DIVISIONS], len(lines)]):
            sheet = Worksheet(clean(name), lines[start:end], corrections, purpose)
            if starts:
                top = lines[start]
                sheet.name = (
                    top.typed[:100] if top.is_lone_cell else f"{sheet.name} {top.number}–".strip()
                )
            sheets.append(_sheet(sheet))
        check_line_count(sum(len(sheet.lines) for sheet in sheets))
    return sheets


def _sheet(sheet: Worksheet) -> Worksheet:
    lines = sheet.lines
    if sum(len(line.typed) for line in lines if line.is_lone_cell) > limits.TYPED_LIST_LENGTH:
        raise TooLarge(
            "The list is over the limit of {limit:,} characters. Upload it as a spreadsheet.",
            limit=limits.TYPED_LIST_LENGTH,
        )
    for line in lines:
        if line.typed.startswith(HIDDEN):
            line.cells = [cell.removeprefix(HIDDEN) for cell in line.cells]
            sheet.leave_out(line, Phrase("hidden in the sheet"), is_doubtful=True)
    sheet.is_table = not all(line.is_lone_cell for line in lines)
    if not sheet.is_table:
        for line in lines:
            line.cells = [line.text]  # a stray tab does not start another column
    return sheet


def lines_of(rows: Iterable[Numbered], salt: str = "") -> list[Line]:
    """Blank lines and rulers hold nothing, and go without a word."""
    seen: Counter[str] = Counter()
    lines = []
    for number, raw_cells in rows:
        cells = [cell and clean(cell) for cell in raw_cells[: limits.COLUMNS]]
        typed = " ".join(filter(None, cells))
        if typed and not _RULER.fullmatch(typed):
            seen[typed] += 1
            lines.append(Line(number, digest(f"{salt} {seen[typed]} {typed}"), typed, cells))
    return lines


def check_line_count(count: int) -> None:
    if count > limits.LINES:
        raise Refused(
            "The limit is {entrants:,} entrants in a tournament and {lines:,} lines in a list; "
            "this list has {count:,}.",
            entrants=limits.ENTRANTS,
            lines=limits.LINES,
            count=count,
        )


def check_length(characters: int) -> None:
    if characters > limits.UPLOAD_BYTES:
        raise TooLarge(
            "The list is over the limit of {limit} MB.",
            limit=limits.UPLOAD_BYTES // limits.MEGABYTE,
        )


def filled_rows(rows: Iterable[Numbered]) -> list[Numbered]:
    """Past the limit they are only counted."""
    filled = (row for row in rows if "".join(row[1]).strip())
    kept = list(islice(filled, limits.LINES))
    check_line_count(len(kept) + sum(1 for _ in filled))
    return kept


def check_line_length(number: int, text: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise Refused(
            "Line {line} has {length:,} characters; the limit is {limit:,}.",
            line=number,
            length=len(text),
            limit=limits.LINE_LENGTH,
        )


def _rows(text: str) -> Iterable[Numbered]:
    text = text.replace("\0", "")
    if "\t" not in (spaced := _WORD_PROCESSORS_TAB.sub(r"\1 ", text)):
        text = spaced
    lines = text.splitlines()
    if (of_go := go_tables.rows_of(lines)) is not None:
        return of_go
    top = list(islice(filter(str.strip, lines), 50))
    mark = next((mark for mark in ";|=," if _is_delimited(top, mark)), "\t")
    if mark in text:
        # Spreadsheets quote a cell that holds a line break, but a typed quote is only a quote.
        try:
            rows = csv.reader(io.StringIO(text, newline=None), delimiter=mark, strict=True)
            return filled_rows(enumerate(rows, 1))
        except csv.Error:
            return enumerate((line.split(mark) for line in lines), 1)
    is_aligned = most(map(_WIDE_GAP.search, top))
    return enumerate((_WIDE_GAP.split(line) if is_aligned else [line] for line in lines), 1)


def _is_delimited(lines: list[str], mark: str) -> bool:
    """A CSV file or a Markdown table that was pasted, or saved as plain text."""
    rows = [_PARTS_NOTHING.sub("", line).split(mark) for line in lines if mark in line]
    if len(lines) < 2 or 2 * len(rows) <= len(lines) or most("\t" in line for line in lines):
        return False
    if any(sum(map(header_words.is_known, row)) > 1 for row in rows[: header_words.TITLE_LINES]):
        return True
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if mark != ",":
        return count == len(rows)
    # People put a space after the comma in "Carlsen, Magnus", and programs do not.
    is_spaced = most(row[1].startswith(" ") for row in rows if len(row) > 1)
    return width > 2 and not is_spaced and 2 * count > len(rows)
