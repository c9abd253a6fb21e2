"""Where one match can be moved to, and what would be in its way."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from tournaments.engine import limits
from tournaments.engine.core.record import Pin
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling import clashes
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.scheduler import Problem, schedule
from tournaments.engine.scheduling.slots import Slot, Terms, feeders_of
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import MINUTE


class Obstacle(NamedTuple):
    reason: Phrase
    is_final: bool  # if not, another match would give way


def has_passed(table: Timetable, at: datetime) -> bool:
    # The clock of a timetable is rounded up to the minute.
    return table.now is not None and not table.is_history and at < table.now - MINUTE


def refuse_a_time_that_has_passed(table: Timetable, at: datetime) -> None:
    if has_passed(table, at):
        time = table.plan.clock(at, table.zone, with_day=True)
        raise Refused("{time} has passed. Choose a time that is still to come.", time=time)


def court_at(table: Timetable, id: MatchId, at: datetime) -> int:
    """Its own court or another of those that it may have, whichever is free. Else its own."""
    job, start, own = table.jobs.of(id), table.plan.minute_of(at), table.fixture(id)
    courts = list(table.courts_for(id))
    courts.sort(key=lambda court: not (own and own.court == court))
    courts.sort(key=lambda court: not table.terms.is_open(Slot(court, start, start + job.length)))
    taken = _courts_in_use(table, start, start + job.length, but=[id])
    return next((court for court in courts if court not in taken), courts[0])


def _courts_in_use(table: Timetable, start: int, end: int, but: Collection[MatchId]) -> set[int]:
    return {
        court
        for position, times in enumerate(table.times)
        for key, (court, minute) in times.starts.items()
        if start - limits.MINUTES < minute < end and (position, key) not in but
        if start < minute + table.minutes((position, key))
    }


def side_by_side(table: Timetable, pins: Mapping[MatchId, Pin]) -> dict[str, Pin]:
    """A team match's rubbers from the time of these pins, on their court and any free one."""
    first = next(iter(pins.values()))
    assert first.at
    assert first.court
    jobs, plan, start = table.jobs, table.plan, table.plan.minute_of(first.at)
    own = [replace(jobs.of(id), after=(), follows=(), league=0, panel=0) for id in pins]
    court = plan.numbers[first.court]
    last = start + sum(job.length + plan.rest_minutes for job in own)
    taken = _courts_in_use(table, start, last, but=pins)
    allowed = table.courts_for(next(iter(pins)))
    courts = (court, *(each for each in allowed if each != court and each not in taken))
    own = [replace(job, courts=courts, not_before=start, away=()) for job in own]
    slots = schedule(Problem(own, Terms(len(plan.courts), plan.rest_minutes), start))
    return {
        key: replace(pin, court=plan.id_of(slot.court or court), at=plan.moment_of(slot.start))
        for ((_, key), pin), slot in zip(pins.items(), slots, strict=True)
    }


class Prospects:
    """For the grid, which shows a clash before the match is dropped."""

    def __init__(self, table: Timetable, id: MatchId) -> None:
        self._table, self._id, jobs = table, id, table.jobs
        index, slots = jobs.index(id), table.slots_of(table.times)
        slots.pop(index, None)
        self._job, self._slots = jobs.all[index], slots
        self._sharing = [i for i in slots if self._job.needs & jobs.all[i].occupies]
        self._feeders = sorted(
            feeders_of(jobs.all, [index]) & slots.keys(), key=lambda i: -slots[i].end
        )
        later = {index}
        for other in jobs.span(id[0]):
            if not later.isdisjoint(jobs.all[other].after):
                later.add(other)
        self._followers = sorted(later & slots.keys(), key=lambda i: slots[i].start)
        self._by_court: dict[int | None, list[int]] = {}
        for other, slot in slots.items():
            self._by_court.setdefault(slot.court, []).append(other)

    def obstacle(self, court: int, at: datetime) -> Obstacle | None:
        """The worst, if there are several."""
        return max(self._obstacles(court, at), key=lambda each: each.is_final, default=None)

    def _obstacles(self, court: int, at: datetime) -> Iterator[Obstacle]:
        table, slots, rest = self._table, self._slots, self._table.plan.rest_minutes
        start = table.plan.minute_of(at)
        end = start + self._job.length
        if has_passed(table, at):
            yield Obstacle(Phrase("That time has passed."), is_final=True)
        for limit in clashes.against(table, self._id, Slot(court, start, end)):
            yield Obstacle(limit, is_final=True)
        for other in self._sharing:
            if slots[other].start < end + rest and start < slots[other].end + rest:
                yield self._of(other, Phrase("Match {number} has one of its players."))
        for other in self._feeders[:1]:
            if slots[other].end + rest > start:
                yield self._of(other, Phrase("Match {number} has to be played before it."))
        for other in self._followers[:1]:
            if slots[other].start < end + rest:
                yield self._of(other, Phrase("Match {number} has to be played after it."))
        for other in self._by_court.get(court, ()):
            if slots[other].start < end and start < slots[other].end:
                yield self._of(other, Phrase("Match {number} has that court."))

    def _of(self, other: int, reason: Phrase) -> Obstacle:
        table, id = self._table, self._table.jobs.ids[other]
        is_firm = id in table.calls or id in table.pinned or table.match(id).was_begun
        return Obstacle(Phrase(reason.text, number=table.number(id)), is_firm)
