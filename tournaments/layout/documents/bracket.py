"""The bracket with its numbered match list."""

from collections.abc import Sequence

from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.state import State
from tournaments.layout import figures
from tournaments.layout.booklet import PAPERS, Booklet
from tournaments.layout.documents.match_list import match_table
from tournaments.layout.grid import Grid, arrange
from tournaments.layout.paper_bracket import draw_bracket
from tournaments.layout.shapes import Box
from tournaments.layout.table import Table, add_table, fill_box
from tournaments.layout.two_sided import arrange_two_sided

_BESIDE_ITS_LIST = 16  # matches
_ON_ONE_SHEET = 16  # entrants
_LEAST_ROW, _LEAST_COLUMN = 4.2, 26  # millimetres for a name at the smallest size


def bracket_with_list(booklet: Booklet, state: State) -> None:
    drawn = _figures(booklet, state)
    keys = {m.key for figure in drawn for branch in figure for m in branch.matches(state)}
    table = match_table(booklet, state, (m for m in state.in_round_order if m.key in keys))
    if len(drawn) == 1 and len(keys) <= _BESIDE_ITS_LIST and not booklet.notes.two_sided:
        table = _side_by_side(booklet, state, drawn[0], table)
    else:
        _sheets(booklet, state, drawn)
    if table.rows:
        add_table(booklet, Phrase("Match list"), table)


def bracket_alone(booklet: Booklet, state: State) -> None:
    _sheets(booklet, state, _figures(booklet, state))


def grid_of(booklet: Booklet, state: State, figure: figures.Figure) -> Grid:
    return (arrange_two_sided if booklet.notes.two_sided else arrange)(state, figure)


def _figures(booklet: Booklet, state: State) -> list[figures.Figure]:
    """Everything on one sheet if the paper is large or the halves face, and it can be read."""
    drawn = figures.in_sections(state)
    if booklet.paper.long > PAPERS["a3"].long or booklet.notes.two_sided:
        whole = [branch for figure in figures.whole(state) for branch in figure]
        grid = grid_of(booklet, state, whole)
        if any(_fits(grid, booklet.body(landscape=way)) for way in (False, True)):
            return [whole]
    if len(state.entrants) <= _ON_ONE_SHEET and len(drawn) == 2 and len(state.parts) == 1:
        return [drawn[0] + drawn[1]]
    return drawn


def _fits(grid: Grid, body: Box) -> bool:
    return body.height / grid.rows >= _LEAST_ROW and body.width / grid.columns >= _LEAST_COLUMN


def _title(state: State, figure: figures.Figure) -> Phrase:
    if figure[0].title and all(branch.is_inset for branch in figure[1:]):
        return figure[0].title
    size = Counted("{count} entrant", "{count} entrants", len(state.entrants))
    return Joined([state.format.title, size], " · ")


def _sheets(booklet: Booklet, state: State, drawn: Sequence[figures.Figure]) -> None:
    grids = [grid_of(booklet, state, figure) for figure in drawn]
    # Sections keep one orientation, so that they hang in a tidy row.
    landscape = all(grid.rows < 23 for grid in grids) or any(grid.columns > 6 for grid in grids)
    if not all(_fits(grid, booklet.body(landscape=landscape)) for grid in grids):
        landscape = not all(_fits(grid, booklet.body(landscape=False)) for grid in grids)
    for figure, grid in zip(drawn, grids, strict=True):
        sheet = booklet.add_sheet(_title(state, figure), landscape=landscape)
        draw_bracket(sheet, sheet.body, state, grid, booklet.say)


def _side_by_side(booklet: Booklet, state: State, figure: figures.Figure, table: Table) -> Table:
    """Draw both on one sheet, and return the rows that very long names pushed off it."""
    sheet = booklet.add_sheet(_title(state, figure), landscape=True)
    body = sheet.body
    wanted = sum(table.natural_widths(sheet.face, 9 * sheet.unit))
    width = min(max(wanted, 0.3 * body.width), 0.38 * body.width)
    bracket = body.inset(right=width + 8 * sheet.unit)
    draw_bracket(sheet, bracket, state, grid_of(booklet, state, figure), booklet.say)
    return fill_box(sheet, body.inset(left=body.width - width), table)
