"""The plate that names a winner, with a cup for the champion."""

from dataclasses import dataclass, replace
from math import cos, pi, sin

from tournaments.engine.core.record import Entrant
from tournaments.printing.documents.pictures.rows import GAP, SMALL, Cast, write
from tournaments.printing.layout.shapes import Box, Polyline
from tournaments.printing.layout.sheet import Lines, Sheet, Tone

# In ems of the names' type.
HEIGHT = 3.7
_NAME = 1.35
_CUP = 2.3
_PADDING = 0.75
_LONGEST_NAME = 13


@dataclass(frozen=True)
class Champion:
    cast: Cast
    caption: str
    winner: Entrant | None
    height: float = HEIGHT

    @property
    def _words_width(self) -> float:
        ems = self.cast.ems
        name = min(_LONGEST_NAME, _NAME * ems(self.winner.name)) if self.winner else 0
        return max(name, SMALL * ems(self.caption.upper())) + 0.1

    @property
    def width(self) -> float:
        if not self.winner:
            return 2 * _PADDING + self._words_width
        badge = self.winner.id in self.cast.badges
        return 2 * _PADDING + (2 if badge else 1) * (_CUP + GAP) + self._words_width

    def paint(self, sheet: Sheet, box: Box, em: float) -> None:
        """In the middle of the box."""
        across, down = max(0, box.width - (self.width + 2) * em) / 2, (box.height - HEIGHT * em) / 2
        self.fill(sheet, box.inset(across, down, across, down), em)

    def fill(self, sheet: Sheet, box: Box, em: float) -> None:
        """In a box that is too narrow, the name wraps or shrinks."""
        plate = sheet.theme.champion
        colour = sheet.plates(plate, [box], em)
        if not self.winner:
            room = box.inset_all(0.35 * em)
            under = room.inset(top=room.height - em)
            side = under.y - room.y
            sheet.shapes.append(
                Lines(_cup(Box(box.x + (box.width - side) / 2, room.y, side, side)), colour)
            )
            write(sheet, self.caption.upper(), under, SMALL * em, Tone.STRONG, "centre", colour)
            return
        margin = _PADDING * em + max(0, box.width - self.width * em) / 2
        room = box.inset(margin, 0.4 * em, margin, 0.4 * em)
        side = min(_CUP * em, 0.2 * room.width + 0.6 * em)
        square = Box(room.x, room.y + (room.height - side) / 2, side, side)
        sheet.shapes.append(Lines(_cup(square), colour))
        room = room.inset(left=side + GAP * em)
        if badge := self.cast.badges.get(self.winner.id):
            sheet.show(badge, replace(square, x=room.right - side))
            room = room.inset(right=side + GAP * em)
        over = replace(room, height=0.95 * em)
        write(sheet, self.caption.upper(), over, SMALL * em, Tone.INK, "left", colour)
        under = room.inset(top=over.height)
        write(sheet, self.winner.name, under, _NAME * em, Tone.STRONG, "left", colour)


def _cup(box: Box) -> list[Polyline]:
    """Its right half is drawn about x = 0, one unit high, and then mirrored."""
    quarter = [step * pi / 16 for step in range(9)]
    bowl = [(0.045 + 0.235 * cos(angle), 0.24 + 0.38 * sin(angle)) for angle in quarter]
    foot = [(0.045, 0.74), (0.15, 0.82), (0.22, 0.82), (0.22, 0.95), (-0.01, 0.95)]
    body = [(-0.01, 0.05), (0.28, 0.05), *bowl, *foot]
    outer = [(0.22 + 0.25 * cos(angle), 0.2 + 0.3 * sin(angle)) for angle in quarter]
    inner = [(0.22 + 0.18 * cos(angle), 0.2 + 0.23 * sin(angle)) for angle in reversed(quarter)]
    handle = [(0.25, 0.13), (0.47, 0.13), *outer, *inner, (0.25, 0.2)]
    middle = box.x + box.width / 2
    # The mirrored half is reversed, since outlines that wind against each other leave a hole.
    return [
        [(middle + side * x * box.width, box.y + y * box.height) for x, y in part[::side]]
        for part in (body, handle)
        for side in (1, -1)
    ]
