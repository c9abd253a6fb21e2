"""The text as lines, and as cells where a spreadsheet or a program wrote it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256

from tournaments.engine import limits
from tournaments.engine.errors import Refused, TooLarge
from tournaments.engine.phrases import Phrase
from tournaments.engine.setup import check_entrant_count
from tournaments.engine.text import clean
from tournaments.exchange.lists import header_words, kinds, prose
from tournaments.exchange.lists.corrections import Corrections, Guess
from tournaments.exchange.lists.worksheet import Line, Question, Worksheet, most

Numbered = tuple[int, list[str]]  # a line's number, and its cells

# Twice the limit leaves room for titles and copies, and spares reading a huge list.
_MOST_LINES = 2 * limits.ENTRANTS
_MOST_AROUND_ONE_LINE = 4  # lines, with the title and the closing line
_RULER = re.compile(r"[-=_─━ㅡ~*·.|:+ ]{3,}|```\w*")
_WORD_PROCESSORS_TAB = re.compile(
    r"^ *(\d{1,4}[.)]|[^\w\s]|[\uf0a7\uf0b7])\t(?=.*\S)", re.MULTILINE
)
_WIDE_GAP = re.compile(r"(?<=[^\s.)]) {3,}(?=\S)")
_SEMICOLON = re.compile(";")
_COMMA = re.compile("[,;，、]")
_COMMA_OR_SPACE = re.compile("[,，、 ]")
_KOREAN_NAMES = re.compile(
    r"[가-힣)][,，、 ]{1,2}[가-힣]{3}(?:\([^()]{1,30}\))?[,，、 ]{1,2}[가-힣]{3}"
)
_BEFORE_A_NUMBER = re.compile(r" (?=\d{1,3}[.)] ?\D)")
_LEAD_IN = re.compile(r"[^,;:：]{1,40}[:：] ?(?=\S)")


def worksheet_of(text: str, corrections: Corrections) -> Worksheet:
    lines = lines_of(_rows(text))
    if sum(len(line.typed) for line in lines if line.is_lone_cell) > limits.TYPED_LIST_LENGTH:
        raise TooLarge(
            "The list is over the limit of {limit:,} characters. Upload it as a spreadsheet.",
            limit=limits.TYPED_LIST_LENGTH,
        )
    return Worksheet(lines, corrections)


def lines_of(rows: Iterable[Numbered]) -> list[Line]:
    """Blank lines and rulers hold nothing, and go without a word."""
    filled = [(number, cells) for number, cells in rows if "".join(cells).strip()]
    _check_length(len(filled))
    seen: Counter[str] = Counter()
    lines = []
    for number, raw_cells in filled:
        cells = [clean(cell) for cell in raw_cells[: limits.COLUMNS]]
        typed = " ".join(filter(None, cells))
        if typed and not _RULER.fullmatch(typed):
            digest = sha256(typed.encode()).hexdigest()[:8]
            seen[digest] += 1
            lines.append(Line(number, f"{digest}-{seen[digest]}", typed, cells))
    has_semicolons = most([line.is_lone_cell and ";" in line.typed for line in lines])
    if has_semicolons or all(line.is_lone_cell for line in lines):
        # A stray tab does not start another column.
        for line in lines:
            line.cells = [line.typed]
    return lines


def _check_length(count: int) -> None:
    if count > _MOST_LINES:
        check_entrant_count(count)


def check_line_length(number: int, text: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise Refused(
            "Line {line} has {length:,} characters; the limit is {limit:,}.",
            line=number,
            length=len(text),
            limit=limits.LINE_LENGTH,
        )


def refuse_long_lines(sheet: Worksheet) -> None:
    """Before the steps that look closely at each. A table's unused cells may be of any length."""
    for line in sheet.entries:
        if line.is_lone_cell:
            check_line_length(line.number, line.text)


def _rows(text: str) -> Iterator[Numbered]:
    text = text.replace("\0", "")
    if "\t" not in (spaced := _WORD_PROCESSORS_TAB.sub(r"\1 ", text)):
        text = spaced
    if "\t" in text:
        return _tabbed_rows(text)
    lines = text.splitlines()
    is_aligned = most([bool(_WIDE_GAP.search(line)) for line in lines[:50] if line.strip()])
    return enumerate((_WIDE_GAP.split(line) if is_aligned else [line] for line in lines), 1)


def _tabbed_rows(text: str) -> Iterator[Numbered]:
    """Spreadsheets quote a cell that holds a line break, but a typed quote is only a quote."""
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter="\t", strict=True))
    except csv.Error:
        rows = [line.split("\t") for line in text.splitlines()]
    return enumerate(rows, 1)


