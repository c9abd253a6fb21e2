from django.urls import path

from tournaments.web.timetable import calendars, changes, grid, limits, officials, views

both = [
    path("timetable/", views.timetable, name="timetable"),
    path("timetable/grid/", grid.grid, name="grid"),
    path("timetable/grid/<slug:day>/", grid.grid, name="grid_of_a_day"),
    path("timetable/plan/", changes.plan_form, name="plan"),
    path("timetable/save", changes.save_plan, name="save_plan"),
    path("timetable/limits/", limits.limits_form, name="limits"),
    path("timetable/limits/save", limits.save_limits, name="save_limits"),
    path("officials/", officials.officials, name="officials"),
    path("officials/<slug:official>/", officials.duties, name="duties"),
    path(
        "officials/<slug:official>/calendar.ics", calendars.of_an_official, name="duties_calendar"
    ),
    path("desk/", views.court_desk, name="desk"),
]
division = [
    path("matches/<slug:key>/time/", changes.pin_form, name="pin"),
    path("matches/<slug:key>/pin", changes.save_pin, name="save_pin"),
    path("matches/<slug:key>/official", changes.save_official, name="save_official"),
    path("matches/<slug:key>/obstacles/<slug:day>/", grid.obstacles, name="obstacles"),
    path("matches/<slug:key>/call/", changes.call_form, name="call_form"),
    path("entrants/<int:entrant_id>/calendar.ics", calendars.of_an_entrant, name="calendar"),
    path("call", changes.call, name="call"),
]
event = [
    path("people/<int:id>/calendar.ics", calendars.of_a_person, name="calendar"),
]
