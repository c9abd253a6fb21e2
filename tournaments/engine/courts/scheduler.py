"""List scheduling, in whole minutes. It knows of jobs, courts and people, and not of formats."""

import heapq
from bisect import insort
from collections import defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_LONG_AGO = -(10**9)
_NEVER = 10**9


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


NO_ROOM = Slot(None, _NEVER, _NEVER)  # for a job that fits in no period


class Opening(NamedTuple):
    """A period of play."""

    start: int
    end: int
    courts: frozenset[int]

    def holds(self, slot: Slot) -> bool:
        return self.start <= slot.start and slot.end <= self.end and slot.court in self.courts


@dataclass(frozen=True)
class Terms:
    courts: int
    length: int
    rest: int
    breaks: Sequence[tuple[int, int]] = ()
    earliest: int = 0
    openings: Sequence[Opening] = ()  # none: every court, with no end


def schedule(jobs: Sequence[Job], terms: Terms, fixed: Mapping[int, Slot]) -> list[Slot]:
    """A slot for each job, around those that are fixed.

    Whenever a court is free it takes the job that a fixed one waits for most urgently, then the
    one with the longest chain behind it, then the lowest number.
    """
    return _Scheduler(jobs, terms, fixed).run()


class _Scheduler:
    """Every result in a hall runs this over thousands of jobs, so its loops are kept bare."""

    def __init__(self, jobs: Sequence[Job], terms: Terms, fixed: Mapping[int, Slot]) -> None:
        self.jobs, self.terms, self.fixed = jobs, terms, fixed
        self.slots = [NO_ROOM] * len(jobs)
        self.followers: defaultdict[int, list[int]] = defaultdict(list)
        self.priority = self._priorities()
        self.waiting_for = [len(job.after) for job in jobs]
        self.fed_at = [_LONG_AGO] * len(jobs)
        self.queue: list[int] = []
        self.court_free_at = dict.fromkeys(range(1, terms.courts + 1), _LONG_AGO)
        self.rested_at: dict[Hashable, int] = {}
        # For each court and person, from when until when a fixed job that lies ahead takes them.
        self.promised: defaultdict[Hashable, list[tuple[int, int]]] = defaultdict(list)
        self.later_openings = deque(sorted(terms.openings))
        self.openings: list[Opening] = []
        self.moments = [terms.earliest]
        self.moments += [end for _, end in terms.breaks]
        self.moments += [opening.start for opening in terms.openings]
        heapq.heapify(self.moments)

    def _priorities(self) -> list[tuple[int, int, int]]:
        """From the last job backwards, each hands its chain and its deadline to its feeders."""
        jobs, fixed, followers = self.jobs, self.fixed, self.followers
        chain, due = [0] * len(jobs), [_NEVER] * len(jobs)
        for index in reversed(range(len(jobs))):
            job = jobs[index]
            if job.needs_court:
                chain[index] += 1
            if index in fixed:
                due[index] = fixed[index].start
            elif job.needs_court and due[index] != _NEVER:
                due[index] -= self.terms.length + self.terms.rest
            own_chain, own_due = chain[index], due[index]
            for feeder in job.after:
                followers[feeder].append(index)
                if chain[feeder] < own_chain:
                    chain[feeder] = own_chain
                if due[feeder] > own_due:
                    due[feeder] = own_due
        return [
            (deadline, -behind, job.number)
            for deadline, behind, job in zip(due, chain, jobs, strict=True)
        ]

    def run(self) -> list[Slot]:
        for index, slot in self.fixed.items():
            self._keep(index, slot)
        for index, job in enumerate(self.jobs):
            if not job.after:
                self._release(index)
        now = self.terms.earliest - 1
        while self.queue and self.moments:
            if (moment := heapq.heappop(self.moments)) > now:
                now = moment
                self._fill_courts(now)
        return self.slots

    def _keep(self, index: int, slot: Slot) -> None:
        self.slots[index] = slot
        rested, people = slot.end + self.terms.rest, self.jobs[index].occupies
        if rested <= self.terms.earliest:
            return
        heapq.heappush(self.moments, slot.end)
        heapq.heappush(self.moments, rested)
        if slot.start > self.terms.earliest:
            self.promised[slot.court].append((slot.start, slot.end))
            for person in people:
                self.promised[person].append((slot.start, rested))
            return
        if slot.court:
            self.court_free_at[slot.court] = max(self.court_free_at[slot.court], slot.end)
        for person in people:
            self.rested_at[person] = max(self.rested_at.get(person, _LONG_AGO), rested)

    def _fill_courts(self, now: int) -> None:
        end = now + self.terms.length
        free = self._free_courts(now, end)
        if not free:
            return
        fed_by, rested = now - self.terms.rest, end + self.terms.rest
        rested_at, started = self.rested_at, []
        for index in self.queue:
            job = self.jobs[index]
            if self.fed_at[index] > fed_by or not self._are_free(job.needs, now, rested):
                continue
            court = free.pop()
            self.slots[index] = Slot(court, now, end)
            self.court_free_at[court] = end
            for person in job.occupies:
                if rested_at.get(person, _LONG_AGO) < rested:
                    rested_at[person] = rested
            started.append(index)
            if not free:
                break
        if started:
            heapq.heappush(self.moments, end)
            heapq.heappush(self.moments, rested)
        for index in started:
            self.queue.remove(index)
            self._feed_followers(index)

    def _free_courts(self, now: int, end: int) -> list[int]:
        """The lowest comes last."""
        for start, over in self.terms.breaks:
            if start < end and now < over:
                return []
        free = [court for court, free_at in self.court_free_at.items() if free_at <= now]
        if self.promised:
            free = [court for court in free if not self._is_promised(court, now, end)]
        if self.terms.openings:
            open_courts = self._open_courts(now, end)
            free = [court for court in free if court in open_courts]
        return free[::-1]

    def _open_courts(self, now: int, end: int) -> frozenset[int]:
        while self.later_openings and self.later_openings[0].start <= now:
            self.openings.append(self.later_openings.popleft())
        # Time only moves on, so one that is too short for a match now can be forgotten.
        self.openings = [opening for opening in self.openings if end <= opening.end]
        return frozenset[int]().union(*(opening.courts for opening in self.openings))

    def _are_free(self, people: frozenset[Hashable], now: int, rested: int) -> bool:
        rested_at, promised = self.rested_at, self.promised
        for person in people:
            if rested_at.get(person, _LONG_AGO) > now:
                return False
            if promised and self._is_promised(person, now, rested):
                return False
        return True

    def _is_promised(self, holder: Hashable, start: int, end: int) -> bool:
        return any(since < end and start < until for since, until in self.promised.get(holder, ()))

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
        end, fed_at, waiting_for = self.slots[index].end, self.fed_at, self.waiting_for
        # They were noted from the last backwards, and jobs that are level go in order of release.
        for later in reversed(self.followers.get(index, ())):
            if fed_at[later] < end:
                fed_at[later] = end
            waiting_for[later] -= 1
            if not waiting_for[later]:
                self._release(later)
