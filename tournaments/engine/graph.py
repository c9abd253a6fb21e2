"""The shape that every format shares: matches, and where their two sides come from."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from tournaments.engine.phrases import Phrase


class Vacancy(Enum):
    UNKNOWN = "unknown"  # not decided yet
    BYE = "bye"  # the draw left this place empty
    NOBODY = "nobody"  # both who could have come were absent


@dataclass(frozen=True, slots=True)
class WinnerOf:
    match: str


@dataclass(frozen=True, slots=True)
class LoserOf:
    match: str


@dataclass(frozen=True, slots=True)
class GroupPlace:
    group: str
    place: int


@dataclass(frozen=True, slots=True)
class Wildcard:
    """One of those who took this place in their groups: among the best of them, or not."""

    place: int
    index: int
    is_best: bool


Side = int | Vacancy  # an entrant's id, or why there is none
Source = Side | WinnerOf | LoserOf | GroupPlace | Wildcard


class Section(StrEnum):
    MAIN = "main"
    THIRD_PLACE = "third_place"
    LOSERS = "losers"
    FINAL = "final"
    RESET = "reset"
    GROUP = "group"
    LOWER = "lower"
    SWISS = "swiss"


@dataclass(frozen=True, slots=True)
class Round:
    """What the matches of one round have in common."""

    section: Section
    number: int
    title: Phrase
    allows_ties: bool = False
    group: str | None = None
    has_colours: bool = False  # the first side plays White


@dataclass(frozen=True, slots=True)
class Node:
    """A place where two sides meet. With a bye on either side it is not a match."""

    key: str
    round: Round
    sources: tuple[Source, Source]
    if_second_side_wins: str | None = None  # the match that decides whether this is played
    board: int | None = None
