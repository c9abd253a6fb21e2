"""A CSV file or a Markdown table that was pasted, or saved as plain text."""

import csv
from collections import Counter

from tournaments.engine import limits
from tournaments.engine.phrases import Phrase
from tournaments.engine.text import clean
from tournaments.exchange.lists import header_words
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.worksheet import Question, Worksheet, most


def split_delimited_table(sheet: Worksheet) -> None:
    lines = sheet.entries
    if sheet.is_table or len(lines) < 2:
        return
    for mark in ";|,":
        rows = {line: _cells(line.text, mark) for line in lines if mark in line.text}
        if not (most([line in rows for line in lines]) and _is_table(list(rows.values()), mark)):
            continue
        if sheet.decide(splitting_question(Guess.TABLE, mark), True):
            for line, cells in rows.items():
                line.cells = [clean(cell) for cell in cells[: limits.COLUMNS]]
        return


def splitting_question(guess: Guess, mark: str) -> Question:
    return Question(
        guess=guess,
        if_yes=Phrase("Each “{mark}” starts a new column.", mark=mark),
        say_no=Phrase("Keep lines whole"),
        if_no=Phrase("Each line was kept whole."),
        say_yes=Phrase("Split at “{mark}”", mark=mark),
    )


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
