"""What is known about a list besides its text, which is never rewritten.

A line is pointed at by its `Line.key`, which comes from its text, and an entrant by their
`Row.key`, which comes from their name. So a correction outlasts typing elsewhere in the list.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists.roles import Role


class Guess(StrEnum):
    """A yes-or-no question about the whole list, with nothing in it to point at."""

    RUN_ON_NAMES = "run_on_names"
    TURNED = "turned"  # each entrant has a column, and not a row
    CARRY_DOWN = "carry_down"
    DECIMALS = "decimals"
    ROSTERS = "rosters"
    GO_GRADES = "go_grades"


GUESS_TITLES = {
    Guess.RUN_ON_NAMES: Phrase("Names on one line are taken one by one"),
    Guess.TURNED: Phrase("Each entrant has a column, not a row"),
    Guess.CARRY_DOWN: Phrase("A blank cell repeats the one above"),
    Guess.DECIMALS: Phrase("A rating such as 1.820 is a decimal"),
    Guess.ROSTERS: Phrase("Each line is a player, with their team"),
    Guess.GO_GRADES: Phrase("Kyu and dan grades are read as labels"),
}


class Use(StrEnum):
    """What the organiser says that a line is."""

    ENTERED = "keep"
    LEFT_OUT = "remove"
    HEADER = "header"
    HEADING = "heading"
    TABLE = "table"  # the start of one with other columns, which is then read as a sheet is


class Move(NamedTuple):
    key: str
    beside: str  # another row's key
    is_after: bool


class ColumnChoice(NamedTuple):
    table: str  # a `Worksheet.signature`
    column: int
    role: Role


@dataclass(frozen=True)
class Corrections:
    lines: Mapping[str, Use] = field(default_factory=dict)  # the latest last
    columns: Sequence[ColumnChoice] = ()
    pieces: Mapping[str, Role] = field(default_factory=dict)  # by `Piece.kind`
    sheets: Mapping[str, bool] = field(default_factory=dict)  # whether each is read, by its key
    answers: Mapping[Guess, bool] = field(default_factory=dict)
    edits: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # the changed fields
    moves: Sequence[Move] = ()
    confirmed: frozenset[str] = frozenset()  # the keys of doubts that "This is right" answered


@dataclass(frozen=True)
class Purpose:
    """What the list is for."""

    by_rating: bool = False
    keeps_byes: bool = False  # a line "BYE" holds a slot, as it does with the placing "As listed"
    is_of_teams: bool = False  # then brackets may hold a team's players
    is_for_mixed: bool = False  # then each person's sex is kept, as a label
    is_for_go: bool = False  # then 3D and 5K are grades
    is_of_two_sides: bool = False  # then two headings name the clubs
    is_an_addition: bool = False  # to a longer list, so one line can show how it is written
