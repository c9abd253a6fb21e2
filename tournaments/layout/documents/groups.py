"""The groups: each one's grid, and its numbered order of play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tournaments.engine import wording
from tournaments.engine.league.part import Groups
from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.state import State
from tournaments.layout import cross_table
from tournaments.layout import table as tables
from tournaments.layout.booklet import Booklet
from tournaments.layout.documents.bracket import bracket_with_list
from tournaments.layout.documents.match_list import match_table
from tournaments.layout.group_grid import GroupGrid
from tournaments.layout.shapes import Box, even_parts
from tournaments.layout.sheet import Sheet, Tone
from tournaments.layout.table import PlacedTable, Table, add_table

_ABOVE_ITS_LIST = 7  # entrants
_MOST_COLUMNS = 16
_MOST_LINES = 17  # of results, down one sheet
_MOST_A_SHEET = 4  # groups
_LEAST_ROW = 9  # millimetres in a grid, for a pen
_GRID_SHARE = 0.54  # of the width, where groups share a sheet


def groups_and_bracket(booklet: Booklet, state: State) -> None:
    if not _sharing_sheets(booklet, state):
        group_sheets(booklet, state)
    bracket_with_list(booklet, state)


def group_sheets(booklet: Booklet, state: State) -> None:
    """A sheet for each group, or more for a large one."""
    for title, grid, table in _groups(booklet, state, names_rounds=True):
        everyone, opponents = range(len(grid.members)), range(len(grid.opponents))
        placed = None
        if max(len(everyone), len(opponents)) <= _ABOVE_ITS_LIST and grid.lines <= 2:
            body = booklet.body(landscape=False)
            wanted = (12 + 20 * grid.lines * len(everyone)) * booklet.unit
            above = replace(
                body, height=min(wanted, (0.46 if state.club_scores() else 0.4) * body.height)
            )
            below = body.inset(top=above.height + 6 * booklet.unit)
            placed = tables.in_box(table, booklet.face, below, booklet.unit)
            booklet.add_sheet(title, _Block(grid, above, placed).draw)
        else:
            body = booklet.body(landscape=True)
            for rows in even_parts(everyone, max(1, _MOST_LINES // grid.lines)):
                for columns in even_parts(opponents, _MOST_COLUMNS):
                    paint = partial(grid.draw, box=body, rows=rows, columns=columns)
                    booklet.add_sheet(title, paint, landscape=True)
        if not placed:
            add_table(booklet, Joined([title, Phrase("Order of play")], " · "), table)


_Group = tuple[Phrase, GroupGrid, Table]


def _groups(booklet: Booklet, state: State, *, names_rounds: bool) -> list[_Group]:
    groups = state.part(Groups)
    assert groups
    cells = cross_table.cells(groups)
    found: list[_Group] = []
    for name, group in groups.groups.items():
        size = Counted("{count} entrant", "{count} entrants", len(group.members))
        heading = wording.group_title(name) if name else wording.between_the_clubs(state)
        title = Joined([heading or state.format.title, size], " · ")
        matches = groups.matches_by_group[name]
        table = match_table(booklet, state, matches, names_rounds=names_rounds)
        found.append((title, GroupGrid(groups, name, cells, booklet.say), table))
    return found


@dataclass(frozen=True)
class _Block:
    """One group's grid and list, on a sheet of its own or under a title on a shared one."""

    grid: GroupGrid
    box: Box
    table: PlacedTable | None
    title: str = ""

    def draw(self, sheet: Sheet) -> None:
        grid = self.grid
        grid.draw(sheet, self.box, range(len(grid.members)), range(len(grid.opponents)))
        over = replace(self.box, y=self.box.y - 7 * sheet.unit, height=6 * sheet.unit)
        sheet.write(self.title, over, 13 * sheet.unit, Tone.STRONG, drop=1)
        if self.table:
            self.table.draw(sheet)


def _sharing_sheets(booklet: Booklet, state: State) -> bool:
    """Put as many groups on each sheet as fit whole, unless that is only one."""
    groups = _groups(booklet, state, names_rounds=False)
    for most in range(min(_MOST_A_SHEET, len(groups)), 1, -1):
        parts = even_parts(range(len(groups)), most)
        blocks = []
        for index, group in enumerate(groups):
            if not (block := _block(booklet, group, index % len(parts[0]), len(parts[0]))):
                break
            blocks.append(block)
        else:
            for part in parts:
                paint = partial(_draw_all, blocks=blocks[part.start : part.stop])
                booklet.add_sheet(Phrase("Group stage"), paint)
            return True
    return False


def _block(booklet: Booklet, group: _Group, position: int, count: int) -> _Block | None:
    title, grid, table = group
    body, unit = booklet.body(landscape=False), booklet.unit
    height = body.height / count
    room = replace(body, y=body.y + position * height, height=height)
    room = room.inset(top=8 * unit, bottom=4 * unit)
    left = replace(room, width=_GRID_SHARE * room.width)
    if len(grid.members) * grid.lines * _LEAST_ROW * unit + 7 * unit > left.height:
        return None
    right = room.inset(left=left.width + 5 * unit)
    placed = tables.in_box(table, booklet.face, right, unit, largest=10)
    if not (placed and grid.holds_its_names(booklet.face, left)):
        return None
    return _Block(grid, left, placed, booklet.say(title))


def _draw_all(sheet: Sheet, blocks: Sequence[_Block]) -> None:
    for block in blocks:
        block.draw(sheet)
