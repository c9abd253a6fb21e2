"""The groups: each one's grid, its numbered order of play, and the best of the next-placed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tournaments.engine import wording
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.language.titles import group_title, ordinal
from tournaments.engine.qualifying.chain_state import qualifying_from
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.tables import across_groups
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.knockout.stage import Elimination
from tournaments.engine.standings import adjustments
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


def groups_and_brackets(booklet: Booklet, state: State) -> None:
    """The round robins, and then the brackets."""
    for groups in state.stages_of(Groups):
        if not _sharing_sheets(booklet, state, groups):
            _sheets_of(booklet, state, groups)
    if state.stage(Elimination):
        bracket_with_list(booklet, state)


def group_sheets(booklet: Booklet, state: State) -> None:
    for groups in state.stages_of(Groups):
        _sheets_of(booklet, state, groups)


def _sheets_of(booklet: Booklet, state: State, groups: Groups) -> None:
    """A sheet for each group, or more for a large one."""
    for title, grid, table in _groups(booklet, state, groups, names_rounds=True):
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
    for comparison in _comparisons(state, groups):
        if across_groups(comparison):
            add_table(booklet, *_best(booklet, state, comparison))


def _comparisons(state: State, groups: Groups) -> list[Comparison]:
    of = qualifying_from(state, groups)
    return of.comparisons if of else []


def _best(booklet: Booklet, state: State, comparison: Comparison) -> tuple[Phrase, Table]:
    """Those of one place compared. Until they are known, it is left for the pen."""
    stage, say = comparison.of.stage, booklet.say
    best = Phrase("Best of those placed {place}", place=ordinal(comparison.place))
    going = Counted("{count} goes through", "{count} go through", comparison.going_through)
    title = Joined([best, going], " · ")
    if known := across_groups(comparison):
        table = as_one_table(booklet, state, [replace(known, title=None)], stage)
        note = [say(known.note)] if known.note else []
        return title, replace(table, rows=[*table.rows, *note])
    figures = [COLUMNS[key].short for key in ("points", "scored", "conceded", "difference")]
    columns = [Column(say(Phrase("Group"))), Column(say(Phrase("Name")), stretches=True)]
    columns += [Column(say(each), "right", least=3) for each in (*figures, Phrase("Place"))]
    rows = [
        [Cell(say(group_title(name))), *[Cell("")] * (len(columns) - 1)]
        for name, size in stage.sizes.items()
        if name and size >= comparison.place
    ]
    return title, Table(columns, rows)


_Group = tuple[Phrase, GroupGrid, Table]


def _groups(booklet: Booklet, state: State, groups: Groups, *, names_rounds: bool) -> list[_Group]:
    cells, heads = cross_table.cells(groups), cross_table.heads(state, groups, booklet.say)
    through = going_through(state, groups)
    found: list[_Group] = []
    for name, group in groups.groups.items():
        size = Counted("{count} entrant", "{count} entrants", groups.sizes[name])
        heading = wording.between_the_clubs(state.alone(groups)) or groups.title_of(name)
        marks = [through[member] for member in group.members if member in through]
        key = [Joined(["✓", ONCE_CONFIRMED if ONCE_CONFIRMED in marks else THROUGH], " ")]
        title = Joined([heading or state.format.title, size, *(key if marks else [])], " · ")
        matches = groups.matches_by_group[name]
        table = match_table(booklet, state, matches, names_rounds=names_rounds)
        table = replace(table, rows=[*_adjustments(booklet, groups, group.members), *table.rows])
        found.append(
            (
                title,
                GroupGrid(groups, name, cells, heads, booklet.say, booklet.notes.badges, through),
                table,
            )
        )
    return found


def _adjustments(booklet: Booklet, groups: Groups, members: Sequence[int]) -> list[str]:
    """The grid has only the points that they come to."""
    return [
        booklet.say(Joined([groups.shown[member].name, Joined(adjustments.in_words(own))], ": "))
        for member in members
        if (own := adjustments.adjustments_of(groups.record, member))
    ]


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


def _sharing_sheets(booklet: Booklet, state: State, stage: Groups) -> bool:
    """Put as many groups on each sheet as fit whole, unless that is only one."""
    groups = _groups(booklet, state, stage, names_rounds=False)
    bests = [_best(booklet, state, comparison) for comparison in _comparisons(state, stage)]
    for most in range(min(_MOST_A_SHEET, len(groups) + bool(bests)), 1, -1):
        # The first comparison takes a group's room, or else a sheet of its own.
        for shared in dict.fromkeys([len(bests[:1]), 0]):
            sheets = _shared(booklet, groups, bests[0] if shared else None, most)
            if sheets is None:
                continue
            for blocks in sheets:
                booklet.add_sheet(_stage_title(state, stage), partial(_draw_all, blocks=blocks))
            for best in bests[shared:]:
                add_table(booklet, *best)
            return True
    return False


def _stage_title(state: State, stage: Groups) -> Phrase:
    of = qualifying_from(state, stage)
    count = len(of.earned_places) if of and len(of.takers) < 3 else 0
    going = Counted("{count} goes through from each", "{count} go through from each", count)
    return Joined([stage.outline.title, going] if count else [stage.outline.title], " · ")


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
