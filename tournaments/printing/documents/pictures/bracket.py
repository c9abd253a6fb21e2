"""A tournament's brackets as a picture's subject: as cards, or in one of the styles of paper."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tournaments.engine.core.state import State
from tournaments.engine.settings.look import CARDS
from tournaments.printing.documents.bracket import material_of
from tournaments.printing.documents.pictures import card_trees
from tournaments.printing.documents.pictures.blocks import Spreads
from tournaments.printing.documents.pictures.composing import Placed, Subject
from tournaments.printing.documents.pictures.rows import Cast
from tournaments.printing.layout import figures
from tournaments.printing.layout.booklet import Booklet, Paint, Style
from tournaments.printing.layout.figures import Branch, Figure
from tournaments.printing.layout.paper_bracket.composition import (
    Composition,
    compose,
    compose_abreast,
)
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.paper_bracket.pagination import FITTERS
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import THIN, Lines, Pen, Sheet
from tournaments.printing.layout.typeface import MM_PER_POINT

_LINES = (Style.SIDEWAYS, Style.TWO_SIDED)
_ALWAYS_CARDS = 32  # entrants
_WIDE = 1.7  # width over height, from which trees may stand side by side
_BOLDER = 1.6  # plain lines than on paper, since a screen shows a picture small
_LOOSER = 1.15  # than lines need, where height is free


def brackets(
    booklet: Booklet,
    cast: Cast,
    last_rounds: int | None = None,
    stages: Container[int] | None = None,
) -> list[Subject]:
    """The first is as the look asks. A second is narrower, for a phone.

    With the numbers of some `stages`, only of those.
    """
    state, notes, look = cast.state, booklet.notes, booklet.look
    material, trees = material_of(booklet, state), figures.trees(state)
    trees = [tree for tree in trees if stages is None or tree[0].root.round.stage in stages]
    narrow = material_of(booklet, state, is_narrow=True)
    if last_rounds:
        trees = [[_end_of(state, branch, last_rounds) for branch in figure] for figure in trees]
    styles = [notes.style] if notes.is_style_chosen else _LINES
    if not (notes.style is Style.CARDS if notes.is_style_chosen else look.on_screen == CARDS):
        return [_AsOnPaper(material, trees, styles), _AsOnPaper(narrow, trees, styles)]
    cards = Spreads(list(card_trees.spreads(cast, material, trees)))
    if notes.is_style_chosen or look.bracket or len(state.entrants) <= _ALWAYS_CARDS:
        return [cards]
    return [cards, _AsOnPaper(narrow, trees, [Style.SIDEWAYS])]


def _end_of(state: State, branch: Branch, rounds: int) -> Branch:
    last = branch.root.round.number
    earlier = (m.key for m in branch.matches(state) if m.round.number <= last - rounds)
    return replace(branch, elsewhere=frozenset(earlier))


@dataclass(frozen=True)
class _AsOnPaper:
    material: Material
    trees: Sequence[Figure]
    styles: Sequence[Style]  # the first wins if the type is as large

    def in_box(self, box: Box, largest: float) -> Placed | None:
        found = {style: own for style in self.styles if (own := self._in(style, box, largest))}
        if not found:
            return None
        style = max(found, key=lambda style: found[style].merit)
        best = found[style]
        return Placed(
            best.size * MM_PER_POINT,
            partial(self._paint, best),
            partial(self._shortened, style, box, best),
        )

    def _paint(self, composition: Composition, sheet: Sheet) -> None:
        composition.paint(sheet, self.material)
        if plain := sheet.strokes.pop(Pen.LINE, None):
            width = _BOLDER * THIN * sheet.pen_scale
            sheet.shapes.append(Lines(plain, edge=sheet.palette.line, width=width))

    def _in(self, style: Style, box: Box, largest: float) -> Composition | None:
        material, fit, size = self.material, FITTERS[style], largest / MM_PER_POINT
        found = [compose(material, fit, self.trees, box, size)]
        if len(self.trees) > 1 and box.width > _WIDE * box.height:
            found.append(compose_abreast(material, fit, figures.apart(self.trees), box, size))
        return max(filter(None, found), key=lambda each: each.merit, default=None)

    def _shortened(self, style: Style, box: Box, best: Composition) -> tuple[float, Paint]:
        largest, short, enough = (best.size + 0.01) * MM_PER_POINT, 0.0, box.height
        while enough - short > 0.1 * enough:
            middle = (short + enough) / 2
            found = self._in(style, replace(box, height=middle), largest)
            if found and found.merit >= best.merit:
                enough, best = middle, found
            else:
                short = middle
        if looser := self._in(style, replace(box, height=_LOOSER * enough), largest):
            enough, best = _LOOSER * enough, looser
        return enough, partial(self._paint, best)
