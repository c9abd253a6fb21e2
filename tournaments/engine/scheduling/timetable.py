"""The timetable: as planned until the first match is called, and from then on as estimated."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, partial

from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.record import Booking
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.jobs import Jobs, MatchId
from tournaments.engine.scheduling.pins import Pinning
from tournaments.engine.scheduling.players import InLineup, players_in
from tournaments.engine.scheduling.scheduler import NO_ROOM, Opening, Slot, Terms
from tournaments.engine.scheduling.timing import MINUTE, Plan

# So long after its last news and its planned end, play has been given up. Its times are then a
# record of the past, and no longer follow the clock.
_GIVEN_UP_AFTER = timedelta(days=2)


@dataclass(frozen=True)
class Times:
    """One division's courts and times, in minutes from the start of the plan."""

    starts: Mapping[str, tuple[int, int]]  # by match key: the court and the minute
    length: int  # of the whole hall's play
    left_over: int = 0  # the matches that fit in no period, with boards that are still unpaired


@dataclass(frozen=True)
class Fixture:
    """A match with its court and time."""

    id: MatchId
    division: ScheduledDivision
    match: Match
    court: int
    starts_at: datetime
    is_pinned: bool
    is_called: bool

    @property
    def number(self) -> str:
        return self.division.number(self.match)

    @property
    def is_on_court(self) -> bool:
        return self.is_called and self.match.status is Status.READY


