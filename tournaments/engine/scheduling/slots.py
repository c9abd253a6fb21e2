"""What the scheduler works with: jobs, the terms of the hall, and slots, all in whole minutes."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

LONG_AGO = -(10**9)
NEVER = 10**9
# So many minutes after its period, a match that has not begun is no longer late but missed.
MISSED_AFTER = 6 * 60
THE_LIST = 1  # the panel of officials that all divisions share

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Job:
    """A match or, if it needs no court, a gate that opens when the jobs before it have ended."""

    after: Sequence[int] = ()  # indexes of earlier jobs
    follows: Sequence[int] = ()  # those that it is planned after, though it may be moved past them
    number: int = 0
    # Sets of people, with a bit for each.
    occupies: int = 0  # those whom it keeps busy
    needs: int = 0  # those who must be free and rested
    needs_court: bool = True
    length: int = 0
    # The matches that it adds to the chain of its feeders. None: 1 if it needs a court.
    weight: int | None = None
    courts: tuple[int, ...] = ()  # the best first. None named: all of them
    not_before: int = LONG_AGO
    away: tuple[Span, ...] = ()  # when someone who may be in it is unavailable
    is_final: bool = False
    league: int = 0  # names its league, if each round of that has a day to itself
    round: int = 0
    panel: int = 0  # names the officials that it takes one of


def feeders_of(jobs: Sequence[Job], indexes: Iterable[int]) -> set[int]:
    """However far back."""
    found, to_visit = set(), list(indexes)
    while to_visit:
        new = [feeder for feeder in jobs[to_visit.pop()].after if feeder not in found]
        found.update(new)
        to_visit += new
    return found


class Slot(NamedTuple):
    court: int | None
    start: int
    end: int


NO_ROOM = Slot(None, NEVER, NEVER)


class Opening(NamedTuple):
    """A period of play."""

    start: int
    end: int
    courts: frozenset[int]


@dataclass(frozen=True)
class Terms:
    courts: int
    rest: int
    breaks: Sequence[Span] = ()
    openings: Sequence[Opening] = ()  # in order. None: every court, from minute 0 with no end
    days: Sequence[int] = ()  # when each playing day begins

    @cached_property
    def _fresh_starts(self) -> list[int]:
        opened = (opening.start for opening in self.openings)
        return sorted({0, *opened, *self.days, *(end for _, end in self.breaks)})

    def day_of(self, minute: int) -> int:
        return bisect_right(self.days, minute)

    def resumed_at(self, minute: int) -> int:
        """When the last period, day or stretch after a break had begun by then."""
        before = bisect_right(self._fresh_starts, minute)
        return self._fresh_starts[before - 1] if before else minute

    @cached_property
    def _by_court(self) -> dict[int | None, tuple[list[int], list[int]]]:
        """When each of its periods begins, and the latest end of those that have begun by then."""
        found: dict[int | None, tuple[list[int], list[int]]] = {}
        for opening in self.openings:
            for court in opening.courts:
                starts, ends = found.setdefault(court, ([], []))
                starts.append(opening.start)
                ends.append(max(opening.end, ends[-1]) if ends else opening.end)
        return found

    def period_of(self, slot: Slot) -> Span | None:
        """The last of its court to begin before it does. It may have ended."""
        starts, ends = self._by_court.get(slot.court, ((), ()))
        begun = bisect_right(starts, slot.start)
        return (starts[begun - 1], ends[begun - 1]) if begun else None

    def is_open(self, slot: Slot) -> bool:
        period = self.period_of(slot)
        return not self.openings or (period is not None and slot.end <= period[1])

    def objections(self, job: Job, slot: Slot) -> set[Hashable]:
        """Why the job cannot have this slot, whatever else is played.

        Each is told from the slot's start, so those under two plans can be compared.
        """
        court, start, end = slot
        found: set[Hashable] = set()
        if not court or court > self.courts or (job.courts and court not in job.courts):
            found.add("court")
        if start < max(0, job.not_before):
            found.add(("early", max(0, job.not_before) - start))
        for begins, ends in (*self.breaks, *job.away):
            if begins < end and start < ends:
                found.add(("away", begins - start))
        if self.openings and not self.is_open(slot):
            period = self.period_of(slot)
            found.add(("closed", period and period[0] - start))
        return found
