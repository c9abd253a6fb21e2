"""Cutting one large sheet into tiles, where no text is."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from tournaments.printing.layout.shapes import Box, Point, Polyline
from tournaments.printing.layout.sheet import FILLS, Lines, Panel, Sheet

_CLEARANCE = 0.15
_SQUARE = 200  # millimetres

_Cut = Callable[[Box, list[Box]], list[Box]]


class _Marks:
    """Boxes, filed by the squares that they lie in, since a large poster has thousands."""

    def __init__(self, boxes: list[Box]) -> None:
        self.boxes = boxes
        self._by_square: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, box in enumerate(boxes):
            for square in self._squares(box):
                self._by_square[square].append(index)

    def on(self, area: Box) -> list[Box]:
        near = {index for square in self._squares(area) for index in self._by_square[square]}
        return [self.boxes[index] for index in near if area.meets(self.boxes[index])]

    def _squares(self, box: Box) -> Iterator[tuple[int, int]]:
        across = range(int(box.x // _SQUARE), int(box.right // _SQUARE) + 1)
        return product(across, range(int(box.y // _SQUARE), int(box.bottom // _SQUARE) + 1))


def tiles(canvas: Sheet, room: Box, head: float) -> list[Box]:
    """Strips, each cut where it suits that strip: no straight cut misses every round's names.

    The strips run down or across, whichever crosses less text. No cut passes through the `head`
    millimetres at the top.
    """
    images = [image.box for image in canvas.images]
    solid = _Marks([*(text.box for text in canvas.texts), *images, *canvas.badges])
    whole = Box(0, 0, canvas.width, canvas.height)

    def in_width(part: Box, boxes: list[Box]) -> list[Box]:
        cuts = _cuts([(box.x, box.right) for box in boxes], part.width, room.width, 0)
        return [replace(part, x=x, width=right - x) for x, right in pairwise(cuts)]

    def in_height(part: Box, boxes: list[Box]) -> list[Box]:
        cuts = _cuts([(box.y, box.bottom) for box in boxes], part.height, room.height, head)
        return [replace(part, y=y, height=bottom - y) for y, bottom in pairwise(cuts)]

    def cut(first: _Cut, second: _Cut) -> list[Box]:
        return [
            tile for strip in first(whole, solid.boxes) for tile in second(strip, solid.on(strip))
        ]

    def crossings(pieces: list[Box]) -> int:
        return sum(len(solid.on(tile)) for tile in pieces) - len(solid.boxes)

    in_columns = cut(in_width, in_height)
    if crossings(in_columns) == 0:
        return in_columns
    return min(in_columns, cut(in_height, in_width), key=crossings)


def _cuts(
    spans: Sequence[tuple[float, float]], length: float, most: float, uncut: float
) -> list[float]:
    """Each cut as far on as it can be while crossing nothing, or else as little as it can."""
    starts, ends = sorted(start for start, _ in spans), sorted(end for _, end in spans)

    def crossed(cut: float) -> int:
        return bisect_left(starts, cut) - bisect_right(ends, cut)

    cuts = [0.0]
    while length - cuts[-1] > most:
        nearest, furthest = max(uncut, cuts[-1] + 0.2 * most), cuts[-1] + most
        near = starts[bisect_right(starts, nearest) : bisect_right(starts, furthest)]
        choices = [furthest, *(start - _CLEARANCE for start in near)]
        cuts.append(min(choices, key=lambda cut: (crossed(cut), -cut)))
    return [*cuts, length]


def marked(canvas: Sheet, cut: Sequence[Box]) -> list[Box]:
    """The tiles that have anything on them."""
    boxes = [text.box for text in canvas.texts] + [box for box, _ in canvas.codes]
    boxes += [each.box for each in (*canvas.images, *canvas.shapes) if not isinstance(each, Lines)]
    for polylines in canvas.strokes.values():
        boxes += [Box.around(ends) for line in polylines for ends in pairwise(line)]
    marks = _Marks(boxes)
    return [tile for tile in cut if marks.on(tile)]


def copy_tile(canvas: Sheet, tile: Box, sheet: Sheet, to: Point) -> None:
    """Only what lies on the tile: clipping the whole drawing would cost eight times as much.

    A text that a cut could not avoid goes on both tiles, so that its halves meet.
    """
    dx, dy = to[0] - tile.x, to[1] - tile.y

    def moved(box: Box) -> Box:
        return replace(box, x=box.x + dx, y=box.y + dy)

    def on_the_tile(polylines: Sequence[Polyline], *, are_filled: bool) -> list[Polyline]:
        parts = polylines if are_filled else [s for line in polylines for s in pairwise(line)]
        return [[(x + dx, y + dy) for x, y in part] for part in _clipped(parts, tile)]

    sheet.pen_scale = canvas.pen_scale
    sheet.texts += [replace(t, box=moved(t.box)) for t in canvas.texts if tile.meets(t.box)]
    sheet.badges += [moved(box) for box in canvas.badges if tile.meets(box)]
    sheet.images += [replace(i, box=moved(i.box)) for i in canvas.images if tile.meets(i.box)]
    sheet.links += [(moved(box), address) for box, address in canvas.links if tile.meets(box)]
    sheet.codes += [(moved(box), address) for box, address in canvas.codes if tile.meets(box)]
    for pen, polylines in canvas.strokes.items():
        sheet.stroke(pen, *on_the_tile(polylines, are_filled=pen in FILLS))
    for shape in canvas.shapes:
        if isinstance(shape, Panel):
            if tile.meets(shape.box):
                sheet.shapes.append(replace(shape, box=moved(_cut_off(shape, tile))))
        elif parts := on_the_tile(shape.polylines, are_filled=bool(shape.fill)):
            sheet.shapes.append(replace(shape, polylines=parts))


def _cut_off(panel: Panel, tile: Box) -> Box:
    """A little beyond the cuts, so that its new corners and edges are trimmed away."""
    room, box = tile.inset_all(-panel.radius - panel.width - 1), panel.box
    corners = [(max(box.x, room.x), max(box.y, room.y))]
    return Box.around([*corners, (min(box.right, room.right), min(box.bottom, room.bottom))])


def _clipped(parts: Sequence[Polyline], tile: Box) -> Iterator[Polyline]:
    """A bracket's lines are all level or upright, so clipping is clamping."""
    left, right, top, bottom = tile.x, tile.right, tile.y, tile.bottom
    for part in parts:
        (x1, y1), (x2, y2) = part[0], part[len(part) // 2]  # its ends, or opposite corners
        is_beside = (x1 < left and x2 < left) or (x1 > right and x2 > right)
        is_over_or_under = (y1 < top and y2 < top) or (y1 > bottom and y2 > bottom)
        if not (is_beside or is_over_or_under):
            yield [(min(max(x, left), right), min(max(y, top), bottom)) for x, y in part]
