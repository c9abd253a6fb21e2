"""The lines into which names can break, and the room that a whole field of them needs."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import accumulate
from math import ceil

from tournaments.engine.core.record import Entrant
from tournaments.engine.language.text import PAIR
from tournaments.printing.layout.typeface import SMALLEST_NAME, Fit, line_height

Measure = Callable[[str, float], float]  # a text's length in millimetres, at a size in points

MOST_LINES = 6
_LONGEST_WORD = 50 / SMALLEST_NAME  # only a word of over 50 mm at the smallest size is ever split
_ROOM_FOR_A_PEN = 2.6  # about seven letters, where there is no name yet


class Names:
    """Lengths are for type of one point, so they scale with the size."""

    def __init__(self, entrants: Collection[Entrant], measure: Measure, *, splits: bool) -> None:
        self.entrants = entrants
        self.measure = measure
        self.splits = splits  # words that are too long for any column
        self.usual_lines = 2 if any(PAIR in entrant.name for entrant in entrants) else 1
        self.has_clubs = any(entrant.affiliation for entrant in entrants)
        self.longest_club = max(measure(entrant.affiliation, 1) for entrant in entrants)
        self.broken = cache(self._broken)
        self.longest = cache(self._longest)
        self.longest_of_most = cache(self._longest_of_most)
        self.longest_with_club = cache(self._longest_with_club)

    def fit(self, name: str, length: float, thickness: float, size: float) -> Fit | None:
        """In as few lines as will do, if any will."""
        most = min(MOST_LINES, int(thickness / line_height(size) + 0.001))

        def fewest(text: str) -> tuple[str, ...] | None:
            ways = (self.broken(text, count) for count in range(1, most + 1))
            return next(
                (lines for lines, longest in ways if longest * size <= length + 0.001), None
            )

        lines = fewest(name)
        if lines and len(lines) > 2 and len(people := _people(name)) > 1:
            # One partner's long name is no reason to break the other's.
            apart = [line for person in people for line in fewest(person) or lines]
            lines = tuple(apart) if len(apart) < len(lines) else lines
        return Fit(lines, size) if lines else None

    def _longest(self, lines: int) -> float:
        return max(self.broken(e.name, lines)[1] for e in self.entrants) or _ROOM_FOR_A_PEN

    def _longest_of_most(self, lines: int, share: float) -> float:
        """Of the shortest names that make up this share of the field."""
        lengths = sorted(self.broken(e.name, lines)[1] for e in self.entrants)
        return lengths[ceil(share * len(lengths)) - 1]

    def _longest_with_club(self, lines: int, club_share: float) -> float:
        """`club_share` is the clubs' size as a share of the names'."""
        return max(
            self.broken(e.name, lines)[1] + self.measure(e.affiliation, club_share)
            for e in self.entrants
        )

    def _broken(self, name: str, count: int) -> tuple[tuple[str, ...], float]:
        """The shortest way to set it in at most so many lines. Each partner starts a line."""
        people = _people(name)
        if count == 1 or not name:
            lines = [name]
        elif len(people) <= count:
            lines = [line for one in people for line in self._even(one, count // len(people))]
        else:
            lines = self._even(" ".join(people), count)
        lines = [line.replace("\N{NO-BREAK SPACE}/", " /") for line in lines]
        return tuple(lines), max(self.measure(line, 1) for line in lines)

    def _even(self, text: str, count: int) -> list[str]:
        """Fill the lines to the least length that leaves nothing over."""
        words = [piece for word in text.split(" ") for piece in self._pieces(word + " ", count)]
        ends = list(accumulate((self.measure(word, 1) for word in words), initial=0.0))
        for most in sorted({end - start for start in ends for end in ends if end > start}):
            starts = [0]
            for index in range(1, len(words)):
                if ends[index + 1] - ends[starts[-1]] > most:
                    starts.append(index)
            if len(starts) <= count:
                break
        stops = [*starts[1:], len(words)]
        return ["".join(words[a:b]).strip() for a, b in zip(starts, stops, strict=True)]

    def _pieces(self, word: str, count: int) -> list[str]:
        if not self.splits or self.measure(word, 1) <= _LONGEST_WORD:
            return [word]
        letters = ceil(len(word) / (2 * count))
        return [word[start : start + letters] for start in range(0, len(word), letters)]


def _people(name: str) -> list[str]:
    """The slash stays with the name before it."""
    return name.replace(PAIR, "\N{NO-BREAK SPACE}/\n").splitlines()
