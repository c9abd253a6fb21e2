"""What narrows down where and when matches can be played: limits, and people's absences."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple


@dataclass(frozen=True)
class Limit:
    """The matches of a division, a stage or a round have their own courts, minutes or start."""

    division: str = ""  # its key. Blank: every division
    stage: int | None = None
    round: int | None = None  # a negative one counts from the end
    courts: tuple[int, ...] = ()  # from 1, the best first
    match_minutes: int | None = None
    not_before: datetime | None = None

    @property
    def scope(self) -> "Limit":
        return Limit(self.division, self.stage, self.round)

    @property
    def narrowness(self) -> tuple[bool, bool, bool]:
        return self.round is not None, self.stage is not None, bool(self.division)

    def lies_within(self, other: "Limit") -> bool:
        """Of two that apply to one match: whether this names all that the other does, and more."""
        pairs = zip(self.narrowness, other.narrowness, strict=True)
        return self.narrowness != other.narrowness and all(own >= its for own, its in pairs)


@dataclass(frozen=True)
class Absence:
    """An entrant of a division, or one of an event's people, is unavailable."""

    entrant: int | None = None
    division: str = ""  # the entrant's. Blank in a lone tournament
    person: int | None = None
    starts_at: datetime | None = None
    ends_at: datetime | None = None


class Allowance(NamedTuple):
    """What all the limits on one match come to."""

    courts: tuple[int, ...]
    match_minutes: int | None
    not_before: datetime | None
    clashing: Sequence[Limit]  # those that cannot all hold


def combined(limits: Sequence[Limit]) -> Allowance:
    """A round's courts and minutes replace its stage's, and a stage's its division's."""
    with_courts = [limit for limit in limits if limit.courts]
    in_force = [
        limit for limit in with_courts if not any(each.lies_within(limit) for each in with_courts)
    ]
    courts = in_force[0].courts if in_force else ()
    courts = tuple(court for court in courts if all(court in each.courts for each in in_force))

    with_minutes = [limit for limit in limits if limit.match_minutes]
    narrowest = max((limit.narrowness for limit in with_minutes), default=None)
    timed = [limit for limit in with_minutes if limit.narrowness == narrowest]
    minutes = {limit.match_minutes or 0 for limit in timed}

    clashing: Sequence[Limit] = timed if len(minutes) > 1 else ()
    if in_force and not courts:
        courts, clashing = in_force[0].courts, in_force
    starts = [limit.not_before for limit in limits if limit.not_before]
    return Allowance(courts, max(minutes, default=None), max(starts, default=None), clashing)
