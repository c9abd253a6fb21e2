"""One sheet that is as long as it needs to be: each tree whole, and then the tables.

It is as wide as its widest tree, and its heading grows with it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.printing.documents.bracket import material_of, title_of
from tournaments.printing.layout import figures
from tournaments.printing.layout.booklet import MARGIN, Booklet, Style
from tournaments.printing.layout.figures import Branch, Figure
from tournaments.printing.layout.paper_bracket.composition import compose
from tournaments.printing.layout.paper_bracket.pagination import FITTERS
from tournaments.printing.layout.paper_bracket.picture import trimmed
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet, Tone
from tournaments.printing.layout.table import SetTable, Table

_NAME_SIZE, _LARGEST_NAME, _LIST_SIZE, _TITLE_SIZE = 12, 20, 10, 13  # points
_BODY, _TITLE, _BETWEEN = 190, 14, 7  # millimetres, at A4's width
_AMPLE = 200  # millimetres, for any row or round
_WIDER, _TALLER = 1.05, 1.2  # than the least that holds a tree
_TRIES = 8  # at making room for an inset
_AIR = 0.6  # between a table's rows, in line heights
_SQUEEZE = 0.85  # by which a table may shrink, to stand one more abreast
_FEWEST_ROWS = 8


def scroll_of(booklet: Booklet, state: State, tables: Iterable[tuple[Phrase, Table]]) -> Sheet:
    """The booklet must be empty."""
    return _Scroll(booklet, state).sheet(tables)


class _Scroll:
    def __init__(self, booklet: Booklet, state: State) -> None:
        self.booklet, self.state = booklet, state
        self.material, self.fit = material_of(booklet, state), FITTERS[booklet.notes.style]
        # A pyramid's names may run down, which costs merit and saves most of its width.
        self.least_merit = (0.55 if booklet.notes.style is Style.PYRAMID else 0.95) * _NAME_SIZE
        self.figures = figures.whole(state)
        needs = [self._least_room(figure[0]) for figure in self.figures]
        width = _WIDER * max((width for width, _ in needs), default=0)
        growth = min(max(1, _BODY / (width or _BODY)), _LARGEST_NAME / _NAME_SIZE)
        self.size, width = growth * _NAME_SIZE, max(width, _BODY)
        self.heights = [_TALLER * growth * height for _, height in needs]
        self.unit = (width / _BODY) ** 0.7
        self.trial_size = width + 2 * MARGIN * self.unit, 1000 * self.unit
        self.body = booklet.body_of(self.trial_size, self.unit)
        self.taken = 0.0
        self.paints: list[Callable[[Sheet], object]] = []

    def sheet(self, tables: Iterable[tuple[Phrase, Table]]) -> Sheet:
        for figure, height in zip(self.figures, self.heights, strict=True):
            if figure[0].title:
                self._add_title(figure[0].title)
            self._add_figure(figure, height)
        for title, table in tables:
            self._add_title(title)
            self._add_table(table)
        width, height = self.trial_size
        height += self.taken - self.body.height + 2 * self.unit
        self.booklet.add_picture(title_of(self.state), self._paint, (width, height), self.unit)
        return self.booklet.sheet(1)

    def _paint(self, sheet: Sheet) -> None:
        for paint in self.paints:
            paint(sheet)

    def _next(self, height: float) -> Box:
        return replace(self.body, y=self.body.y + self.taken, height=height)

    def _least_room(self, branch: Branch) -> tuple[float, float]:
        def holds(width: float, height: float) -> bool:
            found = self.fit(self.material, branch, Box(0, 0, width, height), _NAME_SIZE)
            return found is not None and found.merit >= self.least_merit

        grid = self.material.shape(branch).grid
        ample = _AMPLE * (grid.rows + 4 * grid.columns)
        return trimmed(ample, ample, holds)

    def _add_title(self, title: Phrase) -> None:
        box, size = self._next(_TITLE * self.unit), _TITLE_SIZE * self.unit
        words, room = self.booklet.say(title), box.inset(bottom=self.unit)
        self.paints.append(lambda sheet: sheet.write(words, room, size, Tone.STRONG, drop=1))
        self.taken += box.height

    def _add_figure(self, figure: Figure, height: float) -> None:
        for taller in _growing(height):
            composition = compose(self.material, self.fit, [figure], self._next(taller), self.size)
            if composition and composition.merit >= 0.95 * self.least_merit:
                break
        assert composition
        self.paints.append(partial(composition.paint, material=self.material))
        self.taken += taller

    def _add_table(self, table: Table) -> None:
        """In as many pieces abreast as there is room for."""
        face, between = self.booklet.face, _BETWEEN * self.unit
        natural, room = sum(table.natural_widths(face, _LIST_SIZE)), self.body.width + between
        abreast = int(room / (_SQUEEZE * natural + between))
        abreast = max(1, min(abreast, ceil(len(table.rows) / _FEWEST_ROWS)))
        width = room / abreast - between
        size = _LIST_SIZE * max(0.95 * _SQUEEZE, min(1, 0.99 * width / natural))
        set_table = SetTable(table, face, width, size)
        height = max(1, sum(set_table.heights) / abreast)
        while len(pieces := set_table.pieces(height, _AIR)) > abreast:
            height *= 1.02
        whole = self._next(height)
        for index, piece in enumerate(pieces):
            box = replace(whole, x=whole.x + index * (width + between), width=width)
            self.paints.append(partial(set_table.draw, box=box, pieces=[piece], air=_AIR))
        self.taken += height


def _growing(height: float) -> Iterator[float]:
    return (height * 1.3**step for step in range(_TRIES))
