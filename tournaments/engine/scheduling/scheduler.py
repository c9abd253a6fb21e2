"""List scheduling. It knows of jobs, courts and people, and not of formats."""

import heapq
from bisect import insort
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tournaments.engine.scheduling.round_days import RoundDays
from tournaments.engine.scheduling.slots import (
    LONG_AGO,
    MISSED_AFTER,
    NEVER,
    NO_ROOM,
    THE_LIST,
    Job,
    Slot,
    Terms,
)

_WIDE = 2**32  # above any chain of jobs in minutes, any match number and any index


@dataclass(frozen=True)
class Problem:
    jobs: Sequence[Job]
    terms: Terms
    earliest: int = 0  # for any job that is given a slot
    fixed: Mapping[int, Slot] = field(default_factory=dict)
    # A job keeps this slot unless its feeders, its court or its people are not ready then.
    promised: Mapping[int, Slot] = field(default_factory=dict)
    not_before: Mapping[int, int] = field(default_factory=dict)
    # The start that was kept for it. If it is late, it can run over the end of that period.
    kept_for: Mapping[int, int] = field(default_factory=dict)
    urgent: Collection[int] = ()  # these may take what is promised to others
    panels: Mapping[int, int] = field(
        default_factory=dict
    )  # how many matches each can take at once
    keeps_round_days: bool = True
    head_starts: Mapping[int, int] = field(default_factory=dict)  # minutes added to a job's chain


def schedule(problem: Problem) -> list[Slot]:
    """A slot for each job.

    Whenever a court is free it takes the job with the nearest deadline, then the one with the
    longest chain behind it, then the lowest number.
    """
    return _Scheduler(problem).run()


class _Kind(NamedTuple):
    """Jobs of one kind can take the same slots."""

    courts: tuple[int, ...]
    length: int
    kept_for: int | None
    is_urgent: bool


class _Room(NamedTuple):
    """What a job of one kind finds if it starts now."""

    courts: list[int]  # the best first
    promised_people: int
    promised_panels: Mapping[int, Collection[int | None]]  # the courts where each is wanted soon


_Booked = tuple[Slot, int]  # and the job's index


