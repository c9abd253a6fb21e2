"""How much room a bracket on the screen must give each name, so that none is cut.

Widths are in letters, which the stylesheet turns into the reader's own font.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from tournaments.engine.core.record import Entrant
from tournaments.engine.language.text import PAIR, letters_wide

_NARROWEST = 7
_WIDEST = 21  # so that a phone shows a whole column, and its match numbers
_WIDEST_FOR_ONE_LINE = 13  # so that a phone still shows most of a second column
_USUAL_LINES = 2
_CAPITAL = 0.3  # how much wider than another letter


@dataclass(frozen=True)
class NameRoom:
    letters: int
    lines: int  # of the name, and one more for a club under it


def name_room(entrants: Collection[Entrant], *, prefers_one_line: bool = False) -> NameRoom:
    """The narrowest column in which every name takes two lines at most. A partner starts a line."""
    return _room(tuple((e.name, bool(e.affiliation)) for e in entrants), prefers_one_line)


# Every tap asks again, about the same names.
@lru_cache(maxsize=32)
def _room(entrants: tuple[tuple[str, bool], ...], prefers_one_line: bool) -> NameRoom:
    names = [
        [_word_widths(line) for line in name.replace(PAIR, "/\n").splitlines()]
        for name, _ in entrants
    ]
    letters = _NARROWEST
    for name in names:
        longest_word = max((word for person in name for word in person), default=0)
        while letters < _WIDEST and (
            longest_word > letters or _lines(name, letters) > max(_USUAL_LINES, len(name))
        ):
            letters += 1
    if prefers_one_line:
        widest = max((sum(each) + len(each) - 1 for name in names for each in name), default=0)
        if widest <= _WIDEST_FOR_ONE_LINE:
            letters = max(letters, ceil(widest))
    lines = [
        _lines(name, letters) + has_a_club
        for name, (_, has_a_club) in zip(names, entrants, strict=True)
    ]
    return NameRoom(letters, max(lines, default=1))


def _word_widths(person: str) -> list[float]:
    words = person.replace("-", "- ").split()  # a line may also break after a hyphen
    return [letters_wide(word) + _CAPITAL * sum(map(str.isupper, word)) for word in words]


def _lines(name: list[list[float]], letters: int) -> int:
    count = 0
    for person in name:
        room = -1.0
        for word in person:
            if word > room:
                needed = ceil(word / letters)
                count += needed
                room = needed * letters
            room -= word + 1
    return count
