"""The timetable and the court desk. In an event, both show every division."""

from django.http import HttpRequest

from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.timetable.desk import desk_of
from tournaments.web.timetable.times import timetable_of


@live_view("timetable/timetable.html", shows_times=True)
def timetable(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    return timetable_of(hall_of(snapshot))


@live_view("timetable/timetable.html")
def events_timetable(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    return timetable_of(hall)


@live_view("timetable/desk.html", shows_times=True)
def court_desk(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    return desk_of(hall_of(snapshot), actor)


@live_view("timetable/desk.html")
def events_desk(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    return desk_of(hall, actor)
