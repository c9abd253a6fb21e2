"""A shape with words on it, such as a card, a heading or a seed. A theme is a set of these."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from math import cos, dist, pi, sin

from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.shapes import Box, Point, Polyline

_STEPS_IN_A_CURVE = 6
_DEEPEST_CUT = 0.28  # of the shorter side. A deeper one crosses the figures of a number


class Corner(StrEnum):
    ROUND = "round"
    CUT = "cut"
    SLANT = "slant"  # cut at the top left and the bottom right only


@dataclass(frozen=True)
class Plate:
    """Lengths are in ems of the names' type. A weight of 1 is a pixel, or 0.25 mm on A4."""

    text: Paint = Paint.INK
    fill: Paint | None = None
    edge: Paint | None = None  # all round it
    rule: Paint | None = None  # along its foot
    weight: float = 1  # of the edge or the rule
    corner: Corner = Corner.ROUND
    radius: float = 0
    shadow: Paint | None = None  # the same shape again, `SHADOW` lower. Not on paper
    has_capitals: bool = False
    is_centred: bool = False

    def outline(self, box: Box, em: float) -> Polyline:
        most = 0.5 if self.corner is Corner.ROUND else _DEEPEST_CUT
        size = min(self.radius * em, most * box.width, most * box.height)
        corners = box.outline()[:4]
        points: list[Point] = []
        for index, point in enumerate(corners):
            is_square = not size or (self.corner is Corner.SLANT and index % 2)
            before, after = corners[index - 1], corners[(index + 1) % 4]
            points += [point] if is_square else _turn(before, point, after, size, self.corner)
        return [*points, points[0]]


SHADOW = 0.2


def bent(line: Polyline, size: float, corner: Corner) -> Polyline:
    """The line with its right angles rounded or cut."""
    points = [line[0]]
    for before, point, after, room in _angles(line, size):
        points += _turn(before, point, after, room, corner) if room else [point]
    return [*points, line[-1]]


def bent_path(line: Polyline, size: float, corner: Corner) -> str:
    """The same as SVG, whose curves take less to write than their points."""

    def at(point: Point) -> str:
        return f"{round(point[0], 1):g} {round(point[1], 1):g}"

    path = f"M{at(line[0])}"
    for before, point, after, room in _angles(line, size):
        if room:
            start, end = _turn(before, point, after, room, Corner.CUT)
            way = f"Q{at(point)} " if corner is Corner.ROUND else "L"
            path += f"L{at(start)}{way}{at(end)}"
        else:
            path += f"L{at(point)}"
    return f"{path}L{at(line[-1])}"


def _angles(line: Polyline, size: float) -> Iterator[tuple[Point, Point, Point, float]]:
    """Each inner point between its neighbours, and how large a bend there can be."""
    for before, point, after in zip(line, line[1:], line[2:], strict=False):
        is_straight = before[0] == after[0] or before[1] == after[1]
        room = min(size, dist(before, point) / 2, dist(point, after) / 2)
        yield before, point, after, 0 if is_straight else room


def _turn(before: Point, point: Point, after: Point, size: float, corner: Corner) -> list[Point]:
    x, y = point
    (back_x, back_y), (on_x, on_y) = (
        ((end[0] - x) * size / dist(end, point), (end[1] - y) * size / dist(end, point))
        for end in (before, after)
    )
    steps = _STEPS_IN_A_CURVE if corner is Corner.ROUND else 1
    angles = (step * pi / 2 / steps for step in range(steps + 1))
    shares = ((1 - sin(angle), 1 - cos(angle)) for angle in angles)
    return [(x + back * back_x + on * on_x, y + back * back_y + on * on_y) for back, on in shares]
