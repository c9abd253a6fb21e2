"""The timetable: as planned until the first match is called, and from then on as estimated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from tournaments.engine.courts.division import Division
from tournaments.engine.courts.jobs import Jobs, MatchId
from tournaments.engine.courts.pins import Pinning
from tournaments.engine.courts.scheduler import Slot, Terms
from tournaments.engine.courts.timing import Booking, Plan
from tournaments.engine.matches import Match, Status
from tournaments.engine.phrases import Phrase


@dataclass(frozen=True)
class Times:
    """One division's courts and times, in minutes from the start of the plan."""

    starts: Mapping[str, tuple[int, int]]  # by match key: the court and the minute
    length: int  # of the whole hall's play


@dataclass(frozen=True)
class Fixture:
    """A match with its court and time."""

    id: MatchId
    division: Division
    match: Match
    court: int
    starts_at: datetime
    is_pinned: bool
    is_called: bool

    @property
    def number(self) -> str:
        return self.division.number(self.match)


@dataclass(frozen=True)
class Timetable:
    plan: Plan
    divisions: Sequence[Division]
    planned: Sequence[Times] | None = None  # as they were stored, for each division
    follows_calls: bool = True

    def match(self, id: MatchId) -> Match:
        position, key = id
        return self.divisions[position].state.matches[key]

    def number(self, id: MatchId) -> str:
        return self.divisions[id[0]].number(self.match(id))

    @cached_property
    def calls(self) -> dict[MatchId, Booking]:
        """A call lapses if others now play that match, or its court went to a later one."""
        calls = [
            ((position, key), call)
            for position, division in enumerate(self.divisions if self.follows_calls else ())
            for key, call in division.state.record.calls.items()
            if key in division.state.matches
            and call.sides == division.state.matches[key].sides
            and call.court <= len(self.plan.courts)
        ]
        calls.sort(key=lambda called: called[1].at)
        latest = {call.court: id for id, call in calls}
        return {id: call for id, call in calls if self.match(id).result or latest[call.court] == id}

    @cached_property
    def on_court(self) -> dict[int, MatchId]:
        """The match that is being played on each court that is in use."""
        calls = self.calls.items()
        return {call.court: id for id, call in calls if self.match(id).status is Status.READY}

    @cached_property
    def jobs(self) -> Jobs:
        return Jobs(self.divisions, is_live=bool(self.calls))

    @cached_property
    def wanted_pins(self) -> dict[MatchId, Slot]:
        pins = {}
        for position, division in enumerate(self.divisions):
            for key, pin in division.state.record.pins.items():
                if key in division.state.matches:
                    start = self.plan.minute_of(pin.at)
                    pins[position, key] = Slot(pin.court, start, start + self.plan.match_minutes)
        return pins

    @cached_property
    def times(self) -> Sequence[Times]:
        if self.is_as_stored:
            assert self.planned
            return self.planned
        pins, _ = self._pinning.sort_out(self.wanted_pins)
        slots = self._pinning.schedule(pins)
        length = max([0, *(slot.end for slot in slots)])
        return [Times(_starts(index, slots), length) for index in self.jobs.indexes]

    @property
    def is_as_stored(self) -> bool:
        if self.calls or not self.planned:
            return False
        pairs = zip(self.planned, self.divisions, strict=True)
        return all(times.starts.keys() == own.state.matches.keys() for times, own in pairs)

    @property
    def ends_at(self) -> datetime:
        return self.plan.moment_of(max((times.length for times in self.times), default=0))

    @cached_property
    def clashes(self) -> dict[MatchId, Phrase]:
        """The pins that cannot be kept, and why."""
        if not self.wanted_pins:
            return {}
        pins, clashes = self._pinning.sort_out(self.wanted_pins)
        return clashes | {id: self._pinning.too_early(id) for id in pins if not self._is_pinned(id)}

    def _is_pinned(self, id: MatchId) -> bool:
        position, key = id
        pin = self.wanted_pins.get(id)
        return pin is not None and self.times[position].starts.get(key) == (pin.court, pin.start)

    def fixture(self, id: MatchId) -> Fixture | None:
        """None for a match that needs no court."""
        position, key = id
        if key not in self.times[position].starts:
            return None
        court, minute = self.times[position].starts[key]
        return Fixture(
            id,
            self.divisions[position],
            self.match(id),
            court,
            self.plan.moment_of(minute),
            is_pinned=self._is_pinned(id),
            is_called=id in self.calls,
        )

    @cached_property
    def order_of_play(self) -> list[MatchId]:
        """The matches that need a court, in order of time and then of court."""
        in_order = sorted(
            (minute, court, position, key)
            for position, times in enumerate(self.times)
            for key, (court, minute) in times.starts.items()
        )
        return [(position, key) for _, _, position, key in in_order]

    @cached_property
    def fixtures(self) -> dict[MatchId, Fixture]:
        fixtures = map(self.fixture, self.order_of_play)
        return {fixture.id: fixture for fixture in fixtures if fixture}

    @cached_property
    def _pinning(self) -> Pinning:
        plan, now = self.plan, self._now()
        breaks = [(plan.minute_of(start), plan.minute_of(end)) for start, end in plan.breaks]
        terms = Terms(len(plan.courts), plan.match_minutes, plan.rest_minutes, breaks, max(0, now))
        return Pinning(self.jobs, terms, self._facts(now), self.number)

    def _now(self) -> int:
        """The last thing known to have happened stands in for a clock."""
        if not self.calls:
            return 0
        moments = [call.at for call in self.calls.values()]
        for division in self.divisions:
            moments += division.state.record.ended.values()
        return self.plan.minute_of(max(moments))

    def _facts(self, now: int) -> dict[MatchId, Slot]:
        """What has been called or played. A match that overruns is taken to end now."""
        minute_of, facts = self.plan.minute_of, {}
        for id, call in self.calls.items():
            if not self.match(id).result:
                start = minute_of(call.at)
                facts[id] = Slot(call.court, start, max(now, start + self.plan.match_minutes))
        for position, division in enumerate(self.divisions if self.calls else ()):
            for key, ended in division.played.items():
                end = minute_of(ended)
                if called := self.calls.get((position, key)):
                    facts[position, key] = Slot(called.court, minute_of(called.at), end)
                else:
                    facts[position, key] = Slot(None, end, end)
        return facts


def _starts(index: Mapping[str, int], slots: Sequence[Slot]) -> dict[str, tuple[int, int]]:
    own = ((key, slots[job]) for key, job in index.items())
    return {key: (slot.court, slot.start) for key, slot in own if slot.court}
