"""Sponsors' logos in a row."""

from collections.abc import Sequence
from math import sqrt

from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Artwork, Sheet

_GAP = 0.8  # in heights of the row
_FULL_HEIGHT_SHAPE = 2  # a logo that is wider than this is made lower


def sponsors_length(logos: Sequence[Artwork]) -> float:
    """In heights of their row."""
    return sum(map(_width, logos)) + _GAP * (len(logos) - 1)


def show_sponsors(sheet: Sheet, logos: Sequence[Artwork], row: Box) -> None:
    """In the middle of the row."""
    if not logos:
        return
    length = sponsors_length(logos)
    scale = min(row.height, row.width / length)
    x = row.x + (row.width - length * scale) / 2
    for logo in logos:
        sheet.show(logo, Box(x, row.y, _width(logo) * scale, row.height))
        x += (_width(logo) + _GAP) * scale


def _width(logo: Artwork) -> float:
    """A long logo gets no more area than a stout one."""
    return min(logo.shape, sqrt(logo.shape * _FULL_HEIGHT_SHAPE))
