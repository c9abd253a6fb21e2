"""A table's column: what its cells look like, and what its header says."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tournaments.engine.core.label_words import is_grade, sex_of
from tournaments.files.lists import header_words, kinds, ratings
from tournaments.files.lists.private import is_private
from tournaments.files.lists.roles import Role

_CODE = re.compile(r"(?:[A-Z]{1,3}-?)?\d[\d\W]{3,}[A-Z]?|https?://.*|www\..*|\S+\.(?:png|jpe?g)")


class Look(Enum):
    EMPTY = auto()
    NUMBERS = auto()
    CODES = auto()  # contacts, dates, ids, links and bullets
    TICKS = auto()
    SEXES = auto()
    TITLES = auto()
    DIVISIONS = auto()
    GRADES = auto()
    GO_GRADES = auto()  # which only the whole list can show
    WORDS = auto()


def _is_a_code(cell: str) -> bool:
    is_plain = _CODE.fullmatch(cell) or kinds.RUNNING_NUMBER.fullmatch(cell)
    return bool(is_plain or kinds.DATE_OR_TIME.search(cell) or is_private(cell))


_TESTS: dict[Look, Callable[[str], object]] = {
    Look.NUMBERS: lambda cell: ratings.is_number(cell) and len(cell.partition(".")[0]) < 8,
    Look.CODES: _is_a_code,
    Look.TICKS: kinds.is_tick,
    Look.SEXES: sex_of,
    Look.TITLES: lambda cell: kinds.is_chess_title(cell.upper()),
    Look.DIVISIONS: kinds.DIVISION.fullmatch,
    Look.GRADES: is_grade,
}


@dataclass(eq=False)
class Column:
    index: int
    header: str
    cells: list[str]  # those that hold anything
    role: Role = Role.IGNORED
    is_doubtful: bool = False
    is_chosen: bool = False  # by the organiser

    def mostly(self, test: Callable[[str], object]) -> bool:
        return kinds.mostly(self.cells, test)

    @cached_property
    def look(self) -> Look:
        cells = [cell for cell in self.cells[:200] if not ratings.is_unrated(cell)]
        looks = (look for look, test in _TESTS.items() if kinds.mostly(cells, test))
        return next(looks, Look.WORDS) if cells else Look.EMPTY

    @cached_property
    def meaning(self) -> header_words.Meaning | None:
        return header_words.meaning_of(self.header)

    @cached_property
    def whose(self) -> int:
        return header_words.person_number(self.header)

    @property
    def is_plain(self) -> bool:
        return header_words.is_plain(self.header)

    @property
    def holds_half_names(self) -> bool:
        return self.mostly(lambda cell: cell.isalpha() and cell[0].isupper())

    @property
    def holds_ticks(self) -> bool:
        is_marked = self.look is Look.TICKS or set(self.cells) in ({"1"}, {"0", "1"})
        return is_marked and self.meaning in (None, header_words.Meaning.PAIR) and bool(self.header)

    @cached_property
    def has_noes(self) -> bool:
        """Outside Korea, an x with nothing to contrast it is a tick."""
        marks = {cell.casefold() for cell in self.cells}
        return any(map(kinds.NO.fullmatch, marks)) and (marks != {"x"} or not self.header.isascii())

    def is_ticked(self, cell: str) -> bool:
        return bool(cell) and not (self.has_noes and kinds.NO.fullmatch(cell))

    @property
    def holds_rosters(self) -> bool:
        """Two could be "Carlsen, Magnus", or a pair."""
        return self.mostly(lambda cell: len(kinds.players_in(cell)) > 2)
