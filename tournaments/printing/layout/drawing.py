"""A grid at a size: which lines to draw, on screen or on paper."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from tournaments.printing.layout.grid import Fork, Grid, Line
from tournaments.printing.layout.shapes import Point, Polyline


@dataclass(frozen=True)
class Drawing:
    """The rounds run along x. A style that runs another way turns the points afterwards."""

    grid: Grid
    edges: Sequence[float]  # the x of each column's left edge, and of the last one's right
    top: float
    row_height: float
    lead: float  # the length of a name's own line, up to the end of the name's column
    is_one_column: bool = False  # even for those who drop in from another tree

    def y(self, row: float) -> float:
        return self.top + row * self.row_height

    def centre(self, fork: Fork) -> Point:
        return self.edges[fork.edge], self.y(fork.row)

    def name_edge(self, line: Line) -> float:
        """The right edge of the column in which this line's name stands."""
        return self.edges[1 if self.is_one_column else line.name_column + 1]

    def plain_lines(self) -> Iterator[Polyline]:
        for fork in self.grid.forks:
            upper, lower = fork.lines
            yield [*self.run(upper), *reversed(self.run(lower))]
        yield from map(self.run, self.grid.exits)

    def won_lines(self, running: Container[str] | None = None) -> Iterator[Polyline]:
        """Each winner's way from their own line, through the match, along the next.

        Given the keys of some matches, it is the winners of those alone.
        """
        for line in self.grid.lines():
            if line.feeder and running is not None and line.feeder.match.key not in running:
                continue
            if line.feeder and isinstance(line.holder, int):
                for earlier in line.feeder.lines:
                    if earlier.holder == line.holder:
                        yield [*self.run(earlier), *self.run(line)]

    def run(self, line: Line) -> list[Point]:
        """A line from where it starts to where its match joins it."""
        start = self.edges[line.feeder.edge] if line.feeder else self.name_edge(line) - self.lead
        y = self.y(line.row)
        return [(start, y), (self.edges[line.column + 1], y)]
