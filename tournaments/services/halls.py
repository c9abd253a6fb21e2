"""Reading a hall: one tournament, or all the divisions of an event, and their timetable."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cached_property
from zoneinfo import ZoneInfo

from tournaments.engine.courts.division import Division
from tournaments.engine.courts.jobs import MatchId
from tournaments.engine.courts.timetable import Fixture, Times, Timetable
from tournaments.engine.courts.timing import Plan
from tournaments.engine.phrases import Joined, Phrase
from tournaments.exchange import stored
from tournaments.models import Event, PlannedTimes, Tournament
from tournaments.runtime.cache import Cache
from tournaments.runtime.language import say
from tournaments.services import store
from tournaments.services.store import Snapshot


@dataclass(frozen=True)
class Hall:
    snapshots: Sequence[Snapshot]
    divisions: Sequence[Division]  # one for each snapshot
    plan: Plan | None
    planned: Sequence[Times] | None = None

    @cached_property
    def timetable(self) -> Timetable | None:
        return Timetable(self.plan, self.divisions, self.planned) if self.plan else None

    @cached_property
    def zone(self) -> tzinfo:
        name = self.snapshots[0].tournament.time_zone if self.snapshots else "UTC"
        return zone_of(name, self.plan)

    @cached_property
    def first_day(self) -> date:
        assert self.plan
        return self.plan.first_day(self.zone)

    @cached_property
    def is_on_one_day(self) -> bool:
        """Then the heading's date is enough, and the times need none."""
        assert self.plan
        assert self.timetable
        last_minute = max(1, *(times.length for times in self.timetable.times)) - 1
        days = [self.plan.moment_of(last_minute).astimezone(self.zone).date()]
        for snapshot in self.snapshots:
            details = snapshot.state.record.settings.details
            days += filter(None, (details.starts_on, details.ends_on))
        return all(day == self.first_day for day in days)

    @cached_property
    def positions(self) -> dict[int, int]:
        return {snapshot.tournament.pk: n for n, snapshot in enumerate(self.snapshots)}

    def with_division(self, own: Snapshot) -> "Hall":
        """As it would be after a change, with its times still to be planned."""
        snapshots, divisions = list(self.snapshots), list(self.divisions)
        position = self.positions[own.tournament.pk]
        snapshots[position], divisions[position] = own, _division(own)
        return Hall(
            snapshots, divisions, self.plan if own.tournament.event else own.state.record.plan
        )

    def id_of(self, tournament: Tournament, key: str) -> MatchId:
        return self.positions[tournament.pk], key

    def fixtures_of(self, tournament: Tournament, keys: Iterable[str]) -> dict[str, Fixture]:
        """Those of these matches that have a court, in order of time."""
        if not (table := self.timetable):
            return {}
        found = filter(None, (table.fixture(self.id_of(tournament, key)) for key in keys))
        in_order = sorted(found, key=lambda fixture: (fixture.starts_at, fixture.court))
        return {fixture.match.key: fixture for fixture in in_order}

    def clock(self, moment: datetime) -> str:
        assert self.plan
        return say(self.plan.clock(moment, self.zone, with_day=not self.is_on_one_day))

    def whens(self, tournament: Tournament, keys: Iterable[str]) -> dict[str, Phrase]:
        return {key: self._when(f) for key, f in self.fixtures_of(tournament, keys).items()}

    def _when(self, fixture: Fixture) -> Phrase:
        assert self.plan
        return Joined([self.clock(fixture.starts_at), self.plan.court_name(fixture.court)], " · ")


def zone_of(name: str, plan: Plan | None) -> tzinfo:
    # A program may give the start an offset and never name a zone.
    if name == "UTC" and plan and plan.starts_at.tzinfo:
        return plan.starts_at.tzinfo
    return ZoneInfo(name)


# Counted as the snapshots are. A hall holds on to its own, and adds about as much again.
cache = Cache[Hall](60_000, lambda hall: sum(snapshot.size for snapshot in hall.snapshots))


def hall_of(snapshot: Snapshot) -> Hall:
    tournament, plan = snapshot.tournament, snapshot.state.record.plan
    if tournament.event:
        hall = event_hall(tournament.event)
        if tournament.pk in hall.positions:
            own = hall.snapshots[hall.positions[tournament.pk]]
            # Another write may have landed since the snapshot was read.
            is_same = own.tournament.edition == tournament.edition
            return hall if is_same else hall.with_division(snapshot)
    if plan is None:
        return _hall([snapshot], None)
    return cache.fetch(tournament.public_id, tournament.edition, lambda _: _hall([snapshot], plan))


def event_hall(event: Event) -> Hall:
    def read(previous: Hall | None) -> Hall:
        snapshots = store.load_all(list(event.divisions.order_by("pk")))
        return _hall(snapshots, stored.PLAN.load(event.plan) if event.plan else None, previous)

    return cache.fetch(event.public_id, event.edition, read)


def _hall(snapshots: Sequence[Snapshot], plan: Plan | None, previous: Hall | None = None) -> Hall:
    """Divisions that have not changed are kept, with the work that was done on them."""
    known = {(id(d.state), d.short_name): d for d in previous.divisions} if previous else {}
    divisions = [
        known.get((id(s.state), s.tournament.short_name)) or _division(s) for s in snapshots
    ]
    return Hall(snapshots, divisions, plan, _planned(snapshots) if plan else None)


def _division(snapshot: Snapshot) -> Division:
    return Division(snapshot.state, snapshot.tournament.short_name)


def _planned(snapshots: Sequence[Snapshot]) -> list[Times] | None:
    ids = [snapshot.tournament.pk for snapshot in snapshots]
    rows = PlannedTimes.objects.filter(tournament__in=ids).values("tournament", "starts", "length")
    times = {row["tournament"]: stored.TIMES.load(row) for row in rows}
    return [times[id] for id in ids] if len(times) == len(ids) else None
