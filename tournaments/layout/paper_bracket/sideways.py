"""The bracket that runs from left to right or, to face another sheet, from right to left."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tournaments.layout.figures import Branch
from tournaments.layout.paper_bracket.furniture import Prize
from tournaments.layout.paper_bracket.material import Material, Sizes
from tournaments.layout.paper_bracket.picture import best
from tournaments.layout.paper_bracket.plates import plates_within
from tournaments.layout.paper_bracket.widths import Widths, row_height
from tournaments.layout.paper_bracket.wing import Wing
from tournaments.layout.paper_bracket.winners import write_winners
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Pen, Sheet


def fit(
    material: Material, branch: Branch, box: Box, largest: float, *, is_mirrored: bool = False
) -> "Sideways | None":
    shape = material.shape(branch)

    def pictures_at(sizes: Sizes) -> Iterator[Sideways]:
        height = box.height - head_height(sizes)
        for plates in plates_within(material, [shape], sizes, height / shape.grid.rows):
            for widths in Widths.choices(material, plates, [shape], shape.grid.columns - 2):
                narrowest = Prize(
                    material, branch, plates.names, sizes, widths.prize_lines
                ).least_width
                if widths.total + _approach(widths) + narrowest > box.width:
                    continue
                prize = Prize.within(material, branch, plates.names, sizes, narrowest)
                if prize and prize.height <= height:
                    yield Sideways(material, branch, box, widths, prize, is_mirrored)

    return best(largest, pictures_at)


def head_height(sizes: Sizes) -> float:
    """The band of headings, and room for the score over a first line that is boxed."""
    return sizes.band + 1.5


def _approach(widths: Widths) -> float:
    """From the last match to the winner's box."""
    return widths.gutter + 2 * widths.plates.sizes.gap


@dataclass(frozen=True)
class Sideways:
    material: Material
    branch: Branch
    box: Box
    widths: Widths  # the least that will do
    least_prize: Prize
    is_mirrored: bool

    @property
    def sizes(self) -> Sizes:
        return self.widths.plates.sizes

    @property
    def merit(self) -> float:
        return self.widths.merit

    @cached_property
    def prize_width(self) -> float:
        """With its share of the spare room, unless the clubs need that."""
        least, beyond = self.least_prize.least_width, _approach(self.widths)
        spare = self.box.width - self.widths.total - beyond - least
        share = 0 if self.widths.plates.is_short_of_room else spare / (len(self.widths.rounds) + 2)
        return least + share

    @cached_property
    def wing(self) -> Wing:
        shape, box, beyond = self.material.shape(self.branch), self.box, _approach(self.widths)
        widths = self.widths.widened(box.width - self.widths.total - beyond - self.prize_width)
        room = box.inset(top=head_height(self.sizes))
        pitch = row_height(widths.plates, room.height / shape.grid.rows)
        top = room.y + (room.height - pitch * shape.grid.rows) / 3
        return Wing(self.material, shape, widths, box, top, pitch, self.is_mirrored, beyond)

    @cached_property
    def prize(self) -> tuple[Prize, Box]:
        least, wing = self.least_prize, self.wing
        prize = Prize.within(self.material, self.branch, least.names, self.sizes, self.prize_width)
        assert prize
        (exit,) = wing.shape.grid.exits
        highest = self.box.y + head_height(self.sizes)
        top = wing.drawing.y(exit.row) - prize.height / 2
        top = max(highest, min(top, self.box.bottom - prize.height))
        left = self.box.right - self.prize_width
        return prize, wing.area(left, self.box.right, top, top + prize.height)

    def taken(self) -> Iterator[Box]:
        yield self.prize[1]
        yield from self.wing.taken()

    def paint(self, sheet: Sheet) -> None:
        sheet.stroke(Pen.SHADE, self.wing.band.outline())
        self.wing.write_headings(sheet, self.wing.shape.grid.columns)
        self.wing.paint(sheet)
        write_winners(sheet, self.wing)
        prize, box = self.prize
        prize.paint(sheet, box)
