"""The bracket that runs from left to right or, to face another sheet, from right to left."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.printing.layout.figures import Branch
from tournaments.printing.layout.paper_bracket.captions import Prize, write_headings
from tournaments.printing.layout.paper_bracket.material import Material, Shape, Sizes
from tournaments.printing.layout.paper_bracket.picture import Fitter, best
from tournaments.printing.layout.paper_bracket.plates import plates_within
from tournaments.printing.layout.paper_bracket.widths import Widths, row_height
from tournaments.printing.layout.paper_bracket.wing import Wing
from tournaments.printing.layout.paper_bracket.winners import winners_height, write_winners
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet
from tournaments.printing.layout.typeface import line_height

_FOLDED = 0.78  # what a winner's box between the finalists leaves of a picture's merit
_NO_PRIZE = 0.5  # likewise, for a single match in a corner that has no room for that box


def fit(
    material: Material, branch: Branch, box: Box, largest: float, *, is_mirrored: bool = False
) -> "Sideways | None":
    shape = material.shape(branch)
    rounds = shape.grid.columns - 2
    is_one_match_aside = branch.is_inset and not rounds and not shape.note

    def pictures_at(sizes: Sizes) -> Iterator[Sideways]:
        height = box.height - head_height(shape, sizes)
        if height < Prize.height_of(sizes, lines=1):
            return
        for plates in plates_within(material, [shape], sizes, height / shape.grid.rows):
            pitch = row_height(plates, height / shape.grid.rows)
            for widths in Widths.choices(material, plates, [shape], rounds, pitch, box.width):
                narrowest = Prize(
                    material, branch, plates.names, sizes, widths.prize_lines
                ).least_width
                if widths.total + widths.gutter > box.width:
                    continue
                if is_one_match_aside:
                    alone = replace(widths, worth=_NO_PRIZE)
                    yield Sideways(material, branch, box, alone, None, is_mirrored)
                prize = Prize.within(material, branch, plates.names, sizes, narrowest)
                if not prize or prize.height > height:
                    continue
                if widths.total + _approach(widths) + narrowest <= box.width:
                    yield Sideways(material, branch, box, widths, prize, is_mirrored)
                    break  # the narrower ones are worth less
                folded = _around_the_prize(shape, widths, prize, pitch)
                if folded and folded.total + folded.gutter <= box.width:
                    yield Sideways(material, branch, box, folded, prize, is_mirrored, True)

    return best(largest, pictures_at)


def head_height(shape: Shape, sizes: Sizes) -> float:
    """The band of headings, and room for the score over a first line that is boxed."""
    return shape.band(sizes) + 1.5


def _around_the_prize(shape: Shape, widths: Widths, prize: Prize, pitch: float) -> Widths | None:
    """With the winner's box between the two finalists, if they stand far enough apart."""
    final, sizes = shape.grid.forks[-1], prize.sizes
    needed = prize.height / 2 + line_height(sizes.note) + winners_height(sizes) + 2 * sizes.gap
    if not widths.rounds or (final.lines[1].row - final.row) * pitch < needed:
        return None
    last = max(widths.rounds[-1], widths.gutter + prize.least_width + _approach(widths))
    return replace(widths, rounds=(*widths.rounds[:-1], last), worth=_FOLDED * widths.worth)


def _approach(widths: Widths) -> float:
    """From the last match to the winner's box."""
    return widths.gutter + 2 * widths.plates.sizes.gap


@dataclass(frozen=True)
class Sideways:
    material: Material
    branch: Branch
    box: Box
    widths: Widths  # the least that will do
    least_prize: Prize | None
    is_mirrored: bool
    is_folded: bool = False  # the winner's box stands inside the last match, and takes no column

    @property
    def sizes(self) -> Sizes:
        return self.widths.plates.sizes

    @property
    def merit(self) -> float:
        return self.widths.merit

    @property
    def fit_inset(self) -> Fitter:
        return fit

    @cached_property
    def _beyond(self) -> float:
        """The width after the last match, with its share of what the clubs can spare."""
        if self.is_folded or not self.least_prize:
            return self.widths.gutter
        least = self.least_prize.least_width + _approach(self.widths)
        spare = self.box.width - self.widths.total - least
        is_short = self.widths.plates.is_short_of_room or self.widths.shortens_winners
        return least + (0 if is_short else spare / (len(self.widths.rounds) + 2))

    @cached_property
    def wing(self) -> Wing:
        shape, box = self.material.shape(self.branch), self.box
        widths = self.widths.widened(box.width - self.widths.total - self._beyond)
        room = box.inset(top=head_height(shape, self.sizes))
        pitch = row_height(widths.plates, room.height / shape.grid.rows)
        top = room.y + (room.height - pitch * shape.grid.rows) / 3
        approach = -_approach(widths) if self.is_folded else _approach(widths)
        beyond = approach if self.least_prize else 0
        return Wing(self.material, shape, widths, box, top, pitch, self.is_mirrored, beyond)

    @cached_property
    def prize(self) -> tuple[Prize, Box] | None:
        if not self.least_prize:
            return None
        wing, edges = self.wing, self.wing.drawing.edges
        left, right = edges[-1], self.box.right
        if self.is_folded:
            left, right = edges[-3] + wing.widths.gutter, edges[-1]
        names = self.least_prize.names
        prize = Prize.within(self.material, self.branch, names, self.sizes, right - left)
        assert prize
        (exit,) = wing.shape.grid.exits
        highest = self.box.y + head_height(wing.shape, self.sizes)
        top = wing.drawing.y(exit.row) - prize.height / 2
        top = max(highest, min(top, self.box.bottom - prize.height))
        return prize, wing.area(left, right, top, top + prize.height)

    def taken(self) -> Iterator[Box]:
        if self.prize:
            yield self.prize[1]
        yield from self.wing.taken()

    def paint(self, sheet: Sheet) -> None:
        wing = self.wing
        write_headings(sheet, wing.headings(wing.shape.grid.columns), self.sizes)
        wing.paint(sheet)
        if not self.prize:
            return
        prize, box = self.prize
        *earlier, last = wing.shape.grid.forks
        for fork in earlier:
            wing.write_note(sheet, fork)
        under_the_box = box.height / 2 + line_height(self.sizes.note)
        wing.write_note(sheet, last, under_the_box if self.is_folded else 0)
        write_winners(sheet, wing, box)
        prize.paint(sheet, box)
