"""A tournament's brackets on one worksheet, one under another, in columns as wide as they need."""

from collections.abc import Callable, Iterable
from functools import partial

from tournaments.engine.core.state import State
from tournaments.printing.documents.bracket import material_of
from tournaments.printing.documents.cells import cards, lines, pyramid
from tournaments.printing.documents.cells.heading import add_foot, add_heading
from tournaments.printing.documents.cells.page import PADDING, Format, Page, Place
from tournaments.printing.documents.cells.paging import place_bracket
from tournaments.printing.documents.cells.writer import SMALL, Writer, badge_room
from tournaments.printing.layout import figures
from tournaments.printing.layout.booklet import Booklet, Style
from tournaments.printing.layout.figures import Figure
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.typeface import line_height

# In millimetres. Beyond these a page would print too small, so names wrap or run down.
_WIDEST_PAGE = 370
_NARROWEST_PAGE = 185
_NARROWEST_NAME, _WIDEST_NAME = 18, 75
_ROUNDS_NAMES = 26
# More entrants than these are shown in sections.
_WHOLE, _WHOLE_PYRAMID = 128, 64

Add = Callable[[Writer, Figure], None]


def bracket_page(booklet: Booklet, state: State, title: str, subtitle: str) -> Page:
    material, style = material_of(booklet, state), booklet.notes.style
    shown = _figures(material, style)
    columns = _Columns(booklet, material, shown)
    widths, add = columns.of(style)
    page = Page(title, booklet.face, widths, 1.25 * line_height(columns.size))
    add_heading(page, booklet, subtitle)
    writer = Writer(page, booklet, material, columns.size)
    starts: list[int] = []
    for figure in shown:
        if starts:
            page.add_gap(8)
        starts.append(page.rows)
        if figure[0].title and len(shown) > 1:
            format = Format(1.15 * columns.size, is_bold=True)
            page.write(Place(page.rows, 0, len(widths)), booklet.say(figure[0].title), format)
        add(writer, figure)
    add_foot(page, booklet)
    place_bracket(page, booklet.paper, starts)
    return page


def _figures(material: Material, style: Style) -> list[Figure]:
    whole = figures.trees(material.state)
    rows = max(material.shape(figure[0]).grid.rows for figure in whole)
    is_too_large = rows > (_WHOLE_PYRAMID if style is Style.PYRAMID else _WHOLE)
    return figures.in_sections(material.state) if is_too_large else whole


class _Columns:
    def __init__(self, booklet: Booklet, material: Material, shown: list[Figure]) -> None:
        self.material, self.shown, self.face = material, shown, material.face
        self.grids = [material.shape(branch).grid for figure in shown for branch in figure]
        self.rows = round(max(grid.rows for grid in self.grids))
        # A spreadsheet shrinks what is too large for its paper, but enlarges nothing.
        self.size = size = 16 if self.rows <= 8 else 13 if self.rows <= 16 else 11
        self.lines = [line for grid in self.grids for line in grid.lines()]
        entrants = material.state.shown.values()
        self.badge = badge_room(size).width + 2 if booklet.notes.badges else 0
        self.names = [entrant.name for entrant in entrants]
        self.origins = {material.origin(line) for line in self.lines if not line.feeder}
        self.name = max(self._widest(self.names, size), self._widest(self.origins, SMALL * size))
        if not any(self.names):
            self.name = 3 * size
        self.clubs = [entrant.affiliation for entrant in entrants]
        self.club = self._widest(self.clubs, SMALL * size)
        self.seed = self._widest(map(material.mark, self.lines), SMALL * size)
        self.number = self._widest((f"#{line.match.number}" for line in self.lines), SMALL * size)
        self.score = self._widest(["00", *map(material.score, self.lines)], 0.9 * size)

    def _widest(self, texts: Iterable[str], size: float) -> float:
        return max((self.face.width(text, size) for text in texts), default=0) + PADDING + 0.1

    def of(self, style: Style) -> tuple[list[float], Add]:
        if style is Style.PYRAMID:
            return self._pyramid()
        if style is Style.CARDS:
            return self._cards(), cards.add_cards
        if style is Style.TWO_SIDED:
            return self._lines(is_two_sided=True), lines.add_two_sided
        return self._lines(is_two_sided=False), lines.add_sideways

    def _name_width(self, wanted: float, rounds: int, others: float) -> float:
        """`others` is the width of all the other columns together."""
        most = min(_WIDEST_NAME, (_WIDEST_PAGE - others) / rounds)
        least = max(_NARROWEST_NAME + self.badge, (_NARROWEST_PAGE - others) / rounds)
        words = [word for name in self.names for word in name.split()]
        longest_word = min(_WIDEST_NAME, self._widest(words, self.size) + self.badge)
        return max(least, longest_word, min(wanted, most))

    def _lines(self, *, is_two_sided: bool) -> list[float]:
        rounds = max(
            lines.rounds_across(self.material, figure, is_two_sided=is_two_sided)
            for figure in self.shown
        )
        # Alike on both sides of a name, since a round can run either way.
        side = max(self.seed, self.number, self.score)
        name = self._name_width(max(self.name + self.badge, self.club), rounds, 2 * side * rounds)
        return [side, name, side] * rounds

    def _cards(self) -> list[float]:
        rounds = max(grid.columns for grid in self.grids)
        with_clubs = {line.column for line in self.lines if line.is_first_appearance}
        clubs = [
            min(self.club, 35) if column in with_clubs and any(self.clubs) else 0.5
            for column in range(rounds)
        ]
        others = rounds * (3 + self.number + self.seed + self.score) + sum(clubs)
        name = self._name_width(self.name + self.badge, rounds, others)
        return [
            width for club in clubs for width in (3, self.number, self.seed, name, club, self.score)
        ]

    def _pyramid(self) -> tuple[list[float], Add]:
        room = (_WIDEST_PAGE - _ROUNDS_NAMES) / self.rows
        words = [word for name in self.names for word in name.split()]
        runs_down = max(self._widest(words, self.size), 18) > room
        box = min(room, max(self.name, self.club, 30))
        if runs_down:
            longest = pyramid.LONGEST_DOWNWARD
            most_lines = max(
                len(self.face.wrap(text, longest, size).lines)
                for texts, size in ((self.names, self.size), (self.clubs, SMALL * self.size))
                for text in texts
            )
            box = 1.25 * most_lines * line_height(self.size) + PADDING
        has_scores = any(map(self.material.score, self.lines))
        score = min(self.score, 9) if has_scores else 0
        least = (_NARROWEST_PAGE + 70 * runs_down - _ROUNDS_NAMES) / self.rows
        column = max(box, least, self.number, self.seed, 2 * score) / 2
        widths = [_ROUNDS_NAMES, *[column] * (2 * self.rows)]
        return widths, partial(pyramid.add_pyramids, runs_down=runs_down)
