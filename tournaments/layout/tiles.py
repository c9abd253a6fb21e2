"""Cutting one large sheet into tiles, where no text is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tournaments.layout.shapes import Box, Point, Polyline
from tournaments.layout.sheet import FILLS, Sheet

_CLEARANCE = 0.15


def tiles(canvas: Sheet, room: Box, head: float) -> list[Box]:
    """Strips, each cut where it suits that strip: no straight cut misses every round's names.

    The strips run down or across, whichever crosses less text. No cut passes through the `head`
    millimetres at the top.
    """
    solid = [*(text.box for text in canvas.texts), *canvas.badges]
    whole = Box(0, 0, canvas.width, canvas.height)

    def in_width(part: Box) -> list[Box]:
        spans = [(box.x, box.right) for box in solid if box.meets(part)]
        cuts = _cuts(spans, part.width, room.width, 0)
        return [replace(part, x=x, width=right - x) for x, right in pairwise(cuts)]

    def in_height(part: Box) -> list[Box]:
        spans = [(box.y, box.bottom) for box in solid if box.meets(part)]
        cuts = _cuts(spans, part.height, room.height, head)
        return [replace(part, y=y, height=bottom - y) for y, bottom in pairwise(cuts)]

    def cost(cut: list[Box]) -> tuple[int, int]:
        return sum(tile.meets(box) for tile in cut for box in solid), len(cut)

    in_columns = [tile for strip in in_width(whole) for tile in in_height(strip)]
    in_rows = [tile for strip in in_height(whole) for tile in in_width(strip)]
    return min(in_columns, in_rows, key=cost)


def _cuts(
    spans: Sequence[tuple[float, float]], length: float, most: float, uncut: float
) -> list[float]:
    """Each cut as far on as it can be while crossing nothing, or else as little as it can."""
    cuts = [0.0]
    while length - cuts[-1] > most:
        nearest, furthest = max(uncut, cuts[-1] + 0.2 * most), cuts[-1] + most
        near = [(start, end) for start, end in spans if end > nearest and start < furthest + 1]
        choices = {
            furthest,
            *(start - _CLEARANCE for start, _ in near if nearest < start <= furthest),
        }
        cuts.append(
            min(choices, key=lambda cut: (sum(start < cut < end for start, end in near), -cut))
        )
    return [*cuts, length]


def marked(canvas: Sheet, cut: Sequence[Box]) -> list[Box]:
    """The tiles that have anything on them."""
    marks = [text.box for text in canvas.texts] + [box for box, _ in canvas.codes]
    for polylines in canvas.strokes.values():
        marks += [Box.around(ends) for line in polylines for ends in pairwise(line)]
    return [tile for tile in cut if any(map(tile.meets, marks))]


def copy_tile(canvas: Sheet, tile: Box, sheet: Sheet, to: Point) -> None:
    """Only what lies on the tile: clipping the whole drawing would cost eight times as much.

    A text that a cut could not avoid goes on both tiles, so that its halves meet.
    """
    dx, dy = to[0] - tile.x, to[1] - tile.y

    def moved(box: Box) -> Box:
        return replace(box, x=box.x + dx, y=box.y + dy)

    sheet.pen_scale = canvas.pen_scale
    sheet.texts += [replace(t, box=moved(t.box)) for t in canvas.texts if tile.meets(t.box)]
    sheet.badges += [moved(box) for box in canvas.badges if tile.meets(box)]
    sheet.logos += [moved(box) for box in canvas.logos if tile.meets(box)]
    sheet.codes += [(moved(box), address) for box, address in canvas.codes if tile.meets(box)]
    for pen, polylines in canvas.strokes.items():
        parts = polylines if pen in FILLS else [s for line in polylines for s in pairwise(line)]
        for part in _clipped(parts, tile):
            sheet.stroke(pen, [(x + dx, y + dy) for x, y in part])


def _clipped(parts: Sequence[Polyline], tile: Box) -> Iterator[Polyline]:
    """A bracket's lines are all level or upright, so clipping is clamping."""
    left, right, top, bottom = tile.x, tile.right, tile.y, tile.bottom
    for part in parts:
        (x1, y1), (x2, y2) = part[0], part[len(part) // 2]  # its ends, or opposite corners
        is_beside = (x1 < left and x2 < left) or (x1 > right and x2 > right)
        is_over_or_under = (y1 < top and y2 < top) or (y1 > bottom and y2 > bottom)
        if not (is_beside or is_over_or_under):
            yield [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in part]
