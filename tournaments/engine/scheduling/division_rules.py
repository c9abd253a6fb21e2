"""What a plan asks of one division's matches."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from tournaments.engine.scheduling.match_limits import Absence, Limit
from tournaments.engine.scheduling.slots import Span


class Away(NamedTuple):
    entrant: int
    span: Span
    person: str  # their name, if it is only one of the entrant's people
    absence: Absence


@dataclass(frozen=True)
class DivisionRules:
    match_minutes: int
    starts_at: datetime  # of the plan, which is minute 0
    limits: tuple[Limit, ...] = ()
    away: tuple[Away, ...] = ()
    one_round_a_day: bool | None = False
    days: int = 1
    first_league: int = 0  # its stages take their names as leagues from this one on
    listed_officials: int = 0
    courts_for_entrants: int = 0  # how many there are, if the entrants officiate

    @property
    def has_officials(self) -> bool:
        return bool(self.listed_officials or self.courts_for_entrants)
