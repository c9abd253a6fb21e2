"""Cutting one large sheet into tiles, where no text is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tournaments.layout.shapes import Box, Point, Polyline
from tournaments.layout.sheet import Sheet

_CLEARANCE = 0.4


def tiles(canvas: Sheet, width: float, height: float) -> list[list[Box]]:
    """Row by row."""
    solid = [
        *(text.box for text in canvas.texts),
        *canvas.badges,
        *(box for box, _ in canvas.codes),
    ]
    xs = _cuts([(box.x, box.right) for box in solid], canvas.width, width)
    ys = _cuts([(box.y, box.bottom) for box in solid], canvas.height, height)
    return [
        [Box(x, y, right - x, bottom - y) for x, right in pairwise(xs)]
        for y, bottom in pairwise(ys)
    ]


def _cuts(spans: Sequence[tuple[float, float]], length: float, most: float) -> list[float]:
    """Each cut as far on as it can be while crossing nothing, or else as little as it can."""
    cuts = [0.0]
    while length - cuts[-1] > most:
        nearest, furthest = cuts[-1] + 0.2 * most, cuts[-1] + most
        near = [(start, end) for start, end in spans if end > nearest and start < furthest + 1]
        choices = [
            furthest,
            *(start - _CLEARANCE for start, _ in near if nearest < start <= furthest),
        ]
        cuts.append(
            min(choices, key=lambda cut: (sum(start < cut < end for start, end in near), -cut))
        )
    return [*cuts, length]


def copy_tile(canvas: Sheet, tile: Box, sheet: Sheet, to: Point) -> None:
    """Only what lies on the tile: clipping the whole drawing would cost eight times as much."""
    dx, dy = to[0] - tile.x, to[1] - tile.y

    def is_on_it(box: Box) -> bool:
        return (
            tile.x <= box.x + box.width / 2 < tile.right
            and tile.y <= box.y + box.height / 2 < tile.bottom
        )

    def moved(box: Box) -> Box:
        return replace(box, x=box.x + dx, y=box.y + dy)

    sheet.texts += [
        replace(text, box=moved(text.box)) for text in canvas.texts if is_on_it(text.box)
    ]
    sheet.badges += [moved(box) for box in canvas.badges if is_on_it(box)]
    sheet.codes += [(moved(box), address) for box, address in canvas.codes if is_on_it(box)]
    for pen, polylines in canvas.strokes.items():
        for segment in _clipped(polylines, tile):
            sheet.stroke(pen, [(x + dx, y + dy) for x, y in segment])


def _clipped(polylines: Sequence[Polyline], tile: Box) -> Iterator[Polyline]:
    """A bracket's lines are all level or upright, so clipping is clamping."""
    for polyline in polylines:
        for (x1, y1), (x2, y2) in pairwise(polyline):
            if min(y1, y2) > tile.bottom or max(y1, y2) < tile.y:
                continue
            if min(x1, x2) <= tile.right and max(x1, x2) >= tile.x:
                yield [
                    (min(max(x, tile.x), tile.right), min(max(y, tile.y), tile.bottom))
                    for x, y in ((x1, y1), (x2, y2))
                ]
