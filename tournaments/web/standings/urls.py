from django.urls import path

from tournaments.web.standings import adjusting, views

division = [
    path("standings/", views.standings, name="standings"),
    path("entrants/<int:entrant_id>/points/", adjusting.adjustment_form, name="adjustment"),
    path(
        "entrants/<int:entrant_id>/points/save", adjusting.save_adjustment, name="save_adjustment"
    ),
]
