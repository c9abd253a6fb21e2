"""A table's rows as one entrant each: blocks side by side unfolded, and shared cells filled in."""

from dataclasses import replace

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists.column import Column
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.lines import DITTO, check_line_count
from tournaments.exchange.lists.private import public_part
from tournaments.exchange.lists.roles import NAMING, Role
from tournaments.exchange.lists.worksheet import Line, Worksheet

_SHARED = (Role.CLUB, Role.LABEL, Role.DIVISION, Role.PLAYING)


def unfolded(sheet: Worksheet) -> list[Line]:
    """The entries, and then a line for each row of each further block, under its own key."""
    lines, more = sheet.entries, sheet.with_role(Role.MORE_NAMES)
    if not more or not sheet.with_role(*NAMING):
        return lines
    names = sheet.with_role(*NAMING)[0]
    width = abs(more[0].index - names.index)
    # Columns headed "Group A" and "Group B" are two divisions.
    has_headings = more[0].header != names.header and width == 1
    further = []
    for column in more:
        shift = column.index - names.index
        heading = public_part(column.header) if has_headings else ""
        for line in filter(lambda line: line.cell(names.index + shift), lines):
            cells = [
                line.cell(own.index + shift if abs(own.index - names.index) < width else own.index)
                for own in sheet.columns
            ]
            key, typed = f"{line.key}+{column.index}", cells[names.index]
            further.append(replace(line, key=key, typed=typed, cells=cells, pieces={}))
            further[-1].heading = heading or line.heading
        check_line_count(len(lines) + len(further))
    for line in lines if has_headings else ():
        line.heading = public_part(names.header)
    return lines + further


def carried_down(sheet: Worksheet, lines: list[Line], column: Column) -> list[str]:
    """Its cell for each line. A ditto mark for a person's name is only a taller row."""
    cells = [line.cell(column.index) for line in lines]
    is_a_team = column.role is Role.NAME and bool(sheet.with_role(Role.PLAYERS))
    is_shared = column.role in _SHARED or is_a_team
    fills_blanks = False
    if is_shared and _looks_merged(sheet, column, cells):
        doubt = Phrase("Blank cells were filled from the cell above.")
        fills_blanks = sheet.decide(Guess.CARRY_DOWN, True, doubt)
    for index, cell in enumerate(cells):
        if cell == DITTO or (not cell and fills_blanks):
            cells[index] = cells[index - 1] if is_shared and index else ""
    return cells


def _looks_merged(sheet: Worksheet, column: Column, cells: list[str]) -> bool:
    """Pasted, a merged cell is blank below its first row. Such columns come before the people."""
    people = sheet.with_role(Role.PLAYERS) or sheet.with_role(*NAMING)
    if not (cells and cells[0] and people and column.index < people[0].index):
        return False
    filled = [cell for cell in cells if cell]
    return 2 * len(filled) <= len(cells) and len(set(filled)) == len(filled)
