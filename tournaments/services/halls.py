"""Reading a hall: one tournament, or all the divisions of an event, and their timetable."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from tournaments.engine.courts.jobs import MatchId
from tournaments.engine.courts.timetable import Division, Fixture, Timetable
from tournaments.engine.courts.timing import Plan
from tournaments.engine.phrases import Joined, Phrase
from tournaments.exchange import stored
from tournaments.models import Event, Tournament
from tournaments.services import store
from tournaments.services.history import RESULT_ACTIONS, Action
from tournaments.services.store import Snapshot

_recent: deque[tuple[object, Timetable]] = deque(maxlen=8)


@dataclass(frozen=True)
class Hall:
    snapshots: Sequence[Snapshot]
    timetable: Timetable | None
    zone: tzinfo

    def _index_of(self, tournament: Tournament) -> int:
        return [snapshot.tournament.pk for snapshot in self.snapshots].index(tournament.pk)

    def id_of(self, tournament: Tournament, key: str) -> MatchId:
        return self._index_of(tournament), key

    def fixtures_of(self, tournament: Tournament) -> dict[str, Fixture]:
        index = self._index_of(tournament)
        fixtures = self.timetable.fixtures if self.timetable else {}
        return {key: fixture for (division, key), fixture in fixtures.items() if division == index}

    def clock(self, moment: datetime) -> str:
        assert self.timetable
        return self.timetable.plan.clock(moment, self.zone)

    def when(self, fixture: Fixture) -> Phrase:
        assert self.timetable
        return Joined(
            [self.clock(fixture.starts_at), self.timetable.plan.court_name(fixture.court)], " · "
        )

    def whens(self, tournament: Tournament) -> dict[str, Phrase]:
        return {key: self.when(fixture) for key, fixture in self.fixtures_of(tournament).items()}


def hall_of(snapshot: Snapshot) -> Hall:
    tournament = snapshot.tournament
    if tournament.event:
        return event_hall(tournament.event, snapshot)
    return _hall([snapshot], snapshot.state.record.timing.plan)


def event_hall(event: Event, own: Snapshot | None = None) -> Hall:
    """`own` stands in for what is stored of that division."""
    others = event.divisions.select_related("event").exclude(pk=own.tournament.pk if own else 0)
    snapshots = [*map(store.load, others), *filter(None, [own])]
    snapshots.sort(key=lambda snapshot: snapshot.tournament.pk)
    return _hall(snapshots, stored.PLAN.load(event.plan) if event.plan else None)


def _hall(snapshots: Sequence[Snapshot], plan: Plan | None) -> Hall:
    zone: tzinfo = ZoneInfo(snapshots[0].tournament.time_zone if snapshots else "UTC")
    if plan is None:
        return Hall(snapshots, None, zone)
    # A program may give the start an offset and never name a zone.
    if str(zone) == "UTC":
        zone = plan.starts_at.tzinfo or zone
    identity = (
        plan,
        [(s.tournament.edition, s.tournament.short_name, s.state.record.timing) for s in snapshots],
    )
    timetable = next((known for key, known in _recent.copy() if key == identity), None)
    if timetable is None:
        timetable = Timetable(plan, list(map(_division, snapshots)))
        _recent.append((identity, timetable))
    return Hall(snapshots, timetable, zone)


def _division(snapshot: Snapshot) -> Division:
    """A match ended when its result was first entered. Adding the score later does not count."""
    tournament, state = snapshot.tournament, snapshot.state
    decided: dict[int, datetime] = {}
    changes = tournament.changes.filter(undone=False).order_by("revision")
    for at, action, details in (
        changes.values_list("at", "action", "details") if state.record.results else ()
    ):
        for number in details.get("cleared", ()):
            decided.pop(number, None)
        if action in (Action.REDRAWN, Action.ENTERED_BY_REDRAW):
            decided.clear()
        elif action == Action.RESULT_REMOVED:
            decided.pop(details["number"], None)
        elif action in RESULT_ACTIONS:
            decided.setdefault(details["number"], at)
    ended = {
        key: decided.get(state.record.numbers[key], tournament.created_at)
        for key in state.record.results
    }
    return Division(state, tournament.short_name, ended)
