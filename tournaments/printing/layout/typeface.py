"""Fitting text into boxes from glyph widths. A CSS ellipsis would corrupt a PDF's text."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from tournaments.engine.language.text import PAIR

MM_PER_POINT = 25.4 / 72
LEADING = 1.15
SMALLEST_NAME = 8.0  # points

_CUT = "..."  # the font's own ellipsis floats at mid height
_BREAKS = re.compile(r"[^ \-/]+[ \-/]*|[ \-/]+")


def line_height(size: float) -> float:
    return size * MM_PER_POINT * LEADING


@dataclass(frozen=True)
class Fit:
    lines: tuple[str, ...]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * line_height(self.size)


class Typeface:
    """Sizes are in points and lengths in millimetres."""

    def __init__(self, advances: Mapping[str, float]) -> None:
        self._advances = advances
        self._ems = lru_cache(maxsize=20_000)(self._measure)

    def width(self, text: str, size: float) -> float:
        return self._ems(text) * size * MM_PER_POINT

    def _measure(self, text: str) -> float:
        return sum([self._advances.get(char) or _guess(char) for char in text])

    def holds(self, text: str, width: float, height: float) -> bool:
        """Whether it fits in the smallest type, with nothing cut and no word split."""
        is_split = self.splits_a_word(text, width, SMALLEST_NAME)
        return not is_split and self.wrap(text, width, SMALLEST_NAME).height <= height

    def wrap(self, text: str, width: float, size: float) -> Fit:
        """Break between words, and inside one only when it is wider than the line."""
        if self.width(text, size) <= width:
            return Fit((text,), size)
        people = text.replace(PAIR, " /\n").splitlines()
        if len(people) == 2 and all(self.width(person, size) <= width for person in people):
            return Fit(tuple(people), size)
        lines = [""]
        for word in _BREAKS.findall(text):
            for piece in self._pieces(word, width, size):
                if lines[-1] and self.width((lines[-1] + piece).rstrip(), size) > width:
                    lines.append("")
                lines[-1] += piece
        return Fit(tuple(line.strip() for line in lines), size)

    def wrap_evenly(self, text: str, width: float, size: float) -> Fit:
        """As narrow as it can be without another line, so that the last has no word alone."""
        fit = self.wrap(text, width, size)
        while len(fit.lines) > 1 and not self.splits_a_word(text, 0.96 * width, size):
            width *= 0.96
            narrower = self.wrap(text, width, size)
            if len(narrower.lines) > len(fit.lines):
                break
            fit = narrower
        return fit

    def _pieces(self, word: str, width: float, size: float) -> list[str]:
        """A word whole if it fits, or else in as few even pieces as do."""
        count = max(1, ceil(self.width(word.rstrip(), size) / max(width, 1)))
        while True:
            length = ceil(len(word) / count)
            pieces = [word[start : start + length] for start in range(0, len(word), length)]
            if length == 1 or all(self.width(piece.rstrip(), size) <= width for piece in pieces):
                return pieces
            count += 1

    def fit(
        self, text: str, width: float, height: float, size: float, floor: float = SMALLEST_NAME
    ) -> Fit:
        """Shrink a little, then wrap, then shrink to the floor, and only then cut."""
        floor = min(floor, size)
        size = max(floor, min(size, height / line_height(1)))
        in_one_line = width / (self.width(text, 1) or 1)
        if in_one_line >= max(floor, 0.8 * size):
            return Fit((text,), min(size, in_one_line))
        while True:
            wrapped = self.wrap(text, width, size)
            if wrapped.height <= height and (
                size == floor or not self.splits_a_word(text, width, size)
            ):
                return wrapped
            if size == floor:
                return self._cut(text, width, max(1, int(height / line_height(size))), size)
            size = max(floor, size * 0.93)

    def _cut(self, text: str, width: float, count: int, size: float) -> Fit:
        if 1 < len(people := text.split(PAIR)) <= count:
            return Fit(tuple(self.shortened(person, width, size) for person in people), size)
        kept = self.wrap(text, width, size).lines[:count][:-1]
        # Fill the last line from the text itself, so that a long next word is cut, not dropped.
        start = 0
        for line in kept:
            start = text.index(line, start) + len(line)
        return Fit((*kept, self.shortened(text[start:].strip(), width, size)), size)

    def shortened(self, text: str, width: float, size: float) -> str:
        return shortened(text, width, size, self.width)

    def splits_a_word(self, text: str, width: float, size: float) -> bool:
        return any(self.width(word.rstrip(), size) > width for word in _BREAKS.findall(text))


def shortened(text: str, room: float, size: float, measure: Callable[[str, float], float]) -> str:
    if not text or measure(text, size) <= room:
        return text
    while text and measure(text + _CUT, size) > room:
        text = text[:-1]
    return text.rstrip() + _CUT


def _guess(char: str) -> float:
    """A glyph from a system font: allow enough for a wide Latin letter, or for an emoji."""
    return 0.8 if char < "\u0600" else 1.3
