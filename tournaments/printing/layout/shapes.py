"""Points, boxes and lines, in whatever unit the caller works in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil

Point = tuple[float, float]
Polyline = Sequence[Point]


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Polyline) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(
            self.x + left, self.y + top, self.width - left - right, self.height - top - bottom
        )

    def inset_all(self, distance: float) -> "Box":
        return self.inset(distance, distance, distance, distance)

    def meets(self, other: "Box") -> bool:
        return (
            self.y < other.y + other.height
            and other.y < self.y + self.height
            and self.x < other.x + other.width
            and other.x < self.x + self.width
        )

    def outline(self) -> Polyline:
        corners = [(self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]
        return [(self.x, self.y), *corners, (self.x, self.y)]


def svg_path(polylines: Iterable[Polyline]) -> str:
    return "".join(
        "M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in polyline)
        for polyline in polylines
    )


def even_parts(whole: range, most: int) -> list[range]:
    """Rows or columns, shared out among as few sheets as will do."""
    size = ceil(len(whole) / ceil(len(whole) / most))
    return [whole[start : start + size] for start in range(0, len(whole), size)]
