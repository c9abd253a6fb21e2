"""The timetable and the court desk. In an event, both show every division."""

from collections.abc import Sequence
from itertools import groupby

from django.http import HttpRequest
from django.utils import timezone

from tournaments.engine import wording
from tournaments.engine.courts.desk import Desk
from tournaments.engine.courts.timetable import Fixture
from tournaments.engine.state import Status
from tournaments.language import say
from tournaments.services.access import Actor
from tournaments.services.halls import Hall, hall_of
from tournaments.services.store import Snapshot
from tournaments.views.controls import Controls
from tournaments.views.matches import match_row
from tournaments.views.pages import Context, live_view

_NEXT_AT_THE_DESK = 12


@live_view("timetable/timetable.html")
def timetable(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    return timetable_of(hall_of(snapshot))


def timetable_of(hall: Hall) -> Context:
    if not (table := hall.timetable):
        return {}
    return {
        "ends_at": hall.clock(table.ends_at),
        "is_estimate": bool(table.calls),
        "clashes": list(table.clashes.values()),
        "waves": [
            (hall.clock(start), _lines(hall, list(fixtures)))
            for start, fixtures in groupby(
                table.fixtures.values(), key=lambda fixture: fixture.starts_at
            )
        ],
    }


def _lines(hall: Hall, fixtures: Sequence[Fixture]) -> list[Context]:
    assert hall.timetable
    return [
        {
            "fixture": fixture,
            "court": say(hall.timetable.plan.court_name(fixture.court)),
            "meeting": say(wording.meeting(fixture.division.state, fixture.match)),
            "time": hall.clock(fixture.starts_at),
            "is_over": fixture.match.status in (Status.DONE, Status.NOT_NEEDED),
            "base_url": f"/t/{hall.snapshots[fixture.id[0]].tournament.public_id}/",
        }
        for fixture in fixtures
    ]


def courts_now(hall: Hall) -> list[Context]:
    """For each court, what is on and what comes next."""
    if not (table := hall.timetable):
        return []
    coming: dict[int, list[Fixture]] = {court: [] for court in range(1, len(table.plan.courts) + 1)}
    for fixture in table.fixtures.values():
        if fixture.match.status in (Status.READY, Status.WAITING):
            coming[fixture.court].append(fixture)
    return [
        {"name": say(table.plan.court_name(court)), "lines": _lines(hall, fixtures[:2])}
        for court, fixtures in coming.items()
        if fixtures
    ]


@live_view("timetable/desk.html", ticks=True)
def court_desk(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    hall = hall_of(snapshot)
    if not (table := hall.timetable):
        return {}
    desk = Desk(table, timezone.now())

    def on_court(court: int) -> Context:
        shown: Context = {"name": say(table.plan.court_name(court))}
        if fixture := desk.on_court.get(court):
            own = hall.snapshots[fixture.id[0]]
            controls = Controls.of(own, actor, elsewhere=True)
            shown |= {
                **_lines(hall, [fixture])[0],
                "row": match_row(own.state, controls, fixture.match),
            }
        return shown

    waiting = [
        (fixture, desk.hindrance(fixture.id)) for fixture in desk.ready[: 10 * _NEXT_AT_THE_DESK]
    ]
    waiting.sort(key=lambda pair: pair[1] is not None)
    return {
        "courts": [on_court(court + 1) for court in range(len(table.plan.courts))],
        "waiting": [
            {
                **_lines(hall, [fixture])[0],
                "hindrance": hindrance,
                "free_court": (court := desk.court_for(fixture)),
                "free_court_name": table.plan.court_name(court) if court else None,
            }
            for fixture, hindrance in waiting[:_NEXT_AT_THE_DESK]
        ],
    }
