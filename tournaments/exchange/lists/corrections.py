"""What the organiser has said about a list, over and above its text.

The text is never rewritten. A line is put back by its `Line.key`, which comes from its text. A row
is removed, edited or moved by its `Row.key`, which comes from its name. So a correction outlasts
typing elsewhere in the list.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Guess(StrEnum):
    """A yes-or-no question that the reader answers for the list as a whole."""

    CHAT_PREFIXES = "chat_prefixes"
    RUN_ON_NAMES = "run_on_names"
    TABLE = "table"
    NUMBERING = "numbering"
    SIDE_BY_SIDE = "side_by_side"
    FIELDS = "fields"
    CARRY_DOWN = "carry_down"
    PAIRS = "pairs"
    BRACKETS = "brackets"
    REMARKS = "remarks"
    DECIMALS = "decimals"
    GRADE_JOINS = "grade_joins"
    ROSTERS = "rosters"


@dataclass(frozen=True)
class Move:
    key: str
    beside: str  # another row's key
    is_after: bool


@dataclass(frozen=True)
class Corrections:
    answers: Mapping[Guess, bool] = field(default_factory=dict)
    put_back: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    edits: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # the changed fields
    moves: Sequence[Move] = ()
    # The chosen roles hold only while the reader's own guess at them is still `shape`.
    shape: str = ""
    roles: Sequence[str] = ()
    by_rating: bool = False
    keeps_byes: bool = False  # a line "BYE" holds a slot, as it does with the placing "As listed"
    is_of_teams: bool = False  # then a line may hold a team's name and its players
    is_for_mixed: bool = False  # then each person's sex is kept, as a label
    is_of_two_sides: bool = False  # then two headings name the clubs
