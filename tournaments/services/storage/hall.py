"""A hall: the drawn divisions of an event, with their timetable."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

from django.utils.translation import get_language

from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.prizes.places import Places
from tournaments.engine.prizes.prize_list import PrizeList
from tournaments.engine.scheduling.appointments import Appointment, Seat, appointments_of
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.times import NO_TIMES, Times
from tournaments.engine.scheduling.timetable import Fixture, Timetable, Untimed
from tournaments.engine.scheduling.timing import Plan
from tournaments.models import Division
from tournaments.runtime.language import say
from tournaments.services.storage.store import Snapshot


@dataclass(frozen=True)
class Hall:
    snapshots: Sequence[Snapshot]
    divisions: Sequence[ScheduledDivision]  # one for each snapshot
    event: EventRecord
    planned: Mapping[str, Times] = field(default_factory=dict)  # by division
    now: datetime | None = None
    # What it was read at, so that the next hall of its event reads only what differs.
    planned_at: datetime | None = None
    editions: Mapping[str, object] = field(default_factory=dict)  # by division

    @cached_property
    def timetable(self) -> Timetable | None:
        if self.plan is None:
            return None
        planned = [self.planned.get(key, NO_TIMES) for key in self.positions]
        return Timetable(self.plan, self.divisions, planned, self.now, self.zone)

    def required_timetable(self) -> Timetable:
        if self.timetable is None:
            raise Conflict("Set the courts and times first.")
        return self.timetable

    @property
    def plan(self) -> Plan | None:
        return self.event.plan

    @cached_property
    def zone(self) -> tzinfo:
        return zone_of(self.event.settings.time_zone, self.plan)

    @cached_property
    def first_day(self) -> date:
        assert self.plan
        return self.plan.first_day(self.zone)

    @cached_property
    def is_on_one_day(self) -> bool:
        """Then the heading's date is enough, and the times need none."""
        assert self.plan
        assert self.timetable
        last_minute = max([1, *(times.length for times in self.timetable.times)]) - 1
        # Only a match that was moved can lie before the start.
        first_minute = min([0, *(minute for _, minute in self.timetable.pinned.values())])
        days = [self.day_of(self.plan.moment_of(each)) for each in (first_minute, last_minute)]
        headings = [snapshot.state.record.settings.details for snapshot in self.snapshots]
        for details in (*headings, self.event.settings.details):
            days += filter(None, (details.starts_on, details.ends_on))
        return all(day == self.first_day for day in days)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    @cached_property
    def positions(self) -> dict[str, int]:
        """By a division's key, which is its public id."""
        return {snapshot.division.public_id: n for n, snapshot in enumerate(self.snapshots)}

    @cached_property
    def prizes(self) -> PrizeList:
        rules = self.event.settings.prizes
        places = {own.division.public_id: Places(own.state, rules) for own in self.snapshots}
        return PrizeList(rules, places, None if self.event.is_lone else self.event)

    def snapshot_of(self, division: str) -> Snapshot | None:
        """None if it is not drawn."""
        return self.snapshots[self.positions[division]] if division in self.positions else None

    def times_of(self, division: str) -> Times | None:
        return self.planned.get(division)

    def with_changes(self, changed: Iterable[Snapshot], event: EventRecord | None = None) -> "Hall":
        """As it would be after a change, with its times still to be planned."""
        event = event or self.event
        by_key = {own.division.public_id: own for own in (*self.snapshots, *changed)}
        snapshots = [by_key[key] for key in event.drawn]
        divisions = [self.scheduled(snapshot, event) for snapshot in snapshots]
        return Hall(snapshots, divisions, event, self.planned, self.now)

    def scheduled(self, snapshot: Snapshot, event: EventRecord) -> ScheduledDivision:
        """This hall's own where that is the same, since it holds the work that was done on it."""
        key = snapshot.division.public_id
        old = self.divisions[self.positions[key]] if key in self.positions else None
        is_same_state = old is not None and old.state is snapshot.state
        if old and is_same_state and event is self.event:
            return old
        matched = None if event.is_lone else event.people_in_the_draw(key)
        short_name = event.divisions[key].short_name
        opens_at = _opening(snapshot, event)
        new = ScheduledDivision(snapshot.state, short_name, matched, opens_at, key)
        return old if old and is_same_state and old == new else new

    def id_of(self, division: Division, key: str) -> MatchId:
        return self.positions[division.public_id], key

    def appointments_at(self, seats: Iterable[Seat]) -> list[Appointment]:
        return appointments_of(self.divisions, self.timetable, seats)

    def appointments_of(self, person: int) -> list[Appointment]:
        return appointments_of(self.divisions, self.timetable, self.seats_of(person), person)

    def people_of(self, division: Division, entrant: int) -> list[int]:
        """The ids of an entrant's people. Empty in a lone tournament."""
        entries = self.event.entries_in(division.public_id).values()
        return [
            person for entry in entries if entry.entrant.id == entrant for person in entry.people
        ]

    def seats_of(self, person: int) -> list[Seat]:
        """Where one of the event's people stands in its draws."""
        entries = self.event.entries_by_person.get(person, {}).values()
        return [
            (self.positions[entry.division], entry.entrant.id)
            for entry in entries
            if entry.is_drawn and entry.division in self.positions
        ]

    def fixtures_of(self, division: Division, keys: Iterable[str]) -> dict[str, Fixture]:
        """Those of these matches that have a court, in order of time.

        A team match has that of its first rubber which is not over.
        """
        if not (table := self.timetable):
            return {}
        position = self.positions[division.public_id]
        matches, found = self.divisions[position].state.with_rubbers, {}
        for key in keys:
            on_courts = matches[key].on_courts if key in matches else ()
            if own := [f for each in on_courts if (f := table.fixture((position, each.key)))]:
                found[key] = min(own, key=lambda f: (f.match.is_over, f.starts_at, f.court))
        in_order = sorted(found, key=lambda key: (found[key].starts_at, found[key].court))
        return {key: found[key] for key in in_order}

    def postponed_in(self, division: Division) -> list[str]:
        """The keys of its matches that have no date, with the team match of any such rubber."""
        if not (table := self.timetable):
            return []
        position = self.positions[division.public_id]
        state = self.divisions[position].state
        own = [
            key
            for key in state.record.pins
            if key in state.on_courts and table.is_postponed((position, key))
        ]
        rubbers = (state.on_courts[key].rubber for key in own)
        return [*own, *{rubber.of for rubber in rubbers if rubber}]

    def clock(self, moment: datetime) -> str:
        """The time in words. Cached, since thousands of lines show the same few hundred."""
        assert self.plan
        key = moment, get_language()
        if key not in self._clocks:
            with_day = not self.is_on_one_day
            self._clocks[key] = say(self.plan.clock(moment, self.zone, with_day=with_day))
        return self._clocks[key]

    @cached_property
    def _clocks(self) -> dict[tuple[datetime, str | None], str]:
        return {}

    def whens(self, division: Division, keys: Iterable[str]) -> dict[str, Phrase]:
        """The time and court by match key, for paper. Pages use `live_whens`."""
        whens = {key: self._when(f) for key, f in self.fixtures_of(division, keys).items()}
        return whens | dict.fromkeys(self.postponed_in(division), Untimed.POSTPONED.value)

    def officials_of(self, division: Division) -> dict[str, str]:
        """By match key."""
        own, times = (
            self.divisions[self.positions[division.public_id]],
            self.times_of(division.public_id),
        )
        return {key: own.name_of(each) for key, each in times.officials.items()} if times else {}

    def _when(self, fixture: Fixture) -> Phrase:
        assert self.plan
        court = [self.plan.court_name(fixture.court)] if len(self.plan.ids) > 1 else []
        return Joined([self.clock(fixture.starts_at), *court], " · ")

    def live_time(self, fixture: Fixture) -> str:
        """For a page that people wait by, which shows no time that has passed."""
        assert self.timetable
        if fixture.is_on_court:
            return say(Phrase("On now"))
        if self.timetable.is_overdue(fixture):
            return say(Phrase("To be called"))
        return self.clock(fixture.starts_at)

    def live_when(self, fixture: Fixture) -> Phrase:
        assert self.plan
        return Joined([self.live_time(fixture), self.plan.court_name(fixture.court)], " · ")

    def live_whens(self, division: Division, keys: Iterable[str]) -> dict[str, Phrase]:
        whens = {key: self.live_when(f) for key, f in self.fixtures_of(division, keys).items()}
        return whens | dict.fromkeys(self.postponed_in(division), Untimed.POSTPONED.value)


def zone_of(name: str, plan: Plan | None) -> tzinfo:
    # A program may give the start an offset and never name a zone.
    if name == "UTC" and plan and plan.starts_at.tzinfo:
        return plan.starts_at.tzinfo
    return ZoneInfo(name)


def _opening(snapshot: Snapshot, event: EventRecord) -> datetime | None:
    """The nights of a season share the courts, but each has its own day."""
    day = snapshot.state.record.settings.details.starts_on
    if not (day and event.plan and event.is_a_season):
        return None
    return event.plan.start_on(day, zone_of(event.settings.time_zone, event.plan))
