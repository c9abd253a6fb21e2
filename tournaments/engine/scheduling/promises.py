"""The times that people have seen, in the terms of the timetable that a change leads to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.core.record import Pin
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.slots import Slot
from tournaments.engine.scheduling.times import NO_TIMES, FormerTime, FormerTimes, Times
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import Plan, is_a_sound_moment


@dataclass(frozen=True)
class Promises:
    new: Timetable  # whose own planned times are still to be made
    earlier: Sequence[Timetable]  # its hall's, and those of any tournaments that join it
    restored: FormerTimes  # by an undo

    @cached_property
    def origins(self) -> dict[int, tuple[Timetable, int]]:
        """By a division's position: the timetable that it was in, and its position there."""
        known = {
            division.key: (old, position)
            for old in self.earlier
            for position, division in enumerate(old.divisions)
        }
        divisions = enumerate(self.new.divisions)
        return {position: known[each.key] for position, each in divisions if each.key in known}

    def _carried(self, position: int, *, as_shown: bool) -> Times:
        if position not in self.origins:
            return NO_TIMES
        old, was = self.origins[position]
        return under_another_plan(
            (old.times if as_shown else old.planned)[was], old.plan, self.new.plan
        )

    @cached_property
    def planned(self) -> list[Times]:
        return [
            _with_former(self._carried(n, as_shown=False), self.restored, each.key, self.new.plan)
            for n, each in enumerate(self.new.divisions)
        ]

    @cached_property
    def as_it_stands(self) -> Timetable:
        """The new timetable with the old planned times."""
        return replace(self.new, planned=self.planned)

    @cached_property
    def seen(self) -> list[Times]:
        return [self._carried(n, as_shown=True) for n in range(len(self.new.divisions))]

    def is_restored(self, id: MatchId) -> bool:
        position, key = id
        return key in self.restored.get(self.new.divisions[position].key, ())

    def old_pin(self, id: MatchId) -> Pin:
        position, key = id
        if position not in self.origins:
            return Pin()
        old, was = self.origins[position]
        return old.pin((was, key))

    def still_holds(self, id: MatchId, slot: Slot) -> bool:
        """Whether the change objects to this slot. One that has slid past its period stays."""
        jobs, plan = self.as_it_stands.jobs, self.new.plan
        objections = self.as_it_stands.terms.objections(jobs.of(id), slot)
        if not objections:
            return True
        position, key = id
        old, was = self.origins[position]
        if "court" in objections or key not in old.divisions[was].state.on_courts:
            return False
        assert slot.court
        job, start = old.jobs.of((was, key)), old.plan.minute_of(plan.moment_of(slot.start))
        court = old.plan.numbers.get(plan.id_of(slot.court))
        return objections <= old.terms.objections(job, Slot(court, start, start + job.length))


def under_another_plan(times: Times, old: Plan, new: Plan) -> Times:
    shift = new.minute_of(old.starts_at)
    if not shift and old.ids == new.ids:
        return times
    numbers = {number: new.numbers.get(id) for id, number in old.numbers.items()}
    starts = {
        key: (number, minute + shift)
        for key, (court, minute) in times.starts.items()
        if (number := numbers.get(court))
    }
    rounds = {round: minute + shift for round, minute in times.rounds.items()}
    return replace(times, starts=starts, rounds=rounds, length=max(0, times.length + shift))


def _with_former(times: Times, restored: FormerTimes, division: str, plan: Plan) -> Times:
    if division not in restored:
        return times
    starts, officials = dict(times.starts), dict(times.officials)
    for key, former in restored[division].items():
        starts.pop(key, None)
        officials.pop(key, None)
        if former and former.court in plan.numbers and is_a_sound_moment(former.at):
            starts[key] = plan.numbers[former.court], plan.minute_of(former.at)
            if former.official:
                officials[key] = former.official
    return replace(times, starts=starts, officials=officials)


def replaced(old: Timetable, new: Timetable) -> FormerTimes:
    """What an undo needs in order to go from the new planned times back to the old."""
    now = {each.key: times for each, times in zip(new.divisions, new.planned, strict=True)}
    former = {}
    for division, was in zip(old.divisions, old.planned, strict=True):
        if division.key not in now:
            continue
        times = under_another_plan(now[division.key], new.plan, old.plan)
        if (times.starts, times.officials) == (was.starts, was.officials):
            continue
        own: dict[str, FormerTime | None] = dict.fromkeys(times.starts.keys() - was.starts.keys())
        for key, (court, minute) in was.starts.items():
            official = was.officials.get(key)
            if (times.starts.get(key), times.officials.get(key)) != ((court, minute), official):
                own[key] = FormerTime(old.plan.id_of(court), old.plan.moment_of(minute), official)
        former[division.key] = own
    return former
