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


Side = int | Vacancy  # an entrant's id, or why there is none
Source = Side | WinnerOf | LoserOf


class Section(StrEnum):
    MAIN = "main"
    THIRD_PLACE = "third_place"


@dataclass(frozen=True, slots=True)
class Round:
    """What the matches of one round have in common."""

    section: Section
    number: int
    title: Phrase
    allows_ties: bool = False


@dataclass(frozen=True, slots=True)
class Node:
    """A place where two sides meet. With a bye on either side it is not a match."""

    key: str
    round: Round
    sources: tuple[Source, Source]
