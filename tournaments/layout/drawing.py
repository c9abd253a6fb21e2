"""A grid at a size: where each name goes and which lines to draw, on screen or on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tournaments.layout.grid import Fork, Grid, Heading, Line
from tournaments.layout.shapes import Box, Point, Polyline


@dataclass(frozen=True)
class Drawing:
    grid: Grid
    edges: Sequence[float]  # the x of each column's left edge, and of the last one's right
    top: float
    row_height: float
    gutter: float  # kept clear on both sides of an edge, for the match's number

    def x(self, edge: float) -> float:
        whole = int(edge)
        if whole == edge:
            return self.edges[whole]
        return self.edges[whole] + (edge - whole) * (self.edges[whole + 1] - self.edges[whole])

    def y(self, row: float) -> float:
        return self.top + row * self.row_height

    def box_above(self, column: float, row: float, rows: float = 1) -> Box:
        left = self.x(column) + (self.gutter if column > 0 else 0)
        right = self.x(column + 1) - (self.gutter if column + 1 < self.grid.columns else 0)
        return Box(left, self.y(row - rows), right - left, rows * self.row_height)

    def name_box(self, line: Line | Heading, rows: float = 1) -> Box:
        return self.box_above(line.column, line.row, rows)

    def bye_box(self, line: Line) -> Box:
        return self.box_above(self.grid.columns - 1 if line.mirrored else 0, line.row)

    def centre(self, fork: Fork) -> Point:
        return self.x(fork.edge), self.y(fork.row)

    def plain_lines(self) -> Iterator[Polyline]:
        for fork in self.grid.forks:
            upper, lower = fork.lines
            yield [*self._run(upper), *reversed(self._run(lower))]
        yield from map(self._run, self.grid.exits)

    def won_lines(self) -> Iterator[Polyline]:
        """Each winner's way from their own line, through the match, along the next."""
        for line in self.grid.lines():
            if line.feeder and isinstance(line.holder, int):
                for earlier in line.feeder.lines:
                    if earlier.holder == line.holder:
                        way = [*self._run(earlier), self.centre(line.feeder)]
                        is_joined = line.row == line.feeder.row
                        yield from [way + self._run(line)] if is_joined else [way, self._run(line)]

    def bye_lines(self) -> Iterator[Polyline]:
        for line in self.grid.lines():
            if line.is_bye:
                yield [
                    (self.edges[-1 if line.mirrored else 0], self.y(line.row)),
                    self._run(line)[0],
                ]

    def _run(self, line: Line) -> list[Point]:
        """A line from where it starts to where its match joins it."""
        box, y = self.name_box(line), self.y(line.row)
        start = box.right if line.mirrored else box.x
        if line.feeder and line.feeder.row == line.row:
            start = self.x(line.feeder.edge)
        if line.side is None:
            return [(start, y), (box.right, y)]
        return [(start, y), (self.x(line.column + (not line.mirrored)), y)]
