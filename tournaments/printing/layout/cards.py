"""A grid as cards: each match is a box of two rows, in whatever unit the caller works in.

A column is a gutter and then a card. The lines from earlier matches meet in the gutter, at the
match's number. Nothing is drawn for a bye, so its holder appears where they first play.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from tournaments.printing.layout.grid import Fork, Grid, Line
from tournaments.printing.layout.shapes import Box, Point, Polyline


@dataclass(frozen=True)
class Cards:
    grid: Grid
    edges: Sequence[float]  # the x of each column's left edge, and of the last one's right
    top: float  # grid row 1 fills the `row_height` below this
    row_height: float
    side_height: float  # half a card, and less than `row_height`
    gutter: float

    def y(self, row: float) -> float:
        return self.top + (row - 0.5) * self.row_height

    def card(self, fork: Fork) -> Box:
        return self._box(fork.edge - 1, fork.row, 2 * self.side_height)

    def side(self, fork: Fork, side: int) -> Box:
        card = self.card(fork)
        return Box(card.x, card.y + side * self.side_height, card.width, self.side_height)

    def exit(self, line: Line) -> Box:
        """The single row for whoever wins the last match."""
        return self._box(line.column, line.row, self.side_height)

    def number(self, fork: Fork) -> Point:
        return self.edges[fork.edge - 1] + self.gutter / 2, self.y(fork.row)

    def plain_lines(self) -> Iterator[Polyline]:
        for fork in self.grid.forks:
            x, y = self.number(fork)
            yield [(x, y), (x + self.gutter / 2, y)]
        for _, connector in self._connectors():
            yield connector

    def won_lines(self, running: Container[str]) -> Iterator[Polyline]:
        """The lines that leave the matches with these keys."""
        return (line for feeder, line in self._connectors() if feeder.match.key in running)

    def _connectors(self) -> Iterator[tuple[Fork, Polyline]]:
        ends = [(line, fork.row) for fork in self.grid.forks for line in fork.lines]
        for line, row in ends + [(line, line.row) for line in self.grid.exits]:
            if line.feeder:
                start = self.edges[line.feeder.edge], self.y(line.feeder.row)
                turn, y = self.edges[line.column] + self.gutter / 2, self.y(row)
                elbow = [(turn, start[1]), (turn, y)] if row != line.feeder.row else []
                yield line.feeder, [start, *elbow, (turn + self.gutter / 2, y)]

    def _box(self, column: int, row: float, height: float) -> Box:
        left = self.edges[column] + self.gutter
        return Box(left, self.y(row) - height / 2, self.edges[column + 1] - left, height)