@dataclass(frozen=True)
class Timetable:
    plan: Plan
    divisions: Sequence[ScheduledDivision]
    planned: Sequence[Times] | None = None  # as they were stored, for each division
    follows_calls: bool = True
    now: datetime | None = None  # no estimate lies before it
    kept: Mapping[MatchId, Slot] = field(default_factory=dict)  # where they still fit, as pins do

    def match(self, id: MatchId) -> Match:
        position, key = id
        return self.divisions[position].state.on_courts[key]

    def number(self, id: MatchId) -> str:
        return _number(self.divisions, id)

    def players(self, id: MatchId) -> dict[Hashable, str]:
        """The people who are known to be in a match, with their names."""
        position, _ = id
        return players_in(self.divisions[position], position, self.match(id))

    def binds(self, player: Hashable, id: MatchId, other: MatchId) -> bool:
        """Whether this player of both keeps them apart. A team's rubbers share only its name."""
        own, others = self.match(id).rubber, self.match(other).rubber
        are_of_one_match = own and others and (id[0], own.of) == (other[0], others.of)
        return not are_of_one_match or isinstance(player, InLineup)

    def in_both(self, id: MatchId, other: MatchId) -> list[str]:
        """The names of those who keep the two apart."""
        own, others = self.players(id), self.players(other)
        return [name for p, name in own.items() if p in others and self.binds(p, id, other)]

    @cached_property
    def stored_calls(self) -> list[tuple[MatchId, Booking]]:
        """The earliest first."""
        courts = len(self.plan.courts)
        calls = [
            ((position, key), call)
            for position, division in enumerate(self.divisions if self.follows_calls else ())
            for key, call in division.calls.items()
            if call.court <= courts
        ]
        return sorted(calls, key=lambda called: called[1].at)

    @cached_property
    def lapsed(self) -> set[MatchId]:
        """The call of an unfinished match lapses once a later one takes its court or a player.

        So nobody is on two courts, whatever was undone, joined or renamed to bring that about.
        """
        lapsed: set[MatchId] = set()
        standing: dict[MatchId, tuple[int, set[Hashable]]] = {}
        for id, call in self.stored_calls:
            has_ended = self.match(id).result is not None
            if has_ended and not standing:
                continue
            players = set(self.players(id))
            for earlier, (court, busy) in list(standing.items()):
                if court == call.court or (
                    not busy.isdisjoint(players) and self.in_both(id, earlier)
                ):
                    lapsed.add(earlier)
                    del standing[earlier]
            if not has_ended:
                standing[id] = call.court, players
        return lapsed

    @cached_property
    def calls(self) -> dict[MatchId, Booking]:
        return {id: call for id, call in self.stored_calls if id not in self.lapsed}

    @cached_property
    def on_court(self) -> dict[int, MatchId]:
        """The match that is being played on each court that is in use."""
        calls = self.calls.items()
        return {call.court: id for id, call in calls if self.match(id).status is Status.READY}

    @cached_property
    def jobs(self) -> Jobs:
        return Jobs(self.divisions, self.plan, is_live=bool(self.calls))

    @cached_property
    def wanted_pins(self) -> dict[MatchId, Slot]:
        pins = {}
        for position, division in enumerate(self.divisions):
            for key, pin in division.state.record.pins.items():
                if key in division.state.on_courts:
                    start = self.plan.minute_of(pin.at)
                    pins[position, key] = Slot(pin.court, start, start + self.plan.match_minutes)
        return pins

    @cached_property
    def times(self) -> Sequence[Times]:
        if self.is_as_stored:
            assert self.planned
            return self.planned
        kept = {id: slot for id, slot in self.kept.items() if id not in self.wanted_pins}
        pins, _ = self._pinning.sort_out({**self.wanted_pins, **kept})
        slots = self._pinning.schedule(pins)
        length = max([0, *(slot.end for slot in slots if slot is not NO_ROOM)])
        return [
            Times(_starts(index, slots), length, self._left_over(span, slots))
            for index, span in zip(self.jobs.indexes, self.jobs.spans, strict=True)
        ]

    def _left_over(self, jobs: range, slots: Sequence[Slot]) -> int:
        if not self.plan.periods:
            return 0
        return sum(slots[job] is NO_ROOM and self.jobs.all[job].needs_court for job in jobs)

    @cached_property
    def is_as_stored(self) -> bool:
        if self.calls or not self.planned:
            return False
        return all(
            times.starts.keys() <= division.state.on_courts.keys()
            and len(times.starts) + times.left_over >= len(division.state.on_courts)
            for times, division in zip(self.planned, self.divisions, strict=True)
        )

    @property
    def left_over(self) -> int:
        return sum(times.left_over for times in self.times)

    def without_a_time(self) -> Iterator[MatchId]:
        """The matches still to be played that fit in no period."""
        for position, times in enumerate(self.times):
            for match in self.divisions[position].state.in_number_order if times.left_over else ():
                for each in match.on_courts:
                    if each.key not in times.starts and not each.is_over:
                        yield position, each.key

    @cached_property
    def ends_at(self) -> datetime:
        return self.plan.moment_of(max((times.length for times in self.times), default=0))

    def is_overdue(self, fixture: Fixture) -> bool:
        """Whether its planned time has passed while play goes on, and it has not begun."""
        if self._clock is None or fixture.is_called or fixture.match.is_over:
            return False
        return fixture.starts_at <= self._clock - MINUTE

    @cached_property
    def _last_news(self) -> datetime | None:
        return max(filter(None, (each.last_news for each in self.divisions)), default=None)

    @cached_property
    def _clock(self) -> datetime | None:
        plan = self.plan
        ends = [
            self._last_news or plan.starts_at,
            plan.moment_of(max((times.length for times in self.planned or ()), default=0)),
            *(period.ends_at for period in plan.periods),
        ]
        return self.now if self.now and self.now <= max(ends) + _GIVEN_UP_AFTER else None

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
        every_court = range(1, len(plan.courts) + 1)
        openings = [
            Opening(
                plan.minute_from(period.starts_at),
                plan.minute_of(period.ends_at),
                frozenset(period.courts or every_court),
            )
            for period in plan.periods
        ]
        terms = Terms(
            len(plan.courts), plan.match_minutes, plan.rest_minutes, breaks, max(0, now), openings
        )
        # Not `self.number`: that cycle would keep every old timetable until a full collection.
        return Pinning(self.jobs, terms, self._facts(now), partial(_number, self.divisions))

    def _now(self) -> int:
        """The clock, or the last thing known to have happened if that is later."""
        if not (self.calls and self._last_news):
            return 0
        minute = self.plan.minute_of(self._last_news)
        return max(minute, self.plan.minute_from(self._clock)) if self._clock else minute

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


def _number(divisions: Sequence[ScheduledDivision], id: MatchId) -> str:
    position, key = id
    return divisions[position].number(divisions[position].state.on_courts[key])


def _starts(index: Mapping[str, int], slots: Sequence[Slot]) -> dict[str, tuple[int, int]]:
    return {
        key: (slot.court, slot.start) for key, job in index.items() if (slot := slots[job]).court
    }
