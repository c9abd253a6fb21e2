"""A bracket with its two halves facing, and the champion's line rising from the final."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.printing.layout.figures import Branch
from tournaments.printing.layout.paper_bracket import sideways
from tournaments.printing.layout.paper_bracket.captions import Prize, draw_number, write_headings
from tournaments.printing.layout.paper_bracket.material import Material, Shape, Sizes
from tournaments.printing.layout.paper_bracket.picture import Fitter, Picture, best
from tournaments.printing.layout.paper_bracket.plates import Plates, plates_within
from tournaments.printing.layout.paper_bracket.widths import Widths, row_height
from tournaments.printing.layout.paper_bracket.wing import Wing
from tournaments.printing.layout.paper_bracket.winners import winners_height, write_winners
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen, Sheet, Tone
from tournaments.printing.layout.typeface import Fit

_MOST_LOPSIDED = 3  # the names in one half, over those in the other


def has_two_sides(material: Material, branch: Branch) -> bool:
    """A losers' bracket has not, nor has a tree with nearly everyone in one half."""
    lines = material.shape(branch).grid.lines()
    if not all(line.feeder or line.is_first_appearance for line in lines):
        return False
    smaller, larger = sorted(material.shape(branch, half).grid.rows for half in (0, 1))
    return larger <= _MOST_LOPSIDED * smaller


def fit(material: Material, branch: Branch, box: Box, largest: float) -> Picture | None:
    if not has_two_sides(material, branch):
        return sideways.fit(material, branch, box, largest)
    shapes = [material.shape(branch, half) for half in (0, 1)]
    over, under = rows_about_the_final(shapes)

    def pictures_at(sizes: Sizes) -> Iterator[TwoSided]:
        height = box.height - sideways.head_height(shapes[0], sizes)
        for plates in plates_within(material, shapes, sizes, height / (over + under)):
            pitch, rounds = row_height(plates, height / (over + under)), shapes[0].grid.columns - 1
            for widths in Widths.choices(material, plates, shapes, rounds, pitch, box.width / 2):
                prize = Prize(material, branch, plates.names, sizes, widths.prize_lines)
                widths = _with_room_for(prize, widths)
                least_pitch = plates.thickness + sizes.air
                needed = _crown_height(prize, plates) + under * least_pitch
                if 2 * widths.total <= box.width and needed <= height:
                    yield TwoSided(material, branch, box, widths, prize)
                    break  # the narrower ones are worth less

    return best(largest, pictures_at)


def rows_about_the_final(shapes: list[Shape]) -> tuple[float, float]:
    """How far the halves reach over and under the final, once they meet level."""
    over = [shape.grid.exits[0].row - 0.5 for shape in shapes]
    under = [shape.grid.rows - rows for shape, rows in zip(shapes, over, strict=True)]
    return max(over), max(under)


def _with_room_for(prize: Prize, widths: Widths) -> Widths:
    """The champion's box stands between the two semi-finals."""
    needed = prize.least_width / 2 + widths.gutter
    if not widths.rounds:
        return replace(widths, stub=max(widths.stub, needed - widths.plates.length))
    return replace(widths, rounds=(*widths.rounds[:-1], max(widths.rounds[-1], needed)))


def _rise(plates: Plates) -> float:
    """From the final to the champion's box, past the finalists' names."""
    return max(plates.thickness, winners_height(plates.sizes)) + 2 * plates.sizes.gap


def _crown_height(prize: Prize, plates: Plates) -> float:
    return prize.height + _rise(plates)


@dataclass(frozen=True)
class TwoSided:
    material: Material
    branch: Branch
    box: Box
    widths: Widths  # the least that will do
    least_prize: Prize

    @property
    def sizes(self) -> Sizes:
        return self.widths.plates.sizes

    @property
    def merit(self) -> float:
        return self.widths.merit

    @property
    def fit_inset(self) -> Fitter:
        return sideways.fit

    @cached_property
    def wings(self) -> list[Wing]:
        shapes = [self.material.shape(self.branch, half) for half in (0, 1)]
        widths = self.widths.widened(self.box.width / 2 - self.widths.total)
        room = self.box.inset(top=sideways.head_height(shapes[0], self.sizes))
        over, under = rows_about_the_final(shapes)
        crown = _crown_height(self.least_prize, widths.plates)
        most = min(room.height / (over + under), (room.height - crown) / under)
        pitch = row_height(widths.plates, most)
        above = max(over * pitch, crown)
        level = room.y + above + (room.height - above - under * pitch) / 3
        wings = []
        for half, shape in enumerate(shapes):
            top = level - (shape.grid.exits[0].row - 0.5) * pitch
            wings.append(Wing(self.material, shape, widths, self.box, top, pitch, bool(half)))
        return wings

    @cached_property
    def final(self) -> tuple[float, float]:
        left = self.wings[0]
        return self.box.x + self.box.width / 2, left.drawing.y(left.shape.grid.exits[0].row)

    @cached_property
    def prize(self) -> tuple[Prize, Box]:
        widths, least = self.wings[0].widths, self.least_prize
        half = widths.rounds[-1] if widths.rounds else self.box.width / 2
        most = 2 * (half - widths.gutter)
        prize = Prize.within(self.material, self.branch, least.names, self.sizes, most)
        assert prize
        (x, y), width = self.final, prize.width_within(max(prize.least_width, 0.85 * most))
        top = y - _rise(widths.plates) - prize.height
        return prize, Box(x - width / 2, top, width, prize.height)

    def taken(self) -> Iterator[Box]:
        yield self.prize[1]
        for wing in self.wings:
            yield from wing.taken()

    def paint(self, sheet: Sheet) -> None:
        final, (prize, box) = self.branch.root, self.prize
        left, band = self.wings[0], self.wings[0].band
        earlier = [h for wing in self.wings for h in wing.headings(wing.shape.grid.columns - 1)]
        start = left.drawing.edges[left.last_edge - 1] + self.sizes.gap / 2
        middle = replace(band, x=start, width=2 * (self.final[0] - start))
        write_headings(
            sheet, [*earlier, (self.material.say(final.round.heading), middle)], self.sizes
        )
        rising = [self.final, (self.final[0], box.bottom)]
        sheet.stroke(Pen.LINE, rising)
        for wing in self.wings:
            wing.paint(sheet)
            for fork in wing.shape.grid.forks:
                wing.write_note(sheet, fork)
            write_winners(sheet, wing, box)
            (line,) = wing.shape.grid.exits
            if self.material.is_running(line):
                sheet.stroke(Pen.WON, [*wing.turned(wing.drawing.run(line)), *rising])
        draw_number(sheet, final, self.final, self.sizes)
        if note := self.material.note(self.material.shape(self.branch).grid.forks[-1]):
            under = Box(self.final[0], self.final[1] + 0.7 * self.sizes.badge_height, 0, 0)
            sheet.put(Fit((note,), self.sizes.note), under, Tone.QUIET, "centre", drop=0)
        prize.paint(sheet, box)
