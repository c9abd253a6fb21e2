"""A certificate's border and wreath. They are lines, so they print sharp on any paper."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, dist, radians, sin

from tournaments.printing.layout.shapes import Box, Point, Polyline
from tournaments.printing.layout.sheet import Pen, Sheet, Tone

# In millimetres on A4.
_MARGIN = 10
_BAND = 5.5
_KNOT = 3.2

_LEAVES = 8  # pairs on each branch
_FIRST_LEAF, _LAST_LEAF = 12, 140  # degrees from the foot of the wreath
# Half of a leaf's edge, as shares of its length: how far along, and how far out.
_LEAF = ((0, 0), (0.15, 0.12), (0.38, 0.19), (0.68, 0.15), (1, 0))


def border(sheet: Sheet) -> None:
    """A band of lattice with a rosette in each corner, and a knotted line inside it."""
    unit = sheet.unit
    outer = Box(0, 0, sheet.width, sheet.height).inset_all(_MARGIN * unit)
    inner = outer.inset_all(_BAND * unit)
    # Drawn the other way round, the inner outline is a hole in the fill.
    sheet.stroke(Pen.CREAM, outer.outline(), inner.outline()[::-1])
    sheet.stroke(Pen.GOLD_RULE, [*outer.outline(), outer.outline()[1]])
    sheet.stroke(Pen.GOLD_LINE, inner.outline())
    middle = outer.inset_all(_BAND * unit / 2).outline()
    for start, end in pairwise(middle):
        sheet.stroke(Pen.GOLD_LINE, *_lattice(start, end, _BAND * unit))
        sheet.stroke(Pen.GOLD_LEAF, _diamond(start, 0.36 * _BAND * unit))
    sheet.stroke(Pen.GOLD_LINE, _knotted(inner.inset_all(2.2 * unit), _KNOT * unit))


def _diamond(centre: Point, radius: float) -> Polyline:
    x, y = centre
    return [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)]


def _lattice(start: Point, end: Point, band: float) -> Iterator[Polyline]:
    """Two zigzags that cross each other, between two corners of the band."""
    length = dist(start, end)
    along_x, along_y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    room = length - 1.2 * band
    count = round(room / (0.62 * band))

    def point(step: float, side: int) -> Point:
        gone, out = 0.6 * band + room * step / count, 0.28 * band * side
        return start[0] + along_x * gone - along_y * out, start[1] + along_y * gone + along_x * out

    for side in (1, -1):
        peaks = (point(step + 0.5, side * (-1) ** step) for step in range(count))
        yield [point(0, 0), *peaks, point(count, 0)]


def _knotted(box: Box, knot: float) -> Polyline:
    """A line round the box that loops at each corner, as on a lattice door."""
    loop = [(0, 2), (2, 2), (2, 3), (1, 3), (1, 1), (3, 1), (3, 2), (2, 2), (2, 0)]
    corners = [
        (box.x, box.y, 1, 1),
        (box.right, box.y, -1, 1),
        (box.right, box.bottom, -1, -1),
        (box.x, box.bottom, 1, -1),
    ]
    line = [
        (x + rightward * across * knot, y + downward * down * knot)
        for x, y, rightward, downward in corners
        for across, down in loop[:: rightward * downward]
    ]
    return [*line, line[0]]


def divider(sheet: Sheet, y: float, width: float) -> None:
    """A short rule in the middle of the sheet, with a diamond in it."""
    x, unit = sheet.width / 2, sheet.unit
    for side in (1, -1):
        sheet.stroke(Pen.GOLD_LINE, [(x + side * 3 * unit, y), (x + side * width / 2, y)])
    sheet.stroke(Pen.GOLD_LEAF, _diamond((x, y), 1.4 * unit))


def wreath(sheet: Sheet, box: Box, rank: int) -> None:
    """Two laurel branches round the rank, as high as the box."""
    radius = 0.37 * box.height
    x, y = box.x + box.width / 2, box.y + 0.52 * box.height
    for side in (1, -1):
        stem, *leaves = (
            [(x + side * across * radius, y + down * radius) for across, down in line]
            for line in _branch()
        )
        sheet.stroke(Pen.GOLD_LINE, stem)
        sheet.stroke(Pen.GOLD_LEAF, *leaves)
    middle = Box(x - 0.62 * radius, y - 0.75 * radius, 1.24 * radius, 1.4 * radius)
    sheet.write(str(rank), middle, 3.2 * radius, Tone.GOLD, "centre")


def _branch() -> Iterator[Polyline]:
    """The right one, round a circle of radius 1: its stem, and then each leaf."""

    def on_the_stem(angle: float) -> Point:
        return sin(radians(angle)), cos(radians(angle))

    yield [(-0.22, 1.12), *map(on_the_stem, range(_FIRST_LEAF, _LAST_LEAF + 1, 8))]
    for index in range(_LEAVES):
        angle = _FIRST_LEAF + (_LAST_LEAF - _FIRST_LEAF) * index / _LEAVES
        length = 0.46 - 0.012 * index
        yield _leaf(on_the_stem(angle), angle - 28, length)
        yield _leaf(on_the_stem(angle + 4), angle + 48, 0.85 * length)
    yield _leaf(on_the_stem(_LAST_LEAF - 8), _LAST_LEAF + 2, 0.42)


def _leaf(foot: Point, heading: float, length: float) -> Polyline:
    """`heading` is in degrees, anticlockwise from the right."""
    ahead_x, ahead_y = length * cos(radians(heading)), -length * sin(radians(heading))
    edge = [*_LEAF, *((along, -out) for along, out in reversed(_LEAF[:-1]))]
    return [
        (foot[0] + along * ahead_x - out * ahead_y, foot[1] + along * ahead_y + out * ahead_x)
        for along, out in edge
    ]
