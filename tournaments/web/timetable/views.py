"""The timetable and the court desk. In an event, both show every division."""

from django.http import HttpRequest

from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.web.frame.page import Context
from tournaments.web.timetable.desk import desk_of
from tournaments.web.timetable.hall_views import hall_view
from tournaments.web.timetable.times import timetable_of


@hall_view("timetable/timetable.html")
def timetable(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    return timetable_of(hall)


@hall_view("timetable/desk.html")
def court_desk(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    return desk_of(hall, actor)
