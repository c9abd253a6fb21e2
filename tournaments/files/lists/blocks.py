"""A table's rows as one entry each: further blocks and ticks unfolded, and shared cells filled."""

from dataclasses import replace

from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists import kinds
from tournaments.files.lists.column import Column
from tournaments.files.lists.corrections import Guess
from tournaments.files.lists.lines import DITTO, check_line_count
from tournaments.files.lists.private import public_part
from tournaments.files.lists.roles import NAMING, Role
from tournaments.files.lists.worksheet import Line, Worksheet

_SHARED = (Role.CLUB, Role.LABEL, Role.DIVISION, Role.PLAYING)


def unfolded(sheet: Worksheet) -> list[Line]:
    """The entries, and then a line of its own for each further entry that one of them holds."""
    lines = sheet.entries
    names, more = sheet.with_role(*NAMING)[:1], sheet.with_role(Role.MORE_NAMES)
    if names and more:
        lines = _with_further_blocks(sheet, lines, [*names, *more])
    ticks = [column for column in sheet.with_role(Role.DIVISION) if column.holds_ticks]
    further = []
    for line in lines if ticks else ():
        ticked = [column for column in ticks if column.is_ticked(line.cell(column.index))]
        further += [_copy(line, column, line.cells, column.header) for column in ticked[1:]]
        line.heading = public_part(ticked[0].header) if ticked else ""
        check_line_count(len(lines) + len(further))
    return lines + further


def _copy(line: Line, column: Column, cells: list[str], heading: str) -> Line:
    key, heading = f"{line.key}.{column.index}", public_part(heading) or line.heading
    return replace(line, key=key, cells=cells, pieces={}, heading=heading)


def _with_further_blocks(sheet: Worksheet, lines: list[Line], names: list[Column]) -> list[Line]:
    first, width = names[0].index, abs(names[1].index - names[0].index)
    # "Group A" and "Group B" are divisions, as headers or in the row above the header.
    above = sheet.lines[: sheet.lines.index(sheet.header)] if sheet.header else []
    titles = above[-1].filled if above and len(above[-1].filled) == len(names) else []
    if width == 1 and names[0].header != names[1].header:
        titles = [column.header for column in names]
    further = []
    for number, column in enumerate(names[1:], 1):
        # Columns outside the first block are shared by all.
        shifts = [
            column.index - first if abs(c.index - first) < width else 0 for c in sheet.columns
        ]
        for line in (line for line in lines if line.cell(column.index)):
            cells = [line.cell(index + shift) for index, shift in enumerate(shifts)]
            further.append(_copy(line, column, cells, titles[number] if titles else ""))
        check_line_count(len(lines) + len(further))
    for line in lines if titles else ():
        line.heading = public_part(titles[0])
    return lines + further


def carried_down(sheet: Worksheet, lines: list[Line], column: Column) -> list[str]:
    """Its cell for each line. A ditto mark for a person's name is only a taller row."""
    cells = [line.cell(column.index) for line in lines]
    players = sheet.with_role(Role.PLAYERS)
    is_shared = column.role in _SHARED or (column.role is Role.NAME and bool(players))
    # Pasted, a merged cell is blank below its first row. Such columns come before the people.
    is_before = any(column.index < each.index for each in (players or sheet.with_role(*NAMING))[:1])
    all_differ = len({*cells} - {""}) == len(column.cells)
    is_sparse = all_differ and kinds.most(not cell for cell in cells[1:])
    fills_blanks = False
    if is_shared and is_before and is_sparse and cells[0]:
        doubt = Phrase("Blank cells were filled from the cell above.")
        fills_blanks = sheet.decide(Guess.CARRY_DOWN, True, doubt)
    for index, cell in enumerate(cells):
        if cell == DITTO or (not cell and fills_blanks):
            cells[index] = cells[index - 1] if is_shared and index else ""
    return cells
