"""Bunting, beams and rules, as filled polygons that a stylesheet and a sheet can both lay out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from math import cos, pi, sin

from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.shapes import Box, Point


class Lay(StrEnum):
    """How an ornament lies in its box, across or down."""

    START = "start"
    MIDDLE = "middle"
    END = "end"
    STRETCH = "stretch"
    REPEAT = "repeat"  # a whole number of times


@dataclass(frozen=True)
class Patch:
    points: tuple[Point, ...]
    paint: Paint
    opacity: float = 1


@dataclass(frozen=True)
class Ornament:
    """Its lengths are in ems of the title's type."""

    width: float
    height: float
    across: Lay
    down: Lay
    patches: tuple[Patch, ...]


def laid_out(ornaments: Iterable[Ornament], box: Box, em: float) -> Iterator[Patch]:
    """Every patch at its place in the box, in the order of drawing."""
    for each in ornaments:
        for left, width in _spans(each.across, box.x, box.width, each.width * em):
            for top, height in _spans(each.down, box.y, box.height, each.height * em):
                wider, taller = width / each.width, height / each.height
                for patch in each.patches:
                    points = tuple((left + x * wider, top + y * taller) for x, y in patch.points)
                    yield replace(patch, points=points)


def _spans(lay: Lay, start: float, room: float, length: float) -> list[tuple[float, float]]:
    if lay in (Lay.STRETCH, Lay.REPEAT):
        count = max(1, round(room / length)) if lay is Lay.REPEAT else 1
        return [(start + index * room / count, room / count) for index in range(count)]
    share_before = {Lay.START: 0, Lay.MIDDLE: 0.5, Lay.END: 1}[lay]
    return [(start + (room - length) * share_before, length)]


def _bar(x: float, y: float, width: float, height: float) -> tuple[Point, ...]:
    return tuple(Box(x, y, width, height).outline()[:4])


def _regular(x: float, y: float, radius: float, sides: int, turn: float = 0) -> tuple[Point, ...]:
    angles = (turn + 2 * pi * side / sides for side in range(sides))
    return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


def _stripes() -> Ornament:
    def stripe(x: float, width: float) -> tuple[Point, ...]:
        return (x + 0.9, 0), (x + 0.9 + width, 0), (x + width, 1), (x, 1)

    patches = (
        Patch(stripe(0, 0.1), Paint.ON_SOLID),
        Patch(stripe(0.28, 0.22), Paint.ON_SOLID),
        Patch(stripe(0.68, 0.42), Paint.THIRD),
        Patch(((2, 0), (2.4, 0), (2.4, 1), (1.1, 1)), Paint.SECOND),
    )
    return Ornament(2.4, 1, Lay.END, Lay.STRETCH, patches)


def _lamps() -> Ornament:
    lamps = [(0.3 + 0.4 * x, 0.55 + 0.4 * y - 0.07 * x) for x in range(4) for y in range(3)]
    halos = [Patch(_regular(x, y, 0.25, 14), Paint.SOLID, 0.2) for x, y in lamps]
    bulbs = [Patch(_regular(x, y, 0.12, 12), Paint.THIRD) for x, y in lamps]
    return Ornament(2.3, 1.7, Lay.END, Lay.MIDDLE, (*halos, *bulbs))


def _beams() -> Ornament:
    """Each is three wedges, one inside another, so that it is brightest along its middle."""
    patches = [
        Patch(((source, 0), (foot - spread, 1), (foot + spread, 1)), paint, 0.017)
        for source, foot, paint in ((0.97, 0.62, Paint.THIRD), (0.03, 0.3, Paint.SECOND))
        for spread in (0.3, 0.2, 0.1)
    ]
    return Ornament(1, 1, Lay.STRETCH, Lay.STRETCH, tuple(patches))


def _bunting() -> Ornament:
    width, paints = 5.4, (Paint.ACCENT, Paint.SECOND, Paint.THIRD) * 2

    def on_string(share: float, below: float = 0) -> Point:
        return share * width, 0.02 + 1.1 * share * (1 - share) + below

    shares = [step / 12 for step in range(13)]
    string = (*map(on_string, shares), *(on_string(share, 0.035) for share in reversed(shares)))
    flags = []
    for index, paint in enumerate(paints):
        left, right = on_string((index + 0.16) / 6), on_string((index + 0.84) / 6)
        x, y = on_string((index + 0.5) / 6, 0.58)
        flags.append(Patch((left, right, (x - (right[1] - left[1]) * 0.8, y)), paint))
    return Ornament(width, 0.9, Lay.REPEAT, Lay.START, (*flags, Patch(string, Paint.INK)))


def _confetti() -> Ornament:
    paints = (Paint.SOLID, Paint.SECOND, Paint.THIRD)
    # Steps of 5 and 8 in 13 scatter the pieces evenly, with no two in a row.
    patches = (
        Patch(
            _regular(0.5 + n * 5 % 13, 0.5 + n, 0.12 + n * 8 % 13 / 100, (14, 3, 4, 14)[n % 4], n),
            paints[n % 3],
            0.1,
        )
        for n in range(13)
    )
    return Ornament(13, 13, Lay.REPEAT, Lay.REPEAT, tuple(patches))


def _double_rule() -> Ornament:
    rules = (_bar(0, 0.17, 1, 0.06), _bar(0, 0.31, 1, 0.025))
    return Ornament(1, 0.5, Lay.STRETCH, Lay.END, tuple(Patch(r, Paint.ACCENT) for r in rules))


def _jewel() -> Ornament:
    gems = (_regular(x, 0.25, size, 4) for x, size in ((0.4, 0.12), (0.9, 0.25), (1.4, 0.12)))
    gap = Patch(_bar(0, 0.1, 1.8, 0.3), Paint.GROUND)
    return Ornament(1.8, 0.5, Lay.MIDDLE, Lay.END, (gap, *(Patch(g, Paint.ACCENT) for g in gems)))


def _rays() -> Ornament:
    """A fan that opens downwards from the middle of the top."""

    def at_the_border(step: int) -> Point:
        x, y = cos(pi * step / 27), sin(pi * step / 27)
        reach = 1 / max(2 * abs(x), y)
        return 0.5 + x * reach, y * reach

    patches = (
        Patch(((0.5, 0), at_the_border(step), at_the_border(step + 1)), Paint.SOLID, 0.035)
        for step in range(1, 27, 2)
    )
    return Ornament(1, 1, Lay.STRETCH, Lay.STRETCH, tuple(patches))


STRIPES = (_stripes(),)
LAMPS = (_lamps(),)
BEAMS = (_beams(),)
BUNTING = (_bunting(),)
CONFETTI = (_confetti(),)
JEWELLED_RULE = (_double_rule(), _jewel())
RAYS = (_rays(),)
