from django.urls import path

from tournaments.web.standings import views

division = [
    path("standings/", views.standings, name="standings"),
]
