"""Every tree as one picture, on a canvas that is as large as it needs to be."""

from tournaments.printing.layout import figures
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.paper_bracket.composition import Composition, compose
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.paper_bracket.pagination import FITTERS
from tournaments.printing.layout.paper_bracket.picture import trimmed
from tournaments.printing.layout.shapes import Box

_AMPLE_A_ROW = 3  # millimetres for each point of the names' size
_AMPLE_ROWS = 40  # more than any bracket's names and rounds take
_LOOSER = 1.08
_WIDE_CARDS = 0.8  # the merit of cards that have two sides and are nested


def in_box(material: Material, style: Style, box: Box, largest: float) -> Composition | None:
    return compose(material, FITTERS[style], figures.trees(material.state), box, largest)


def needed(
    material: Material, style: Style, size: float, *, is_wide: bool = False
) -> tuple[float, float]:
    """The width and height at which the names have this size. Narrow, unless it `is_wide`."""
    branches = [branch for figure in figures.trees(material.state) for branch in figure]
    rows = sum(material.shape(branch).grid.rows for branch in branches)
    ample = (rows + _AMPLE_ROWS) * _AMPLE_A_ROW * size

    def holds(width: float, height: float) -> bool:
        found = in_box(material, style, Box(0, 0, width, height), size)
        return found is not None and found.merit >= least_merit

    # A pyramid's names may run down, which costs merit and saves most of its width.
    least_merit = (0.55 if style is Style.PYRAMID else 0.95) * size
    if is_wide and style is Style.CARDS:
        least_merit *= _WIDE_CARDS
    if is_wide:
        height, width = trimmed(ample, ample, lambda height, width: holds(width, height))
    else:
        width, height = trimmed(ample, ample, holds)
    return _LOOSER * width, _LOOSER * height
