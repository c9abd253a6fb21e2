"""One row of the standings, in any format."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tournaments.engine.phrases import Phrase


@dataclass(frozen=True)
class Standing:
    entrant: int
    rank: int | None  # None until a knockout has settled it
    points: float | None = None
    tiebreaks: Mapping[str, float] = field(default_factory=dict)
    reason: Phrase | None = None
