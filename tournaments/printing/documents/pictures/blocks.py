"""Brackets and tables as blocks that stand in columns, and are scaled together to fill a box.

A block is measured in ems of its names' type, so it fits any box at some size.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, pairwise
from typing import Protocol

from tournaments.printing.documents.pictures.composing import Placed
from tournaments.printing.layout.booklet import Paint
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet

_GAP = 1.4
_TALLEST = 1.6  # times its own height, to which a spread is stretched

_LOOSER = 1.08  # than it needs, where height is free


class Block(Protocol):
    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    def paint(self, sheet: Sheet, box: Box, em: float) -> None:
        """The box is at least its own size."""


@dataclass(frozen=True)
class Spread:
    """One way to set out a subject."""

    columns: Sequence[Sequence[Block]]
    worth: float = 1  # against others whose type is as large
    banner: Block | None = None  # over all the columns
    widest: float = 1.7  # times its own width, to which it is stretched

    @cached_property
    def _widths(self) -> list[float]:
        return [max(block.width for block in column) for column in self.columns]

    @cached_property
    def width(self) -> float:
        columns = sum(self._widths) + _GAP * (len(self.columns) - 1)
        return max(columns, self.banner.width if self.banner else 0)

    @cached_property
    def height(self) -> float:
        return self._top + max(map(_height, self.columns))

    @property
    def _top(self) -> float:
        return self.banner.height + _GAP if self.banner else 0

    def width_filled(self, box: Box, em: float) -> float:
        return self._stretched(box, em).width / box.width

    def paint(self, sheet: Sheet, box: Box, em: float) -> None:
        box, gap = self._stretched(box, em), _GAP * em
        sheet.pen_scale = max(em / 4, 0.8)
        wider = (box.width - gap * (len(self.columns) - 1)) / sum(self._widths)
        taller = box.height / self.height
        if self.banner:
            self.banner.paint(sheet, Box(box.x, box.y, box.width, self.banner.height * taller), em)
        x = box.x
        for column, width in zip(self.columns, self._widths, strict=True):
            y = box.y + self._top * taller
            for block in column:
                block.paint(sheet, Box(x, y, width * wider, block.height * taller), em)
                y += (block.height + _GAP) * taller
            x += width * wider + gap

    def _stretched(self, box: Box, em: float) -> Box:
        """In the middle of the box."""
        across = max(0, box.width - self.widest * self.width * em) / 2
        down = max(0, box.height - _TALLEST * self.height * em) / 2
        return box.inset(across, down, across, down)


@dataclass(frozen=True)
class Spreads:
    """A subject that takes whichever of its ways suits a box."""

    ways: Sequence[Spread]

    def in_box(self, box: Box, largest: float) -> Placed:
        spread, em = self._best(box, largest)

        def shortened() -> tuple[float, Paint]:
            height = _LOOSER * spread.height * em
            return height, partial(spread.paint, box=replace(box, height=height), em=em)

        return Placed(em, partial(spread.paint, box=box, em=em), shortened)

    def _best(self, box: Box, largest: float) -> tuple[Spread, float]:
        def merit(spread: Spread, em: float) -> float:
            filled = spread.width_filled(box, em)
            return float(spread.worth * em * filled**0.4)

        sized = [
            (way, min(largest, box.width / way.width, box.height / way.height)) for way in self.ways
        ]
        return max(sized, key=lambda way: merit(*way))


def in_columns(blocks: Sequence[Block], count: int) -> list[Sequence[Block]]:
    """In their order, in at most so many columns, of which the tallest is as short as can be."""

    def starts_within(height: float) -> list[int]:
        starts, top = [0], 0.0
        for index, bottom in enumerate(bottoms):
            if bottom - top > height and index > starts[-1]:
                starts.append(index)
                top = bottoms[index - 1]
        return starts

    bottoms = list(accumulate(block.height + _GAP for block in blocks))
    short, enough = 0.0, bottoms[-1]
    while enough - short > 0.01:
        middle = (short + enough) / 2
        short, enough = (short, middle) if len(starts_within(middle)) <= count else (middle, enough)
    return [blocks[first:end] for first, end in pairwise([*starts_within(enough), len(blocks)])]


def _height(column: Sequence[Block]) -> float:
    return sum(block.height for block in column) + _GAP * (len(column) - 1)
