"""What every style draws alike: match numbers, headings, and the last winner's box."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.core.matches import Match
from tournaments.printing.layout.figures import Branch
from tournaments.printing.layout.name_plate import show_badge
from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.paper_bracket.material import PEN_ROOM, Material, Sizes
from tournaments.printing.layout.paper_bracket.names import MOST_LINES, Names
from tournaments.printing.layout.shapes import Box, Point
from tournaments.printing.layout.sheet import Pen, Sheet, Tone
from tournaments.printing.layout.typeface import Fit, line_height

_LARGER = 1.25  # than the other names, if there is room
_ROUNDEST = 1  # ems of a champion's corners, so that they keep clear of the name


def badge_width(number: float, sizes: Sizes) -> float:
    """`number` is the length of its digits, for type of one point."""
    return max(sizes.badge_height, number * sizes.number + 0.45 * line_height(sizes.number))


def draw_number(sheet: Sheet, match: Match, centre: Point, sizes: Sizes) -> None:
    number, height = str(match.number), sizes.badge_height
    width = badge_width(sheet.face.width(number, 1), sizes)
    badge = Box(centre[0] - width / 2, centre[1] - height / 2, width, height)
    sheet.badges.append(badge)
    sheet.put(Fit((number,), sizes.number), badge, Tone.INK, "centre")


def write_headings(sheet: Sheet, headings: Sequence[tuple[str, Box]], sizes: Sizes) -> None:
    """On the theme's plates, and all in the size at which the tightest fits."""
    plate, size = sheet.theme.heading, sizes.heading
    # Round ends would cut into a name of several lines.
    plate = replace(plate, radius=min(plate.radius, 0.5 * sizes.band / sizes.em))
    colour = sheet.plates(plate, [box for _, box in headings], sizes.em)
    rooms = [
        (
            text.upper() if plate.has_capitals else text,
            box.inset(left=0.05 * box.width, top=0.15, right=0.05 * box.width, bottom=0.2),
        )
        for text, box in headings
    ]
    fits = [sheet.face.fit(text, room.width, room.height, size, floor=5) for text, room in rooms]
    size = min((fit.size for fit in fits), default=0)
    for text, room in rooms:
        sheet.write(text, room, size, Tone.INK, "centre", floor=size, colour=colour)


def _caption_height(sizes: Sizes) -> float:
    return 1.35 * line_height(sizes.heading)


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
        name = self.names.longest(self.lines) * self.sizes.name + self._badge
        return max(name, caption * self.sizes.heading, PEN_ROOM) + 3 * self.sizes.gap

    def width_within(self, most: float) -> float:
        return min(most, max(_LARGER * self.least_width, 3 * self.sizes.name))

    @property
    def height(self) -> float:
        return self.height_of(self.sizes, self.lines)

    @staticmethod
    def height_of(sizes: Sizes, lines: int) -> float:
        return _caption_height(sizes) + lines * line_height(sizes.name) + 3 * sizes.gap

    @property
    def _badge(self) -> float:
        return self.material.badge_room(self.sizes)

    @property
    def _is_running(self) -> bool:
        return self.branch.root.key in self.material.running

    def paint(self, sheet: Sheet, box: Box) -> None:
        sheet.stroke(Pen.TINT, replace(box, height=_caption_height(self.sizes)).outline())
        sheet.stroke(Pen.WON if self._is_running else Pen.LINE, box.outline())
        self._write(sheet, box)

    def paint_as_a_card(self, sheet: Sheet, box: Box) -> None:
        """Only the champion has the theme's own plate."""
        theme, em = sheet.theme, self.sizes.em
        if self.branch.root.node.winner_place != 1:
            sheet.plates(theme.card, [box], em)
            self._write(sheet, box)
            return
        # On paper its fill is only a tint, which needs an edge.
        plate = replace(theme.champion, edge=theme.champion.edge or Paint.ACCENT, weight=2)
        plate = replace(plate, radius=min(plate.radius, _ROUNDEST))
        self._write(sheet, box, sheet.plates(plate, [box], em))

    def _write(self, sheet: Sheet, box: Box, colour: str = "") -> None:
        sizes, material, winner = self.sizes, self.material, self.branch.root.winner
        band = Box(box.x, box.y + 0.2 * sizes.gap, box.width, _caption_height(self.sizes))
        caption = Fit((material.shape(self.branch).caption,), sizes.heading)
        sheet.put(caption, band, Tone.STRONG, "centre", colour=colour)
        if not isinstance(winner, int):
            return
        name, badge = material.state.shown[winner].name, material.badges.get(winner)
        room = box.inset(
            1.5 * sizes.gap, band.height + 0.5 * sizes.gap, 1.5 * sizes.gap, 0.7 * sizes.gap
        ).inset(left=self._badge if badge else 0)
        larger = self.names.fit(name, room.width, room.height, _LARGER * sizes.name)
        fit = larger or self.names.fit(name, room.width, room.height, sizes.name)
        assert fit
        tone = Tone.WON if self._is_running else Tone.INK
        taken = sheet.put(fit, room, tone, "centre", colour=colour)
        show_badge(sheet, badge, replace(taken, x=taken.x - self._badge), sizes.name)
