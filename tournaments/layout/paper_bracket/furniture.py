"""What every style draws alike: match numbers, and the box that the last winner reaches."""

from dataclasses import dataclass
from functools import cached_property

from tournaments.engine.matches import Match
from tournaments.layout.figures import Branch
from tournaments.layout.paper_bracket.material import Material, Sizes
from tournaments.layout.paper_bracket.names import MOST_LINES, Names
from tournaments.layout.shapes import Box, Point
from tournaments.layout.sheet import Pen, Sheet, Tone
from tournaments.layout.typeface import Fit, line_height

_LARGER = 1.25  # than the other names, if there is room


def badge_width(number: float, sizes: Sizes) -> float:
    """`number` is the length of its digits, for type of one point."""
    return max(sizes.badge_height, number * sizes.number + 0.45 * line_height(sizes.number))


def draw_number(sheet: Sheet, match: Match, centre: Point, sizes: Sizes) -> None:
    number, height = str(match.number), sizes.badge_height
    width = badge_width(sheet.face.width(number, 1), sizes)
    badge = Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
    sheet.badges.append(badge)
    sheet.put(Fit((number,), sizes.number), badge, Tone.INK, "centre")


@dataclass(frozen=True)
class Prize:
    """A box with room for any entrant's name, under a caption such as "Champion"."""

    material: Material
    branch: Branch
    names: Names
    sizes: Sizes
    lines: int

    @classmethod
    def within(
        cls, material: Material, branch: Branch, names: Names, sizes: Sizes, width: float
    ) -> "Prize | None":
        prizes = (cls(material, branch, names, sizes, n) for n in range(1, MOST_LINES + 1))
        return next((prize for prize in prizes if prize.least_width <= width + 0.001), None)

    @cached_property
    def least_width(self) -> float:
        caption = self.material.face.width(self.material.shape(self.branch).caption, 1)
        name = self.names.longest(self.lines) * self.sizes.name
        return max(name, caption * self.sizes.heading) + 3 * self.sizes.gap

    def width_within(self, most: float) -> float:
        return min(most, max(_LARGER * self.least_width, 3 * self.sizes.name))

    @property
    def height(self) -> float:
        name = self.lines * line_height(self.sizes.name)
        note = 2 * line_height(self.sizes.note) if self.material.shape(self.branch).note else 0
        return self._caption_height + name + 3 * self.sizes.gap + note

    @property
    def _caption_height(self) -> float:
        return 1.35 * line_height(self.sizes.heading)

    def paint(self, sheet: Sheet, box: Box) -> None:
        sizes, state = self.sizes, self.material.state
        shape = self.material.shape(self.branch)
        band = Box(box.x, box.y, box.width, self._caption_height)
        sheet.stroke(Pen.TINT, band.outline())
        winner = self.branch.root.winner
        sheet.stroke(Pen.WON if isinstance(winner, int) else Pen.LINE, box.outline())
        sheet.put(Fit((shape.caption,), sizes.heading), band, Tone.WON, "centre")
        room = box.inset(
            1.5 * sizes.gap, band.height + 0.5 * sizes.gap, 1.5 * sizes.gap, 0.7 * sizes.gap
        )
        if shape.note:
            foot = room.inset(top=room.height - 2 * line_height(sizes.note) - 0.01)
            sheet.write(shape.note, foot, sizes.note, Tone.QUIET, "centre", drop=1, floor=5)
            room = room.inset(bottom=foot.height)
        if isinstance(winner, int):
            name = state.shown[winner].name
            larger = self.names.fit(name, room.width, room.height, _LARGER * sizes.name)
            fit = larger or self.names.fit(name, room.width, room.height, sizes.name)
            assert fit
            sheet.put(fit, room, Tone.WON, "centre")
