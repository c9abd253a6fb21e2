"""How a worksheet goes on paper: which way it lies, and where its pages break.

It is always one page wide. A spreadsheet shrinks it to that, but never enlarges it.
"""

from collections.abc import Sequence
from itertools import pairwise

from tournaments.printing.documents.cells.page import Page
from tournaments.printing.layout.booklet import MARGIN, Paper

_LEAST_SCALE = 0.6  # at which a bracket is put on one page, whatever more pages would give
_NEARLY = 0.8  # of the scale that more pages would give
_LEAST_SCALE_UPRIGHT = 0.35
_SPARE = 0.94  # of a page's height, since programs differ a little in the width of a column
_MOST_STRETCH = 1.9
_WIDEST_UPRIGHT_LIST = 1.3  # pages


def _room(paper: Paper, *, landscape: bool) -> tuple[float, float]:
    width, height = paper.size(landscape=landscape)
    return width - 2 * MARGIN, _SPARE * (height - 2 * MARGIN)


def place_list(page: Page, paper: Paper) -> None:
    page.is_landscape = page.width > _WIDEST_UPRIGHT_LIST * _room(paper, landscape=False)[0]


def place_bracket(page: Page, paper: Paper, starts: Sequence[int]) -> None:
    """`starts` are the first rows of its figures."""

    def across(landscape: bool) -> float:
        return min(1, _room(paper, landscape=landscape)[0] / page.width)

    def height_of_a_page(landscape: bool) -> float:
        return _room(paper, landscape=landscape)[1] / across(landscape)

    def on_one_page(landscape: bool) -> float:
        return across(landscape) * min(1, height_of_a_page(landscape) / page.height())

    page.is_landscape = on_one_page(True) > on_one_page(False)
    if on_one_page(page.is_landscape) >= min(_LEAST_SCALE, _NEARLY * across(False)):
        page.is_one_page = True
        _stretch(page, height_of_a_page(page.is_landscape))
        return
    figures = [range(*ends) for ends in pairwise([0, *starts[1:], page.rows])]
    each_fits = max(map(page.height, figures)) <= height_of_a_page(True)
    page.is_landscape = each_fits or across(False) < _LEAST_SCALE_UPRIGHT
    first = 0
    for rows in figures[1:]:
        if page.height(range(first, rows.stop)) > height_of_a_page(page.is_landscape):
            first = rows.start
            page.breaks.append(first)


def _stretch(page: Page, height: float) -> None:
    """Rows grow into the paper that is left, which gives a pen more room."""
    usual = page.least_height
    for share in range(round(10 * _MOST_STRETCH), 9, -1):
        page.least_height = usual * share / 10
        if page.height() <= height:
            return
