from django.urls import path

from tournaments.web.timetable import changes, views

both = [
    path("timetable/plan/", changes.plan_form, name="plan"),
    path("timetable/save", changes.save_plan, name="save_plan"),
]
division = [
    path("timetable/", views.timetable, name="timetable"),
    path("matches/<slug:key>/time/", changes.pin_form, name="pin"),
    path("matches/<slug:key>/pin", changes.save_pin, name="save_pin"),
    path("matches/<slug:key>/call/", changes.call_form, name="call_form"),
    path("desk/", views.court_desk, name="desk"),
    path("call", changes.call, name="call"),
]
event = [
    path("desk/", views.events_desk, name="desk"),
    path("timetable/", views.events_timetable, name="timetable"),
]
