"""The officials, and each one's own page."""

from django.http import HttpRequest

from tournaments.engine.scheduling.duties import duties_in, duties_of
from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.web.frame.page import Context
from tournaments.web.timetable.hall_views import hall_view
from tournaments.web.timetable.times import fixture_lines, views_of


@hall_view("timetable/officials.html")
def officials(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    if not hall.timetable:
        return {}
    lines = []
    for key, duties in duties_in(hall.timetable).items():
        coming = next((each for each in duties.fixtures if not each.match.is_over), None)
        lines.append({"key": key, "duties": duties, "next": coming and hall.live_when(coming)})
    return {**views_of(hall, "officials"), "officials": lines}


@hall_view("timetable/duties.html")
def duties(hall: Hall, actor: Actor, request: HttpRequest, official: str) -> Context:
    own = duties_of(hall.required_timetable(), official)
    coming_first = sorted(own.fixtures, key=lambda fixture: fixture.match.is_over)
    return {"key": official, "duties": own, "lines": fixture_lines(hall, coming_first)}
