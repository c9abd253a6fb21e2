"""One row of the standings, in any format."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tournaments.engine.core.halves import with_half
from tournaments.engine.language.phrases import Phrase

Level = tuple[int, ...]  # entrants whom nothing has parted yet

_FINALISTS = 2


@dataclass(frozen=True)
class Standing:
    entrant: int
    rank: int | None  # None until a knockout has settled it
    points: float | None = None
    tiebreaks: Mapping[str, float] = field(default_factory=dict)
    reason: Phrase | None = None
    group: str | None = None
    is_through: bool = False  # confirmed into a later stage
    points_are: str = "points"  # or the figure that serves as them, such as "won"
    stage: int = 1
    goes_to: Phrase | None = None  # that stage, where "through" would not say which

    @property
    def figures(self) -> dict[str, float]:
        return {} if self.points is None else {self.points_are: self.points, **self.tiebreaks}


@dataclass(frozen=True)
class StandingsTable:
    """Rows that are ranked against each other, as the screen and the paper both show them."""

    rows: Sequence[Standing]
    title: Phrase | None = None
    note: Phrase | None = None
    last_through: int | None = None  # the entrant under whom the line is drawn


@dataclass(frozen=True)
class ClubScore:
    """One of two sides."""

    club: str
    entrants: Sequence[int]
    won: float  # matches, and half of each tie
    rank: int

    @property
    def written(self) -> str:
        return with_half(self.won)


def in_order_of_place(entrants: Iterable[int], places: Mapping[int, int]) -> list[int]:
    """Those still playing stand below a finished final's two, and above all who are out."""
    return sorted(entrants, key=lambda id: (places.get(id, _FINALISTS), id not in places))
