"""A table's column: what its cells look like, and what its header says."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tournaments.engine.label_words import is_grade, sex_of
from tournaments.exchange.lists import header_words, kinds, ratings
from tournaments.exchange.lists.private import is_private
from tournaments.exchange.lists.roles import Role

_CODE = re.compile(r"\W*[A-Za-z]{0,3}[\d\W]{4,}[A-Za-z]?|https?://.*|www\..*|\S+\.(?:png|jpe?g)")


class Look(Enum):
    EMPTY = auto()
    NUMBERS = auto()
    CODES = auto()  # contacts, dates, ids, links and bullets
    TICKS = auto()
    SEXES = auto()
    TITLES = auto()
    DIVISIONS = auto()
    GRADES = auto()
    WORDS = auto()


def _is_a_code(cell: str) -> bool:
    is_plain = _CODE.fullmatch(cell) or kinds.RUNNING_NUMBER.fullmatch(cell)
    return bool(is_plain or kinds.DATE_OR_TIME.search(cell) or is_private(cell))


_TESTS: dict[Look, Callable[[str], object]] = {
    Look.NUMBERS: lambda cell: ratings.is_number(cell) and len(cell.partition(".")[0]) < 8,
    Look.CODES: _is_a_code,
    Look.TICKS: kinds.is_tick,
    Look.SEXES: sex_of,
    Look.TITLES: kinds.is_chess_title,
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
        cells = [cell for cell in self.cells if not ratings.is_unrated(cell)]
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
        """Whether its header is a known word and no more, as "Player 1" is."""
        return header_words.is_known(re.sub(r"\d", "", self.header))

    @property
    def holds_half_names(self) -> bool:
        return self.mostly(lambda cell: " " not in cell and cell[0].isupper())

    @property
    def holds_rosters(self) -> bool:
        """Two could be "Carlsen, Magnus", or a pair."""
        return self.mostly(lambda cell: len(kinds.players_in(cell)) > 2)
