"""Several pictures in one box: trees one under another, and insets in their empty corners."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import inf

from tournaments.engine.language.phrases import Phrase
from tournaments.printing.layout.figures import Branch, Figure
from tournaments.printing.layout.paper_bracket import cards, sideways
from tournaments.printing.layout.paper_bracket.material import Material, Sizes, sizes_down_from
from tournaments.printing.layout.paper_bracket.picture import WHOLE, Fitter, Picture, trimmed
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet, Tone
from tournaments.printing.layout.typeface import SMALLEST_NAME, line_height

_INSET_SHARE = 0.8  # of the size of the tree's names
_LEAST_INSET_SHARE = 0.45  # of the tree's merit, below which a band is better than a corner
_LEAST_OVER_A_BAND = 0.8  # of the tree's merit, below which a poor corner is better
_MARGINS = (0, 0.07, 0.14)  # that are tried beside a tree, as shares of the box
_LOOSE = 1.2  # an inset's room, over what it needs
_CORNER_WIDTHS = (0.15, 0.19, 0.24, 0.3, 0.38, 0.46, 0.56, 0.7)  # as shares of the box
_TITLE_SHARE = 0.045  # of the box's shorter side
_BETWEEN_TREES = 0.025  # of the box's width
_ROWS_OF_FURNITURE = 2.5  # what a tree's headings weigh when the box is shared out


@dataclass(frozen=True)
class Composition:
    trees: Sequence[Picture]
    insets: Sequence[Picture] = ()
    titles: Sequence[tuple[Phrase, Box]] = ()

    @property
    def size(self) -> float:
        return min(tree.sizes.name for tree in self.trees)

    @property
    def merit(self) -> float:
        return min(tree.merit for tree in self.trees)

    def paint(self, sheet: Sheet, material: Material) -> None:
        pictures = (*self.trees, *self.insets)
        sheet.pen_scale = min(picture.sizes.pen_scale for picture in pictures)
        for title, box in self.titles:
            size = 0.55 * box.height / line_height(1)
            sheet.write(material.say(title), box, size, Tone.STRONG, drop=0.8)
        for picture in pictures:
            picture.paint(sheet)


def compose(
    material: Material, fit: Fitter, figures: Sequence[Figure], box: Box, largest: float
) -> Composition | None:
    if len(figures) == 1:
        return _with_insets(material, fit, figures[0], box, largest)
    weights = [_weight(material, figure) for figure in figures]
    title_height = _title_height(box, largest)
    rest = box.height - title_height * len(figures)
    boxes, top = [], box.y
    for weight in weights:
        boxes.append(replace(box, y=top, height=title_height + rest * weight / sum(weights)))
        top = boxes[-1].bottom
    return _titled(material, fit, figures, boxes, title_height, largest)


def compose_abreast(
    material: Material, fit: Fitter, figures: Sequence[Figure], box: Box, largest: float
) -> Composition | None:
    """Side by side, each as wide as its rounds need."""
    weights = [material.shape(figure[0]).grid.columns + 1 for figure in figures]
    gap = _BETWEEN_TREES * box.width
    rest = box.width - gap * (len(figures) - 1)
    boxes, left = [], box.x
    for weight in weights:
        boxes.append(replace(box, x=left, width=rest * weight / sum(weights)))
        left = boxes[-1].right + gap
    return _titled(material, fit, figures, boxes, 2 * _title_height(box, largest), largest)


def _title_height(box: Box, largest: float) -> float:
    height = min(_TITLE_SHARE * min(box.width, box.height), 2 * line_height(largest))
    return max(height, 2 * line_height(SMALLEST_NAME))


def _titled(
    material: Material,
    fit: Fitter,
    figures: Sequence[Figure],
    rooms: Sequence[Box],
    title_height: float,
    largest: float,
) -> Composition | None:
    titles = [
        (figure[0].title, replace(room, height=title_height))
        for figure, room in zip(figures, rooms, strict=True)
        if figure[0].title
    ]
    boxes = [room.inset(top=title_height) for room in rooms]
    parts = in_one_size(material, [fit] * len(figures), figures, boxes, largest)
    if parts is None:
        return None
    trees = [tree for part in parts for tree in part.trees]
    return Composition(trees, [inset for part in parts for inset in part.insets], titles)


def in_one_size(
    material: Material,
    fitters: Sequence[Fitter],
    figures: Sequence[Figure],
    boxes: Sequence[Box],
    largest: float,
) -> list[Composition] | None:
    """Each figure in its own box, and none in larger type than the tightest allows."""
    parts = []
    for fit, figure, box in zip(fitters, figures, boxes, strict=True):
        if not (part := _with_insets(material, fit, figure, box, largest)):
            return None
        parts.append(part)
    smallest = min(part.size for part in parts)
    return [
        (part.size > smallest and _with_insets(material, fit, figure, box, smallest)) or part
        for part, fit, figure, box in zip(parts, fitters, figures, boxes, strict=True)
    ]


def _weight(material: Material, figure: Figure) -> float:
    return sum(material.shape(branch).grid.rows + _ROWS_OF_FURNITURE for branch in figure)


def _with_insets(
    material: Material, fit: Fitter, figure: Figure, box: Box, largest: float
) -> Composition | None:
    branch, *insets = figure
    if not (tree := fit(material, branch, box, largest)):
        return None
    if not insets:
        return Composition([tree])
    cornered = _in_corners(material, tree, insets, box)
    if cornered and _suit(cornered, tree):
        return Composition([tree], cornered)
    banded = _over_a_band(material, fit, figure, box, tree, _LOOSE)
    if banded and banded.merit >= _LEAST_OVER_A_BAND * tree.merit:
        return banded
    # The tree has no height to spare, so it gives up some width, which makes its corner larger.
    for share in _MARGINS:
        narrower = fit(material, branch, box.inset(right=share * box.width), tree.sizes.name)
        if not narrower or narrower.merit <= WHOLE:
            break
        beside = _in_corners(material, narrower, insets, box)
        if beside and min(inset.merit for inset in beside) > WHOLE:
            if banded and banded.merit * _LEAST_OVER_A_BAND > narrower.merit:
                return banded
            return Composition([narrower], beside)
    ways = [banded, _over_a_band(material, fit, figure, box, tree, 1)]
    last_resort = Composition([tree], cornered) if cornered else None
    return max(filter(None, ways), key=lambda way: way.merit, default=last_resort)


def _suit(insets: Sequence[Picture], tree: Picture) -> bool:
    return min(inset.merit for inset in insets) > max(WHOLE, _LEAST_INSET_SHARE * tree.merit)


def _inset_size(tree: Picture) -> float:
    return max(SMALLEST_NAME, _INSET_SHARE * tree.sizes.name)


def _in_corners(
    material: Material, tree: Picture, insets: Sequence[Branch], box: Box
) -> list[Picture] | None:
    placed: list[Picture] = []
    for inset in insets:
        taken = [*tree.taken(), *(earlier.box for earlier in placed)]
        corner = _best_corner(material, tree, inset, _corners(box, taken, 3 * tree.sizes.gap))
        if not corner:
            return None
        loose = tree.fit_inset(material, inset, corner.room, _inset_size(tree))
        assert loose
        tuck = cache(partial(_tucked, material, tree, inset, corner, _LOOSE))
        placed.append(_TuckedLater(loose.sizes, loose.merit, loose.fit_inset, tuck))
    return placed


@dataclass(frozen=True)
class _TuckedLater:
    """Tucking takes many fits and changes no size, so it waits until the inset is drawn."""

    sizes: Sizes
    merit: float
    fit_inset: Fitter
    tucked: Callable[[], Picture]

    @property
    def box(self) -> Box:
        return self.tucked().box

    def taken(self) -> Iterable[Box]:
        return self.tucked().taken()

    def paint(self, sheet: Sheet) -> None:
        self.tucked().paint(sheet)


def _best_corner(
    material: Material, tree: Picture, inset: Branch, corners: Iterable["_Corner"]
) -> "_Corner | None":
    found, merit, size = None, 0.0, _inset_size(tree)
    for corner in corners:
        picture = tree.fit_inset(material, inset, corner.room, size)
        if picture and picture.merit > merit:
            found, merit = corner, picture.merit
        if merit >= sizes_down_from(size)[0].name:
            break
    return found


def _over_a_band(
    material: Material, fit: Fitter, figure: Figure, box: Box, unbanded: Picture, looseness: float
) -> Composition | None:
    """The insets go under the tree, which gives up that height."""
    branch, *insets = figure
    size, room = _inset_size(unbanded), box
    across = 1 if isinstance(unbanded, sideways.Sideways | cards.OneSide) else 0.5
    placed = []
    for inset in reversed(insets):
        corner = _Corner(room.inset(top=0.62 * room.height), across, down=1)
        if not unbanded.fit_inset(material, inset, corner.room, size):
            return None
        placed.append(_tucked(material, unbanded, inset, corner, looseness))
        room = replace(room, height=placed[-1].box.y - room.y - 3 * unbanded.sizes.gap)
    tree = fit(material, branch, room, unbanded.sizes.name)
    return Composition([tree], placed) if tree else None


@dataclass(frozen=True)
class _Corner:
    """An empty room, and the side of it that an inset keeps to: 0 is left or top."""

    room: Box
    across: float
    down: float


def _corners(box: Box, taken: Sequence[Box], margin: float) -> Iterator[_Corner]:
    """Best first: at the bottom, on the right, in the middle and on the left; then at the top."""
    for down in (1, 0):
        for across in (1, 0.5, 0):
            for share in _CORNER_WIDTHS:
                width = share * box.width
                left = box.x + across * (box.width - width)
                beside = [
                    b for b in taken if b.x < left + width + margin and b.right > left - margin
                ]
                if down:
                    top, bottom = (
                        max((b.bottom + margin for b in beside), default=box.y),
                        box.bottom,
                    )
                else:
                    top, bottom = box.y, min((b.y - margin for b in beside), default=box.bottom)
                if bottom - top > 3 * line_height(SMALLEST_NAME):
                    yield _Corner(Box(left, top, width, bottom - top), across, down)


def _tucked(
    material: Material, tree: Picture, inset: Branch, corner: _Corner, looseness: float
) -> Picture:
    """With a little more room than it needs, and not the whole corner."""
    room, fit = corner.room, tree.fit_inset
    loose = fit(material, inset, room, _inset_size(tree))
    assert loose

    def holds(width: float, height: float) -> bool:
        tight = fit(material, inset, Box(0, 0, width, height), loose.sizes.name)
        return tight is not None and tight.merit >= loose.merit

    # Finding it takes many fits, and every trial of a poster or a page asks again.
    key = inset.root.key, fit, loose.sizes.name, loose.merit
    width, height = material.least_rooms.get(key, (inf, inf))
    if width > room.width or height > room.height:
        width, height = material.least_rooms[key] = trimmed(room.width, room.height, holds)
    width, height = min(room.width, looseness * width), min(room.height, looseness * height)
    x = room.x + corner.across * (room.width - width)
    y = room.y + corner.down * (room.height - height)
    return fit(material, inset, Box(x, y, width, height), loose.sizes.name) or loose
