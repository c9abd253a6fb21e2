from django.urls import path

from tournaments.web.hall import views

division = [
    path("hall/", views.hall, name="hall"),
]
event = [
    path("hall/", views.events_hall, name="hall"),
]
