"""Cells that several rows share, by a ditto mark or by being merged."""

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.worksheet import NAMING, Question, Role, Worksheet

DITTO = "〃"
_SHARED = (Role.CLUB, Role.LABEL, Role.DIVISION)


def carry_down(sheet: Worksheet) -> None:
    """A ditto mark for a name is only a taller row."""
    merged = [index for index in range(len(sheet.columns)) if _looks_merged(sheet, index)]
    if merged and not sheet.decide(_question(sheet.columns[merged[0]].sample), True):
        merged = []
    for index, column in enumerate(sheet.columns):
        above = ""
        for line in sheet.entries:
            cell = line.cells[index]
            if cell == DITTO or (not cell and index in merged):
                line.cells[index] = above if column.role in _SHARED else ""
            above = line.cells[index]


def _looks_merged(sheet: Worksheet, index: int) -> bool:
    """Pasted, a merged cell is blank below its first row. Such columns come before the names."""
    roles = [column.role for column in sheet.columns]
    is_before_the_names = not NAMING & set(roles[:index])
    if roles[index] not in (Role.CLUB, Role.DIVISION) or not is_before_the_names:
        return False
    cells = [line.cells[index] for line in sheet.entries]
    filled = [cell for cell in cells if cell]
    is_mostly_blank = 2 * len(filled) <= len(cells)
    return bool(cells and cells[0]) and is_mostly_blank and len(set(filled)) == len(filled)


def _question(sample: str) -> Question:
    return Question(
        guess=Guess.CARRY_DOWN,
        if_yes=Phrase("A cell such as “{text}” also fills the blanks below it.", text=sample[:30]),
        say_no=Phrase("Leave them blank"),
        if_no=Phrase("The blanks below “{text}” were left blank.", text=sample[:30]),
        say_yes=Phrase("Fill them"),
    )