def split_run_on_names(sheet: Worksheet) -> None:
    """Several names on one line, as in "Ana, Ben, Cho", become a line each."""
    if sheet.is_table:
        return
    found = _one_line_of_names(sheet.entries) or _lines_of_korean_names(sheet.entries)
    question = Question(
        guess=Guess.RUN_ON_NAMES,
        if_yes=Phrase("Names on one line were taken one by one."),
        say_no=Phrase("Keep lines whole"),
        if_no=Phrase("Each line was kept whole."),
        say_yes=Phrase("Take one by one"),
    )
    if not found or not sheet.decide(question, True):
        return
    _check_length(sum(map(len, found.values())))
    lines = []
    for line in sheet.lines:
        if line not in found:
            lines.append(line)
            continue
        for part in lines_of((line.number, [name]) for name in found[line]):
            part.key = f"{part.key}-{line.number}" if len(found) > 1 else part.key
            lines.append(part)
    sheet.lines = lines


def _one_line_of_names(lines: list[Line]) -> dict[Line, list[str]]:
    """The whole list on one line, perhaps with a title or a closing line."""
    if len(lines) > _MOST_AROUND_ONE_LINE:
        return {}
    plain = [line for line in lines if not _is_prose(line)]
    if len(lines) != 1 and len(plain) != 1:
        return {}
    line = (plain or lines)[0]
    names = _names_in(_after_lead_in(line.text))
    # Among other lines, "Carlsen, Magnus" is likelier one name than two.
    return {line: names} if len(names) > (1 if len(lines) == 1 else 2) else {}


def _lines_of_korean_names(lines: list[Line]) -> dict[Line, list[str]]:
    """A Korean name holds no comma or space, so several can be told apart on any line."""
    if not any(_KOREAN_NAMES.search(line.text) for line in lines):
        return {}
    parted = {
        line: kinds.split_outside_brackets(line.text, _COMMA_OR_SPACE)
        for line in lines
        if not _is_prose(line)
    }
    people = [name for names in parted.values() for name in names]
    longest = max(map(len, parted.values()), default=0)
    are_all_people = 5 * sum(map(kinds.is_korean_person, people)) >= 4 * len(people)
    return parted if longest > 2 and are_all_people else {}


def _is_prose(line: Line) -> bool:
    return prose.is_prose(_after_lead_in(line.text)[: limits.LINE_LENGTH])


def _after_lead_in(text: str) -> str:
    """The names in "Players: Ana, Ben, Cho"."""
    lead_in = _LEAD_IN.match(text)
    is_list = lead_in and _COMMA.search(text) and not prose.is_notice(text)
    return text[lead_in.end() :] if lead_in and is_list else text


def _names_in(text: str) -> list[str]:
    # Where there are semicolons, a comma is part of a name.
    names = kinds.split_outside_brackets(text, _SEMICOLON if ";" in text.rstrip(";") else _COMMA)
    if len(names) == 1 and re.match(r"1[.)]", text):
        return kinds.split_outside_brackets(text, _BEFORE_A_NUMBER)
    return names


def split_delimited_table(sheet: Worksheet) -> None:
    """A CSV file or a Markdown table that was pasted, or saved as plain text."""
    lines = sheet.entries
    if sheet.is_table or len(lines) < 2:
        return
    for mark in ";|,":
        rows = {line: _cells(line.text, mark) for line in lines if mark in line.text}
        if not (most([line in rows for line in lines]) and _is_table(list(rows.values()), mark)):
            continue
        question = Question(
            guess=Guess.TABLE,
            if_yes=Phrase("Each “{mark}” starts a new column.", mark=mark),
            say_no=Phrase("Keep lines whole"),
            if_no=Phrase("Each line was kept whole."),
            say_yes=Phrase("Split at “{mark}”", mark=mark),
        )
        if sheet.decide(question, True):
            for line, cells in rows.items():
                line.cells = [clean(cell) for cell in cells[: limits.COLUMNS]]
        return


def _cells(text: str, mark: str) -> list[str]:
    try:
        return next(csv.reader([text], delimiter=mark, strict=True))
    except csv.Error:
        return text.split(mark)


def _is_table(rows: list[list[str]], mark: str) -> bool:
    top = [[cell.strip() for cell in row] for row in rows[: header_words.TITLE_LINES]]
    if any(sum(map(header_words.is_known, row)) > 1 for row in top):
        return True
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if mark != ",":
        return count == len(rows)
    # People put a space after the comma in "Carlsen, Magnus", and programs do not.
    is_spaced = most([row[1].startswith(" ") for row in rows if len(row) > 1])
    return width > 2 and not is_spaced and 2 * count > len(rows)
