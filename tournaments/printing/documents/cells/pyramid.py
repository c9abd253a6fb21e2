"""Names in boxes along the foot, two columns each, and two rows for every round above them.

The first column holds the rounds' names.
"""

from math import ceil

from tournaments.printing.documents.cells.page import PADDING, Edge, Format, Picture, Place, nearest
from tournaments.printing.documents.cells.writer import Writer, badge_room
from tournaments.printing.layout.drawing import Drawing
from tournaments.printing.layout.figures import Branch, Figure
from tournaments.printing.layout.grid import Line
from tournaments.printing.layout.shapes import Box, Polyline
from tournaments.printing.layout.typeface import MM_PER_POINT
from tournaments.printing.layout.upright import stands_upright

LONGEST_DOWNWARD = 70  # millimetres. A longer name takes several lines
_STACKED = 1.4  # ems from one syllable to the next, where a spreadsheet stacks them


def add_pyramids(writer: Writer, figure: Figure, *, runs_down: bool) -> None:
    for branch in figure:
        _Pyramid(writer, branch, runs_down=runs_down).paint()


def is_stacked(text: str) -> bool:
    """A spreadsheet stacks every letter alike, and in one line only."""
    return stands_upright(text) and len(text) <= 12


class _Pyramid:
    def __init__(self, writer: Writer, branch: Branch, *, runs_down: bool) -> None:
        self.writer, self.page, self.runs_down = writer, writer.page, runs_down
        self.grid = grid = writer.material.shape(branch).grid
        edges = [2 * column for column in range(grid.columns)]
        spare = (len(self.page.widths) - 1) // 2 - nearest(grid.rows)
        # Its x counts rows up from the boxes, and its y is a column's edge.
        self.drawing = Drawing(grid, [*edges, edges[-1] + 1], spare, 2, 2, is_one_column=True)
        self.foot = self.page.rows + 4 + edges[-1]

    def trace(self, line: Polyline, edge: Edge) -> None:
        self.page.trace([(y, self.foot - x) for x, y in line], edge)

    def column(self, row: float) -> int:
        return nearest(self.drawing.y(row))

    def paint(self) -> None:
        writer, drawing, grid = self.writer, self.drawing, self.grid
        for path in drawing.plain_lines():
            self.trace(path, Edge.LINE)
        for heading in grid.headings:
            writer.heading(Place(self.foot - 2 * heading.column - 2, 0), heading)
        for line in grid.lines():
            for earlier in line.feeder.lines if line.feeder else ():
                if writer.has_won(earlier):
                    self.trace([*drawing.run(earlier), *drawing.run(line)], Edge.WON)
        for fork in grid.forks:
            under = self.foot - 2 * fork.edge
            upper, lower = fork.lines
            writer.number(Place(under, self.column(fork.row) - 1, 2), fork.match, "top")
            writer.score(Place(under, self.column(upper.row) - 1), upper, "right")
            writer.score(Place(under, self.column(lower.row)), lower, "left")
        self._boxes([line for line in grid.lines() if not line.feeder])
        self._prize(grid.exits[0])

    def _prize(self, line: Line) -> None:
        writer, widths = self.writer, self.page.widths
        needed = max(35, self.page.face.width(writer.name_of(line), writer.size) + 2 * PADDING)
        middle = self.column(line.row)
        half = min(ceil(min(needed, 90) / widths[1] / 2), (len(widths) - 1) // 2)
        left = max(1, min(middle - half, len(widths) - 2 * half))
        row = self.foot - nearest(self.drawing.edges[-1]) - 1
        writer.prize(Place(row, left, 2 * half), line)

    def _boxes(self, lines: list[Line]) -> None:
        writer, page, row = self.writer, self.page, self.foot
        places = [(line, Place(0, self.column(line.row) - 1, 2)) for line in lines]
        page.tight_rows.add(row)
        page.make_room(row, 1.5)
        if any(map(writer.badge_of, lines)):
            room = badge_room(writer.size)
            page.make_room(row, room.height + 2.5)
            for line, place in places:
                if badge := writer.badge_of(line):
                    width = badge.within(room).width
                    x = page.x(place.column + 1) - width / 2
                    page.pictures.append(Picture(badge, row, x, width))
        row += 1
        for line, place in places:
            self._write(place._replace(row=row), writer.name_of(line), writer.name_format(line))
        page.make_room(row, 20 if self.runs_down else 12)
        if any(map(writer.club_of, lines)):
            row += 1
            for line, place in places:
                self._write(place._replace(row=row), writer.club_of(line), writer.small)
        if any(map(writer.material.mark, lines)):
            row += 1
            for line, place in places:
                writer.seed(place._replace(row=row), line)
        for _, place in places:
            page.trace(Box(place.column, self.foot, 2, row + 1 - self.foot).outline(), Edge.LINE)

    def _write(self, place: Place, text: str, format: Format) -> None:
        page, format = self.page, format._replace(align="centre")
        if not self.runs_down:
            page.write(place, text, format)
        elif is_stacked(text):
            page.write(place, text, format._replace(runs="upright", level="top", wraps=False))
            page.make_room(place.row, len(text) * _STACKED * format.size * MM_PER_POINT + PADDING)
        else:
            page.write(place, text, format._replace(runs="lying", level="top"))
            length = min(LONGEST_DOWNWARD, page.face.width(text, format.size))
            page.make_room(place.row, length + 2 * PADDING)
