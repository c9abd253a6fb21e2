"""A hall's matches by time and by court."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import itemgetter

from tournaments.engine import dates, wording
from tournaments.engine.courts.timetable import Fixture
from tournaments.engine.matches import Status
from tournaments.runtime.language import say
from tournaments.services.halls import Hall
from tournaments.views.frame.page import Context


def timetable_of(hall: Hall) -> Context:
    if not (table := hall.timetable):
        return {}
    lines = fixture_lines(hall, table.fixtures.values())
    return {
        "ends_at": hall.clock(table.ends_at),
        "day": dates.days(hall.first_day) if hall.is_on_one_day else None,
        "is_estimate": bool(table.calls),
        "clashes": list(table.clashes.values()),
        "waves": [(time, list(wave)) for time, wave in groupby(lines, key=itemgetter("time"))],
    }


def fixture_lines(hall: Hall, fixtures: Iterable[Fixture]) -> list[Context]:
    plan = hall.plan
    assert plan
    # A large event has thousands of lines, and few courts and times.
    court_name, clock = cache(lambda court: say(plan.court_name(court))), cache(hall.clock)
    return [
        {
            "fixture": fixture,
            "number": fixture.number,
            "court": court_name(fixture.court),
            "meeting": say(wording.meeting(fixture.division.state, fixture.match)),
            "time": clock(fixture.starts_at),
            "is_over": fixture.match.is_over,
            "is_on_court": fixture.is_called and fixture.match.status is Status.READY,
            "base_url": f"/t/{hall.snapshots[fixture.id[0]].tournament.public_id}/",
        }
        for fixture in fixtures
    ]


def courts_now(hall: Hall) -> list[Context]:
    """For each court, what is on and what comes next."""
    if not (table := hall.timetable):
        return []
    coming: dict[int, list[Fixture]] = {court: [] for court in range(1, len(table.plan.courts) + 1)}
    for id in table.order_of_play:
        if not table.match(id).is_over and (fixture := table.fixture(id)):
            coming[fixture.court].append(fixture)
    return [
        {"name": say(table.plan.court_name(court)), "lines": fixture_lines(hall, fixtures[:2])}
        for court, fixtures in coming.items()
        if fixtures
    ]
