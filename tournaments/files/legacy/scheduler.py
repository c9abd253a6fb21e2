"""The scheduler of releases 1.0 and 1.1, which gives the times that they showed."""

import heapq
from bisect import insort
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_LONG_AGO = -(10**9)
_NEVER = 10**9
_WIDE = 2**21  # above any chain of jobs, and any match number


@dataclass(frozen=True, slots=True)
class Job:
    """A match or, if it needs no court, a gate that opens when the jobs before it have ended."""

    after: Sequence[int] = ()  # indexes of earlier jobs
    number: int = 0
    # Sets of people, with a bit for each.
    occupies: int = 0  # those whom it keeps busy
    needs: int = 0  # those who must be free and rested
    needs_court: bool = True
    not_before: int = _LONG_AGO
    # What it adds to the chain of its feeders. None: 1 if it needs a court.
    weight: int | None = None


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


def schedule_around_pins(
    jobs: Sequence[Job], terms: Terms, facts: Mapping[int, Slot], wanted: Mapping[int, Slot]
) -> list[Slot]:
    """`facts` are what has been called or played. A pin that cannot be kept is let go."""
    pins: dict[int, Slot] = {}
    for index, slot in wanted.items():
        is_to_come = index not in facts and jobs[index].needs_court
        if is_to_come and _can_be_kept(jobs, terms, index, slot, {**facts, **pins}):
            pins[index] = slot
    while True:
        slots = schedule(jobs, terms, {**facts, **pins})
        in_time = {
            index: pin
            for index, pin in pins.items()
            if all(slots[feeder].end + terms.rest <= pin.start for feeder in jobs[index].after)
        }
        if in_time == pins:
            return slots
        pins = in_time


def _can_be_kept(
    jobs: Sequence[Job], terms: Terms, index: int, slot: Slot, fixed: Mapping[int, Slot]
) -> bool:
    if slot.start < terms.earliest:
        return False
    if any(start < slot.end and slot.start < end for start, end in terms.breaks):
        return False
    if terms.openings and not any(opening.holds(slot) for opening in terms.openings):
        return False
    for other, taken in fixed.items():
        gap = max(slot.start - taken.end, taken.start - slot.end)
        if gap < 0 and taken.court == slot.court:
            return False
        if gap < terms.rest and jobs[index].needs & jobs[other].occupies:
            return False
    return True


def schedule(jobs: Sequence[Job], terms: Terms, fixed: Mapping[int, Slot]) -> list[Slot]:
    """A slot for each job, around those that are fixed.

    Whenever a court is free it takes the job that a fixed one waits for most urgently, then the
    one with the longest chain behind it, then the lowest number.
    """
    return _Scheduler(jobs, terms, fixed).run()


class _Scheduler:
    def __init__(self, jobs: Sequence[Job], terms: Terms, fixed: Mapping[int, Slot]) -> None:
        self.jobs, self.terms, self.fixed = jobs, terms, fixed
        self.slots = [NO_ROOM] * len(jobs)
        self.followers: defaultdict[int, list[int]] = defaultdict(list)
        self.priority_of = self._priorities().__getitem__
        self.waiting_for = [len(job.after) for job in jobs]
        self.fed_at = [job.not_before - terms.rest for job in jobs]
        self.queue: list[int] = []
        self.court_free_at = dict.fromkeys(range(1, terms.courts + 1), _LONG_AGO)
        self.resting: list[tuple[int, int]] = []  # until when, and who. They may still be playing
        self.promised: list[tuple[Slot, int]] = []  # fixed jobs that lie ahead, and their people
        self.later_openings = deque(sorted(terms.openings))
        self.openings: list[Opening] = []
        self.moments = [terms.earliest]
        self.moments += [end for _, end in terms.breaks]
        self.moments += [opening.start for opening in terms.openings]
        self.moments += {job.not_before for job in jobs}
        heapq.heapify(self.moments)

    def _priorities(self) -> list[int]:
        """From the last job backwards, each hands its chain and its deadline to its feeders."""
        jobs, fixed, followers = self.jobs, self.fixed, self.followers
        chain, due = [0] * len(jobs), [_NEVER] * len(jobs)
        priorities = [0] * len(jobs)
        for index in range(len(jobs) - 1, -1, -1):
            job, own_chain, own_due = jobs[index], chain[index], due[index]
            if job.weight is not None:
                own_chain += job.weight
            elif job.needs_court:
                own_chain += 1
            if index in fixed:
                own_due = fixed[index].start
            elif job.needs_court and own_due != _NEVER:
                own_due -= self.terms.length + self.terms.rest
            for feeder in job.after:
                followers[feeder].append(index)
                if chain[feeder] < own_chain:
                    chain[feeder] = own_chain
                if due[feeder] > own_due:
                    due[feeder] = own_due
            # One number, in the order of (due, -chain, number).
            priorities[index] = (own_due * _WIDE - own_chain) * _WIDE + job.number
        return priorities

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
            self.promised.append((slot, people))
            return
        self.resting.append((rested, people))
        if slot.court:
            self.court_free_at[slot.court] = max(self.court_free_at[slot.court], slot.end)

    def _fill_courts(self, now: int) -> None:
        end = now + self.terms.length
        free = self._free_courts(now, end)
        if not free:
            return
        jobs, fed_at, fed_by, rested = (
            self.jobs,
            self.fed_at,
            now - self.terms.rest,
            end + self.terms.rest,
        )
        busy, taken, started = self._busy(now, rested), 0, []
        for index in self.queue:
            job = jobs[index]
            if job.needs & busy or fed_at[index] > fed_by:
                continue
            court = free.pop()
            self.slots[index] = Slot(court, now, end)
            self.court_free_at[court] = end
            busy |= job.occupies
            taken |= job.occupies
            started.append(index)
            if not free:
                break
        if started:
            self.resting.append((rested, taken))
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
            kept = {slot.court for slot, _ in self.promised if slot.start < end and now < slot.end}
            free = [court for court in free if court not in kept]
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

    def _busy(self, now: int, rested: int) -> int:
        """Whoever could not play now, and be rested afterwards for what they are promised to."""
        self.resting = [(until, people) for until, people in self.resting if until > now]
        busy = 0
        for _, people in self.resting:
            busy |= people
        for slot, people in self.promised:
            if slot.start < rested and now < slot.end + self.terms.rest:
                busy |= people
        return busy

    def _release(self, index: int) -> None:
        """Everything that feeds this job has a slot."""
        if index in self.fixed:
            self._feed_followers(index)
        elif self.jobs[index].needs_court:
            insort(self.queue, index, key=self.priority_of)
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
