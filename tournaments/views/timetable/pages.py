"""The timetable and the court desk. In an event, both show every division."""

from itertools import islice

from django.http import HttpRequest
from django.utils import timezone

from tournaments.engine.courts.desk import Desk
from tournaments.runtime.language import say
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot
from tournaments.views.board.controls import Controls
from tournaments.views.frame.page import Context, live_view
from tournaments.views.matches.rows import match_row
from tournaments.views.timetable.times import fixture_lines, timetable_of

_NEXT_AT_THE_DESK = 12


@live_view("timetable/timetable.html", shows_times=True)
def timetable(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    return timetable_of(hall_of(snapshot))


@live_view("timetable/desk.html", shows_times=True, ticks=True)
def court_desk(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    hall = hall_of(snapshot)
    if not (table := hall.timetable):
        return {}
    desk = Desk(table, timezone.now())

    def on_court(court: int) -> Context:
        shown: Context = {"name": say(table.plan.court_name(court))}
        if court in table.on_court and (fixture := table.fixture(table.on_court[court])):
            own = hall.snapshots[fixture.id[0]]
            controls = Controls.of(own, actor, elsewhere=True)
            shown |= {
                **fixture_lines(hall, [fixture])[0],
                "row": match_row(own.state, controls, fixture.match),
            }
        return shown

    ready = islice(filter(desk.is_waiting, table.order_of_play), 10 * _NEXT_AT_THE_DESK)
    fixtures = filter(None, map(table.fixture, ready))
    waiting = [(fixture, desk.hindrance(fixture.id)) for fixture in fixtures]
    waiting.sort(key=lambda pair: pair[1] is not None)
    return {
        "courts": [on_court(court + 1) for court in range(len(table.plan.courts))],
        "waiting": [
            {
                **fixture_lines(hall, [fixture])[0],
                "hindrance": hindrance,
                "free_court": (court := desk.court_for(fixture)),
                "free_court_name": table.plan.court_name(court) if court else None,
            }
            for fixture, hindrance in waiting[:_NEXT_AT_THE_DESK]
        ],
    }
