"""Text that runs down a narrow box. Hangul stands upright, and Latin lies on its side."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from tournaments.printing.layout.typeface import MM_PER_POINT, Typeface

_UPRIGHT_STEP = 1.06  # in ems, from one syllable to the next
_SPACE_STEP = 0.35
_MOST_DIGITS_ABREAST = 3
_PLACE_IN_A_GROUP = re.compile("[A-L][0-9]")  # as wide as a syllable, so it stands in one cell
# A short number stands in one cell, as in 12반. Words of Latin letters, and brackets, lie down.
_CELLS = re.compile(
    r"(?P<number>\d{1,2}(?!\d))|(?P<lying>[A-Za-z]*[a-z][A-Za-z]*|\.\.\.|[()\[\]<>~–-])|\d+|."
)


class Cell(NamedTuple):
    text: str
    lies_down: bool
    length: float  # in ems


@lru_cache(maxsize=8192)
def cells(face: Typeface, line: str) -> tuple[Cell, ...]:
    """From the top down."""

    def lying(text: str) -> Cell:
        return Cell(text, True, face.width(text, 1) / MM_PER_POINT)

    is_a_seed = line.isdigit() and len(line) <= _MOST_DIGITS_ABREAST
    if is_a_seed or _PLACE_IN_A_GROUP.fullmatch(line):
        return (Cell(line, False, _UPRIGHT_STEP),)
    if not stands_upright(line):
        return (lying(line),)
    found = []
    for match in _CELLS.finditer(line):
        text = match[0]
        if match["lying"] or (len(text) > 1 and not match["number"]):
            found.append(lying(text))
        else:
            found.append(Cell(text, False, _SPACE_STEP if text == " " else _UPRIGHT_STEP))
    return tuple(found)


def stands_upright(line: str) -> bool:
    """A script that joins its letters, or an emoji made of several, must stay in one piece."""
    wide = [unicodedata.east_asian_width(char) == "W" and char.isalpha() for char in line]
    is_simple = all(is_wide or char < "\u0100" for char, is_wide in zip(line, wide, strict=True))
    return any(wide) and is_simple


def downward_length(face: Typeface, line: str, size: float) -> float:
    return sum(cell.length for cell in cells(face, line)) * size * MM_PER_POINT
