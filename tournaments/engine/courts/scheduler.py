"""List scheduling, in whole minutes. It knows of jobs, courts and people, and not of formats."""

import heapq
from bisect import insort
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_LONG_AGO = -(10**9)
_NO_DEADLINE = 10**9


@dataclass(frozen=True, slots=True)
class Job:
    """A match or, if it needs no court, a gate that opens when the jobs before it have ended."""

    after: Sequence[int] = ()  # indexes of earlier jobs
    number: int = 0
    occupies: frozenset[Hashable] = frozenset()  # the people whom it keeps busy
    needs: frozenset[Hashable] = frozenset()  # the people who must be free and rested
    needs_court: bool = True


class Slot(NamedTuple):
    court: int | None
    start: int
    end: int


@dataclass(frozen=True)
class Terms:
    courts: int
    length: int
    rest: int
    breaks: Sequence[tuple[int, int]] = ()
    earliest: int = 0


def schedule(jobs: Sequence[Job], terms: Terms, fixed: Mapping[int, Slot]) -> list[Slot]:
    """A slot for each job, around those that are fixed.

    Whenever a court is free it takes the job that a fixed one waits for most urgently, then the
    one with the longest chain behind it, then the lowest number.
    """
    return _Scheduler(jobs, terms, fixed).run()


class _Scheduler:
    def __init__(self, jobs: Sequence[Job], terms: Terms, fixed: Mapping[int, Slot]) -> None:
        self.jobs, self.terms, self.fixed = jobs, terms, fixed
        self.slots: dict[int, Slot] = {}
        self.followers: defaultdict[int, list[int]] = defaultdict(list)
        for index, job in enumerate(jobs):
            for earlier in job.after:
                self.followers[earlier].append(index)
        self.waiting_for = [len(job.after) for job in jobs]
        self.fed_at = [_LONG_AGO] * len(jobs)
        self.priority = self._priorities()
        self.queue: list[int] = []
        # For each court and person, a heap of when they are free again, and busy from when.
        self.busy: defaultdict[Hashable, list[tuple[int, int]]] = defaultdict(list)
        self.moments = [terms.earliest, *(end for _, end in terms.breaks)]
        heapq.heapify(self.moments)

    def _priorities(self) -> list[tuple[int, int, int]]:
        """From the last job backwards, each hands its chain and its deadline to its feeders."""
        chain, due = [0] * len(self.jobs), [_NO_DEADLINE] * len(self.jobs)
        for index in reversed(range(len(self.jobs))):
            job = self.jobs[index]
            if job.needs_court:
                chain[index] += 1
            if index in self.fixed:
                due[index] = self.fixed[index].start
            elif job.needs_court and due[index] != _NO_DEADLINE:
                due[index] -= self.terms.length + self.terms.rest
            for feeder in job.after:
                if chain[feeder] < chain[index]:
                    chain[feeder] = chain[index]
                if due[feeder] > due[index]:
                    due[feeder] = due[index]
        return [(due[i], -chain[i], job.number) for i, job in enumerate(self.jobs)]

    def run(self) -> list[Slot]:
        for index, slot in self.fixed.items():
            self._book(index, slot)
        for index, job in enumerate(self.jobs):
            if not job.after:
                self._release(index)
        now = self.terms.earliest - 1
        while self.queue:
            if (moment := heapq.heappop(self.moments)) > now:
                now = moment
                self._fill_courts(now)
        return [self.slots[index] for index in range(len(self.jobs))]

    def _fill_courts(self, now: int) -> None:
        end = now + self.terms.length
        if any(start < end and now < over for start, over in self.terms.breaks):
            return
        free = [
            court for court in range(self.terms.courts, 0, -1) if self._is_free(court, now, end)
        ]
        started = []
        for index in self.queue:
            if not free:
                break
            people = self.jobs[index].needs
            if self.fed_at[index] + self.terms.rest <= now and all(
                self._is_free(p, now, end + self.terms.rest) for p in people
            ):
                self._book(index, Slot(free.pop(), now, end))
                started.append(index)
        for index in started:
            self.queue.remove(index)
            self._feed_followers(index)

    def _is_free(self, holder: Hashable, start: int, end: int) -> bool:
        spans = self.busy[holder]
        # Time only moves on, so what has ended can be forgotten.
        while spans and spans[0][0] <= start:
            heapq.heappop(spans)
        return not spans or all(since >= end for _, since in spans)

    def _book(self, index: int, slot: Slot) -> None:
        self.slots[index] = slot
        rested = slot.end + self.terms.rest
        if rested <= self.terms.earliest:
            return
        heapq.heappush(self.busy[slot.court], (slot.end, slot.start))
        for person in self.jobs[index].occupies:
            heapq.heappush(self.busy[person], (rested, slot.start))
        heapq.heappush(self.moments, slot.end)
        heapq.heappush(self.moments, rested)

    def _release(self, index: int) -> None:
        """Everything that feeds this job has a slot."""
        if index in self.fixed:
            self._feed_followers(index)
        elif self.jobs[index].needs_court:
            insort(self.queue, index, key=self.priority.__getitem__)
        else:
            self.slots[index] = Slot(None, self.fed_at[index], self.fed_at[index])
            self._feed_followers(index)

    def _feed_followers(self, index: int) -> None:
        for later in self.followers[index]:
            self.fed_at[later] = max(self.fed_at[later], self.slots[index].end)
            self.waiting_for[later] -= 1
            if not self.waiting_for[later]:
                self._release(later)
