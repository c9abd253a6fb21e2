"""The shape that every format shares: matches, and where their two sides come from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

from tournaments.engine.language.phrases import Phrase


class Vacancy(Enum):
    UNKNOWN = "unknown"  # not decided yet
    BYE = "bye"  # the draw left this place empty
    NOBODY = "nobody"  # whoever could have come was absent or had withdrawn


@dataclass(frozen=True, slots=True)
class WinnerOf:
    match: str


@dataclass(frozen=True, slots=True)
class LoserOf:
    match: str


@dataclass(frozen=True, slots=True)
class GroupPlace:
    group: str  # blank in a stage without groups
    place: int
    stage: str = ""  # its key

    @property
    def key(self) -> str:
        own = f"{self.group}{self.place}"
        return f"{self.stage}-{own}" if self.stage else own


@dataclass(frozen=True, slots=True)
class Wildcard:
    """One of those who took this place in their groups: among the best of them, or not."""

    place: int
    index: int
    is_best: bool
    # The keys of the stage of those groups, and of the one that it leads to.
    stage: str = ""
    to: str = ""  # blank for the brackets of "groups, then a knockout"

    @property
    def key(self) -> str:
        if self.to:
            return f"{self.to}-from-{self.stage}-{self.place}-{self.index}"
        return f"{'best' if self.is_best else 'other'}-{self.index}"


Side = int | Vacancy  # an entrant's id, or why there is none
Qualifier = GroupPlace | Wildcard  # `Record.qualifiers` says who holds each, by its key
Source = Side | WinnerOf | LoserOf | Qualifier


def through_byes(source: Source, passed: Mapping[str, Source]) -> Source:
    """`passed` gives, by the key of each bye so far, who goes straight through it."""
    if isinstance(source, WinnerOf):
        return passed.get(source.match, source)
    if isinstance(source, LoserOf) and source.match in passed:
        return Vacancy.BYE
    return source


class Section(StrEnum):
    """The names that the API and the matches' keys give to the stretches of a tournament."""

    MAIN = "main"
    THIRD_PLACE = "third_place"
    LOSERS = "losers"
    FINAL = "final"
    RESET = "reset"
    GROUP = "group"
    LOWER = "lower"
    SWISS = "swiss"
    CONSOLATION = "consolation"
    PLACES = "places"
    ROTATION = "rotation"


class Depth(NamedTuple):
    """How far along a knockout a round lies."""

    number: int  # from 1
    from_end: int  # the final is 1


@dataclass(frozen=True, slots=True)
class Round:
    """What the matches of one round have in common."""

    section: str
    number: int
    title: Phrase
    allows_ties: bool = False
    group: str | None = None
    has_colours: bool = False  # the first side plays White
    depth: Depth | None = None
    needs_score: bool = False  # its table counts points, so naming the winner is not enough
    wants_score: bool = False  # a tie-break counts it, so the pages ask for it before the winner
    own_name: str = ""  # what the organiser calls it, which its title then says
    stage: int = 1
    prefix: str = ""  # its stage's
    short_title: Phrase | None = None  # without the stage and the group that its title names

    @property
    def heading(self) -> Phrase:
        """For where its stage and its group are said already."""
        return self.short_title or self.title

    @property
    def key(self) -> str:
        """The groups' rounds of one number share it."""
        return f"{self.prefix}{self.section}-{self.number}"


@dataclass(frozen=True, eq=False)
class Tree:
    """Matches that are drawn as one bracket, which ends in the last of them."""

    title: Phrase | None = None
    prize: Phrase | None = None  # what its winner becomes, if they do not play on
    is_side_prize: bool = False  # no place says as much, so it is shown beside the places
    is_inset: bool = False  # small enough to sit in a corner of the tree before it
    is_signposted: bool = True  # a match whose loser comes here says so on the sheet
    rounds_a_sheet: int = 5
    order: int = 0  # trees are shown by this, and then in the order in which they begin


class Win(NamedTuple):
    match: str
    side: int  # 0 or 1


@dataclass(frozen=True, slots=True)
class Node:
    """A place where two sides meet. With a bye on either side it is not a match.

    Its winner and loser go on to the nodes that name them as a source. If no match is left for
    them, they have won `winner_place` and `loser_place`, which are counted as in a full field.
    """

    key: str
    round: Round
    sources: tuple[Source, Source]
    tree: Tree | None = None
    winner_place: int | None = None
    loser_place: int | None = None
    played_if: Win | None = None  # without that win it is not needed, and its first side goes on
    board: int | None = None
    stones: int | None = None  # the second side's handicap, in a McMahon
    after: tuple[str, ...] = ()  # the matches that must end first, though it has no side from them