class _Scheduler:
    """A hall has thousands of jobs, so its loops are kept bare."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.jobs, self.terms = problem, problem.jobs, problem.terms
        jobs = self.jobs
        self.slots = [NO_ROOM] * len(jobs)
        self.followers: defaultdict[int, list[int]] = defaultdict(list)
        self.priorities = self._priorities()
        self.waiting_for = [len(job.after) + len(job.follows) for job in jobs]
        self.ready_at = [job.not_before for job in jobs]
        for index, minute in problem.not_before.items():
            self.ready_at[index] = max(self.ready_at[index], minute)
        self.is_booked = [False] * len(jobs)
        self.fixed_ahead = _in_order(problem.fixed)
        self.promised_ahead = _in_order(problem.promised)
        self.not_yet_ready: list[tuple[int, int]] = []  # from when, and which job
        self.queues: defaultdict[_Kind, list[int]] = defaultdict(list)  # of priorities
        self.queued = 0
        self.court_free_at: dict[int | None, int] = defaultdict(lambda: LONG_AGO)
        self.panel_on: dict[int | None, int] = {}  # by court
        self.resting: dict[int, int] = {}  # until when, and who. They may still be playing
        self.round_days = RoundDays(jobs, self.terms)
        self.demand: Counter[int] | None = None
        self.moments = [problem.earliest, *self.terms.days]
        self.moments += [end for _, end in self.terms.breaks]
        self.moments += [opening.start for opening in self.terms.openings]
        heapq.heapify(self.moments)

    def _priorities(self) -> list[int]:
        """From the last job backwards, each hands its chain and its deadline to its feeders."""
        jobs, fixed, followers = self.jobs, self.problem.fixed, self.followers
        rest, head_starts = self.terms.rest, self.problem.head_starts
        chain, due = [0] * len(jobs), [NEVER] * len(jobs)
        priorities = [0] * len(jobs)
        for index in range(len(jobs) - 1, -1, -1):
            job, own_due = jobs[index], due[index]
            weight = job.needs_court if job.weight is None else job.weight
            own_chain = chain[index] + weight * (job.length + rest)
            if index in fixed:
                own_due = fixed[index].start if job.needs_court else NEVER
            elif job.needs_court:
                for leaves, returns in job.away:
                    if returns == NEVER:
                        own_due = min(own_due, leaves + rest)
                if own_due != NEVER:
                    own_due -= job.length + rest
            for feeder in (*job.after, *job.follows) if job.follows else job.after:
                followers[feeder].append(index)
                if chain[feeder] < own_chain:
                    chain[feeder] = own_chain
                if due[feeder] > own_due:
                    due[feeder] = own_due
            if head_starts:
                own_chain += head_starts.get(index, 0)
            # One number, in the order of (due, -chain, number, index).
            priorities[index] = ((own_due * _WIDE - own_chain) * _WIDE + job.number) * _WIDE + index
        return priorities

    def run(self) -> list[Slot]:
        problem = self.problem
        for index, slot in (*problem.fixed.items(), *problem.promised.items()):
            self.is_booked[index] = True
            if self.jobs[index].league:
                self.round_days.book(index, slot, is_past=slot.start < problem.earliest)
        for index, job in enumerate(self.jobs):
            if not (job.after or job.follows or self.is_booked[index]):
                self._release(index)
        for index, slot in problem.fixed.items():
            self.slots[index] = slot
            self._feed_followers(index)
        while (now := self._next_moment()) < NEVER:
            self.resting = {until: who for until, who in self.resting.items() if until > now}
            self._begin_what_is_booked(now)
            if now >= problem.earliest:
                self._queue_what_is_ready(now)
                if self.queued:
                    self._fill_courts(now)
        return self.slots

    def _next_moment(self) -> int:
        now = NEVER
        for ahead in (self.fixed_ahead, self.promised_ahead):
            if ahead:
                now = min(now, ahead[0][0].start)
        if self.not_yet_ready:
            now = min(now, max(self.not_yet_ready[0][0], self.problem.earliest))
        if self.queued and self.moments:
            now = min(now, self.moments[0])
        while self.moments and self.moments[0] <= now:
            heapq.heappop(self.moments)
        return now

    def _begin_what_is_booked(self, now: int) -> None:
        while self.fixed_ahead and self.fixed_ahead[0][0].start <= now:
            slot, index = self.fixed_ahead.popleft()
            self._occupy(index, slot)
        busy = self._resting_people()
        while self.promised_ahead and self.promised_ahead[0][0].start <= now:
            slot, index = self.promised_ahead.popleft()
            if self._can_keep(self.jobs[index], slot, busy):
                busy |= self.jobs[index].occupies
                self._start(index, slot)
                continue
            self.is_booked[index] = False
            self.ready_at[index] = max(self.ready_at[index], now)
            if not self.waiting_for[index]:
                self._release(index)

    def _can_keep(self, job: Job, slot: Slot, busy: int) -> bool:
        if job.needs & busy or self.court_free_at[slot.court] > slot.start:
            return False
        fed_by = slot.start - self.terms.rest
        for feeder in job.after:
            if self.slots[feeder].end > fed_by:
                return False
        for other, index in self._booked_until(slot.end, self.fixed_ahead):
            is_on_its_court = other.court == slot.court and other.start < slot.end
            if is_on_its_court or job.needs & self.jobs[index].occupies:
                return False
        return True

    def _booked_until(self, end: int, ahead: Iterable[_Booked]) -> Iterator[_Booked]:
        """Those that begin before whoever plays until `end` has rested."""
        for booked in ahead:
            if booked[0].start >= end + self.terms.rest:
                return
            yield booked

    def _resting_people(self) -> int:
        people = 0
        for who in self.resting.values():
            people |= who
        return people

    def _queue_what_is_ready(self, now: int) -> None:
        while self.not_yet_ready and self.not_yet_ready[0][0] <= now:
            _, index = heapq.heappop(self.not_yet_ready)
            job = self.jobs[index]
            kept_for, is_urgent = self.problem.kept_for.get(index), index in self.problem.urgent
            kind = _Kind(job.courts, job.length, kept_for, is_urgent)
            insort(self.queues[kind], self.priorities[index])
            self.queued += 1
            for _, returns in job.away:
                if returns > now:
                    heapq.heappush(self.moments, returns)

    def _fill_courts(self, now: int) -> None:
        free = [c for c in range(1, self.terms.courts + 1) if self.court_free_at[c] <= now]
        on_duty = Counter(
            p for court, p in self.panel_on.items() if self.court_free_at[court] > now
        )
        if not free or self._has_no_official_left(on_duty):
            return
        rooms = {
            kind: room
            for kind, queue in self.queues.items()
            if queue and (room := self._room(kind, now, free))
        }
        busy, started = self._resting_people(), []
        for priority, kind in heapq.merge(*(self._in_turn(*each) for each in rooms.items())):
            index = priority % _WIDE
            job, room = self.jobs[index], rooms[kind]
            if job.needs & busy or job.needs & room.promised_people or not room.courts:
                continue
            if job.panel:
                wanted = on_duty[job.panel] + len(room.promised_panels.get(job.panel, ()))
                if wanted >= self.problem.panels[job.panel]:
                    continue
            if not self._may_start(index, now):
                continue
            court = room.courts[0]
            for other in rooms.values():
                if court in other.courts:
                    other.courts.remove(court)
            busy |= job.occupies
            on_duty[job.panel] += 1
            started.append((priority, kind, Slot(court, now, now + job.length)))
            if self._has_no_official_left(on_duty):
                break
        for priority, kind, slot in started:
            self.queues[kind].remove(priority)
            self.queued -= 1
            self._start(priority % _WIDE, slot)

    def _has_no_official_left(self, on_duty: Counter[int]) -> bool:
        return (
            THE_LIST in self.problem.panels and on_duty[THE_LIST] >= self.problem.panels[THE_LIST]
        )

    def _in_turn(self, kind: _Kind, room: _Room) -> Iterator[tuple[int, _Kind]]:
        for priority in self.queues[kind]:
            if not room.courts:
                return
            yield priority, kind

    def _may_start(self, index: int, now: int) -> bool:
        job = self.jobs[index]
        if job.league and self.problem.keeps_round_days and not self.round_days.admit(index, now):
            return False
        return not any(leaves < now + job.length and now < back for leaves, back in job.away)

    def _room(self, kind: _Kind, now: int, free: Sequence[int]) -> _Room | None:
        end, terms = now + kind.length, self.terms
        courts = [court for court in kind.courts if court in free] if kind.courts else list(free)
        if terms.openings:
            starts = [now]
            if kind.kept_for is not None and kind.kept_for < now < kind.kept_for + MISSED_AFTER:
                starts.append(kind.kept_for)
            courts = [
                court
                for court in courts
                if any(terms.is_open(Slot(court, start, start + kind.length)) for start in starts)
            ]
        if not courts or any(start < end and now < over for start, over in terms.breaks):
            return None
        people, panels = 0, defaultdict(set)
        for ahead in (self.fixed_ahead, () if kind.is_urgent else self.promised_ahead):
            for slot, index in self._booked_until(end, ahead):
                people |= self.jobs[index].occupies
                if slot.start < end:
                    panels[self.jobs[index].panel].add(slot.court)
                    if slot.court in courts:
                        courts.remove(slot.court)
        if len(self.queues) > 1:
            courts.sort(key=self._demand().__getitem__)
        return _Room(courts, people, panels) if courts else None

    def _demand(self) -> Counter[int]:
        """By court: the minutes that jobs with few courts want of it. Others leave it to them."""
        if self.demand is None:
            self.demand = Counter()
            for job in self.jobs:
                for court in job.courts if job.needs_court else ():
                    self.demand[court] += job.length // len(job.courts)
        return self.demand

    def _start(self, index: int, slot: Slot) -> None:
        self.slots[index] = slot
        self._occupy(index, slot)
        if self.jobs[index].league:
            self.round_days.start(index)
        self._feed_followers(index)

    def _occupy(self, index: int, slot: Slot) -> None:
        job, rested = self.jobs[index], slot.end + self.terms.rest
        if rested not in self.resting:
            self.resting[rested] = 0
            heapq.heappush(self.moments, slot.end)
            heapq.heappush(self.moments, rested)
        self.resting[rested] |= job.occupies
        if slot.court and slot.end > self.court_free_at[slot.court]:
            self.court_free_at[slot.court] = slot.end
            self.panel_on[slot.court] = job.panel

    def _release(self, index: int) -> None:
        """Everything that feeds this job has a slot."""
        job, ready_at = self.jobs[index], self.ready_at[index]
        if not job.needs_court:
            ended = ready_at - self.terms.rest
            self.slots[index] = Slot(None, ended, ended) if ready_at < NEVER else NO_ROOM
            self._feed_followers(index)
        elif ready_at < NEVER:
            heapq.heappush(self.not_yet_ready, (ready_at, index))
            if job.league:
                self.round_days.expect(index)

    def _feed_followers(self, index: int) -> None:
        rested = self.slots[index].end + self.terms.rest
        for later in self.followers.get(index, ()):
            if self.ready_at[later] < rested:
                self.ready_at[later] = rested
            self.waiting_for[later] -= 1
            if not (self.waiting_for[later] or self.is_booked[later]):
                self._release(later)


def _in_order(slots: Mapping[int, Slot]) -> deque[_Booked]:
    booked = [(slot, index) for index, slot in slots.items() if slot is not NO_ROOM]
    return deque(sorted(booked, key=lambda each: each[0].start))
