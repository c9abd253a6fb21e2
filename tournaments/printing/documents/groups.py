"""The groups: each one's grid, its numbered order of play, and the best of the next-placed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tournaments.engine import wording
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.language.titles import group_title, ordinal
from tournaments.engine.stages.groups.qualifying import QualifyingGroups
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.standings.columns import COLUMNS
from tournaments.printing.documents.bracket import bracket_with_list
from tournaments.printing.documents.match_list import match_table
from tournaments.printing.documents.standings import as_one_table
from tournaments.printing.layout import cross_table
from tournaments.printing.layout import table as tables
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.going_through import ONCE_CONFIRMED, THROUGH, going_through
from tournaments.printing.layout.group_grid import GroupGrid
from tournaments.printing.layout.shapes import Box, even_parts
from tournaments.printing.layout.sheet import Sheet, Tone
from tournaments.printing.layout.table import Cell, Column, PlacedTable, Table, add_table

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
    groups = state.stage(QualifyingGroups)
    if groups and groups.standings_across_groups() and (best := _best(booklet, state)):
        add_table(booklet, *best)


def _best(booklet: Booklet, state: State) -> tuple[Phrase, Table] | None:
    """The next-placed compared, if some of them go through. Until then it is left for the pen."""
    groups, say = state.stage(QualifyingGroups), booklet.say
    if not (groups and groups.best):
        return None
    best = Phrase("Best of those placed {place}", place=ordinal(groups.next_place))
    going = Counted("{count} goes through", "{count} go through", groups.best)
    title = Joined([best, going], " · ")
    if known := groups.standings_across_groups():
        table = as_one_table(booklet, state, [replace(known, title=None)])
        note = [say(known.note)] if known.note else []
        return title, replace(table, rows=[*table.rows, *note])
    figures = [COLUMNS[key].short for key in ("points", "scored", "conceded", "difference")]
    columns = [Column(say(Phrase("Group"))), Column(say(Phrase("Name")), stretches=True)]
    columns += [Column(say(each), "right", least=3) for each in (*figures, Phrase("Place"))]
    rows = [
        [Cell(say(group_title(name))), *[Cell("")] * (len(columns) - 1)]
        for name in groups.names
        if len(groups.groups[name].members) >= groups.next_place
    ]
    return title, Table(columns, rows)


_Group = tuple[Phrase, GroupGrid, Table]


def _groups(booklet: Booklet, state: State, *, names_rounds: bool) -> list[_Group]:
    groups = state.stage(Groups)
    assert groups
    cells, through = cross_table.cells(groups), going_through(state)
    found: list[_Group] = []
    for name, group in groups.groups.items():
        size = Counted("{count} entrant", "{count} entrants", len(group.members))
        heading = group_title(name) if name else wording.between_the_clubs(state)
        marks = [through[member] for member in group.members if member in through]
        key = [Joined(["✓", ONCE_CONFIRMED if ONCE_CONFIRMED in marks else THROUGH], " ")]
        title = Joined([heading or state.format.title, size, *(key if marks else [])], " · ")
        matches = groups.matches_by_group[name]
        table = match_table(booklet, state, matches, names_rounds=names_rounds)
        found.append(
            (
                title,
                GroupGrid(groups, name, cells, booklet.say, booklet.notes.badges, through),
                table,
            )
        )
    return found


@dataclass(frozen=True)
class _Block:
    """A grid, a list or both, on a sheet of their own or under a title on a shared one."""

    grid: GroupGrid | None
    box: Box
    table: PlacedTable | None
    title: str = ""

    def draw(self, sheet: Sheet) -> None:
        if grid := self.grid:
            grid.draw(sheet, self.box, range(len(grid.members)), range(len(grid.opponents)))
        over = replace(sheet.body, y=self.box.y - 7 * sheet.unit, height=6 * sheet.unit)
        sheet.write(self.title, over, 13 * sheet.unit, Tone.STRONG, drop=1)
        if self.table:
            self.table.draw(sheet)


def _sharing_sheets(booklet: Booklet, state: State) -> bool:
    """Put as many groups on each sheet as fit whole, unless that is only one."""
    groups, best = _groups(booklet, state, names_rounds=False), _best(booklet, state)
    for most in range(min(_MOST_A_SHEET, len(groups) + bool(best)), 1, -1):
        # The best of the next-placed take a group's room, or else a sheet of their own.
        for shared_best in dict.fromkeys([bool(best), False]):
            sheets = _shared(booklet, groups, best if shared_best else None, most)
            if sheets is None:
                continue
            for blocks in sheets:
                booklet.add_sheet(_stage_title(state), partial(_draw_all, blocks=blocks))
            if best and not shared_best:
                add_table(booklet, *best)
            return True
    return False


def _stage_title(state: State) -> Phrase:
    count = state.record.options.qualifiers
    going = Counted("{count} goes through from each", "{count} go through from each", count)
    return Joined([Phrase("Group stage"), going], " · ")


def _shared(
    booklet: Booklet, groups: Sequence[_Group], best: tuple[Phrase, Table] | None, most: int
) -> list[list[_Block]] | None:
    body, unit, sheets = booklet.body(landscape=False), booklet.unit, []
    parts = even_parts(range(len(groups) + bool(best)), most)
    height = body.height / len(parts[0])
    for part in parts:
        blocks = []
        for position, index in enumerate(part):
            room = replace(body, y=body.y + position * height, height=height)
            room = room.inset(top=8 * unit, bottom=4 * unit)
            if best and index == len(groups):
                block = _list_block(booklet, *best, replace(room, height=body.bottom - room.y))
            else:
                block = _group_block(booklet, groups[index], room)
            if not block:
                return None
            blocks.append(block)
        sheets.append(blocks)
    return sheets


def _list_block(booklet: Booklet, title: Phrase, table: Table, room: Box) -> _Block | None:
    placed = tables.in_box(table, booklet.face, room, booklet.unit, largest=10)
    return _Block(None, room, placed, booklet.say(title)) if placed else None


def _group_block(booklet: Booklet, group: _Group, room: Box) -> _Block | None:
    (title, grid, table), unit = group, booklet.unit
    left = replace(room, width=_GRID_SHARE * room.width)
    if len(grid.members) * grid.lines * _LEAST_ROW * unit + 7 * unit > left.height:
        return None
    right = room.inset(left=left.width + 5 * unit)
    placed = tables.in_box(table, booklet.face, right, unit, largest=10)
    if not (placed and grid.holds_its_names(booklet.face, left, unit)):
        return None
    return _Block(grid, left, placed, booklet.say(title))


def _draw_all(sheet: Sheet, blocks: Sequence[_Block]) -> None:
    for block in blocks:
        block.draw(sheet)
