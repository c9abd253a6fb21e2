"""Giving each round of a league a playing day to itself, as the scheduler reaches each day."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tournaments.engine.scheduling.slots import NEVER, Job, Slot, Terms


class RoundDays:
    """A match that misses its round's day is put off until the other rounds have had theirs."""

    def __init__(self, jobs: Sequence[Job], terms: Terms) -> None:
        self._jobs, self._terms = jobs, terms
        self._rounds: dict[tuple[int, int], int] = {}  # by league and day
        self._waiting: defaultdict[int, set[int]] = defaultdict(set)  # by league
        self._begun: set[tuple[int, int]] = set()  # the rounds whose day is past, with their league
        self._days_missed: Counter[int] = Counter()  # by job

    def book(self, index: int, slot: Slot, *, is_past: bool) -> None:
        job = self._jobs[index]
        self._rounds.setdefault((job.league, self._terms.day_of(slot.start)), job.round)
        if is_past:
            self._begun.add((job.league, job.round))

    def expect(self, index: int) -> None:
        job = self._jobs[index]
        self._waiting[job.league].add(index)
        if (job.league, job.round) in self._begun:
            self._days_missed[index] = 1

    def start(self, index: int) -> None:
        self._waiting[self._jobs[index].league].discard(index)

    def admit(self, index: int, now: int) -> bool:
        """Whether today is its round's. The first to ask on a free day has that decided."""
        job, day = self._jobs[index], self._terms.day_of(now)
        if (job.league, day) not in self._rounds:
            self._rounds[job.league, day] = self._choose(self._waiting[job.league], day, now)
        return self._rounds[job.league, day] == job.round

    def _choose(self, waiting: set[int], day: int, now: int) -> int:
        _, round = min((self._days_missed[index], self._jobs[index].round) for index in waiting)
        ends = self._terms.days[day] if day < len(self._terms.days) else NEVER
        for index in waiting:
            job = self._jobs[index]
            if job.round == round and any(left < ends and now < back for left, back in job.away):
                self._days_missed[index] += 1
        return round
