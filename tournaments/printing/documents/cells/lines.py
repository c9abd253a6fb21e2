"""Names on lines, from left to right or two-sided. A round is three columns: a seed or a match's
number, the name, and its score. No name is in a merged cell, so a list can be pasted over them.
"""

from dataclasses import dataclass
from functools import cached_property

from tournaments.printing.documents.cells.page import Edge, Place, nearest
from tournaments.printing.documents.cells.writer import Writer
from tournaments.printing.layout.drawing import Drawing
from tournaments.printing.layout.figures import Figure
from tournaments.printing.layout.grid import Grid, Line, arrange, arrange_branch, arrange_half
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.paper_bracket.two_sided import has_two_sides
from tournaments.printing.layout.shapes import Box, Polyline
from tournaments.printing.layout.sheet import Align

ROUND = 3  # columns


def add_sideways(writer: Writer, figure: Figure) -> None:
    grid = arrange(writer.state, figure)
    _Wing(writer, grid, writer.page.rows + 1 - 2 * grid.headings[0].row).paint()


def rounds_across(material: Material, figure: Figure, *, is_two_sided: bool) -> int:
    """With the last winner's."""
    columns = [material.shape(branch).grid.columns for branch in figure]
    if is_two_sided and has_two_sides(material, figure[0]):
        columns[0] = 2 * columns[0] - 1
    return max(columns)


def add_two_sided(writer: Writer, figure: Figure) -> None:
    branch, *insets = figure
    page, state = writer.page, writer.state
    if not has_two_sides(writer.material, branch):
        add_sideways(writer, figure)
        return
    halves = [arrange_half(state, branch, side) for side in (0, 1)]
    heading_row, middle = page.rows, ROUND * halves[0].columns
    level = heading_row + 1 + max(3, *(nearest(2 * half.exits[0].row) for half in halves))
    for side, half in enumerate(halves):
        top = level - nearest(2 * half.exits[0].row)
        mirror = 2 * middle + ROUND if side else None
        _Wing(writer, half, top, mirror=mirror, heading_row=heading_row).paint()
    (champion,) = writer.material.shape(branch).grid.exits
    page.trace([(middle, level), (middle + ROUND, level)], Edge.LINE)
    for side, half in enumerate(halves):
        if writer.has_won(half.exits[0]):
            edge = middle + 2 * side
            page.trace([(edge, level), (edge + 1, level)], Edge.WON)
    writer.prize(Place(level - 1, middle + 1), champion)
    writer.number(Place(level, middle + 1), branch.root, "top")
    writer.heading(Place(heading_row, middle - ROUND, 3 * ROUND), halves[0].headings[-1])
    for inset in insets:
        grid = arrange_branch(state, inset)
        left = max(0, min(middle, len(page.widths) - ROUND * grid.columns))
        _Wing(writer, grid, page.rows + 2, left=left).paint()


@dataclass(frozen=True)
class _Wing:
    writer: Writer
    grid: Grid
    top: float  # the edge of a cell on which the grid's row 0 would lie
    left: int = 0
    mirror: int | None = None  # the edge from which its columns run leftwards
    heading_row: int | None = None  # in place of the headings' own

    @cached_property
    def drawing(self) -> Drawing:
        edges = [self.left + ROUND * column for column in range(self.grid.columns + 1)]
        return Drawing(self.grid, edges, self.top, 2, ROUND)

    def place(self, row: int, round: int, offset: int, columns: int = 1) -> Place:
        column = self.left + ROUND * round + offset
        if self.mirror is not None:
            column = self.mirror - column - columns
        return Place(row, column, columns)

    def trace(self, line: Polyline, edge: Edge) -> None:
        turned = line if self.mirror is None else [(self.mirror - x, y) for x, y in line]
        self.writer.page.trace(turned, edge)

    def row_over(self, row: float) -> int:
        return nearest(self.drawing.y(row)) - 1

    def paint(self) -> None:
        writer, drawing, grid = self.writer, self.drawing, self.grid
        # The two halves share the final's.
        for heading in grid.headings if self.heading_row is None else grid.headings[:-1]:
            row = self.row_over(heading.row) if self.heading_row is None else self.heading_row
            writer.heading(self.place(row, heading.column, 0, ROUND), heading)
        for fork in grid.forks:
            upper, lower = fork.lines
            self.trace([*drawing.run(upper), *reversed(drawing.run(lower))], Edge.LINE)
            writer.number(self.place(self.row_over(fork.row), fork.edge, 0), fork.match, "bottom")
            self._side(upper, "")
            self._side(lower, writer.note_of(fork))
        for line in grid.exits:
            if line.side is None:
                self._prize(line)
            else:
                self.trace(drawing.run(line), Edge.LINE)
                self._side(line, "")
        for line in grid.lines():
            self._way_of_the_winner(line)

    def _run(self, line: Line) -> Polyline:
        """The last winner's ends with their box."""
        start, (x, y) = self.drawing.run(line)
        return [start, (x - 1 if line.side is None else x, y)]

    def _prize(self, line: Line) -> None:
        self.trace(self._run(line), Edge.LINE)
        self.writer.prize(self.place(self.row_over(line.row), line.column, 1), line)

    def _way_of_the_winner(self, line: Line) -> None:
        if self.writer.has_won(line):
            self.trace(self._run(line), Edge.WON)
        for earlier in line.feeder.lines if line.feeder else ():
            if self.writer.has_won(earlier):
                self.trace([*self._run(earlier), *self._run(line)], Edge.WON)

    def _side(self, line: Line, note: str) -> None:
        writer, row, round = self.writer, self.row_over(line.row), line.name_column
        near: Align = "left" if self.mirror is None else "right"
        format = writer.name_format(line)._replace(align=near)
        writer.name(self.place(row, round, 1), line, format)
        writer.score(self.place(row, line.column, 2), line, "centre")
        if not line.feeder:
            writer.seed(self.place(row, round, 0), line)
            if writer.material.is_boxed:
                # Without the score, which stands on the line that leaves the box.
                self.trace(Box(self.left + ROUND * round, row, 2, 1).outline(), Edge.LINE)
        under = {round: writer.club_of(line)}
        under[line.column] = " · ".join(filter(None, [under.get(line.column), note]))
        for column, text in under.items():
            if text:
                small = writer.small._replace(align=near, level="top")
                writer.page.write(self.place(row + 1, column, 1), text, small)
