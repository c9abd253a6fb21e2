from django.urls import path, re_path

from tournaments.web.players import views

division = [
    path("players/", views.players, name="players"),
    path("players/save", views.allow, name="allow_reports"),
    re_path(r"^players/cards\.(?P<kind>pdf|html)$", views.cards, name="player_cards"),
    path("entrants/<int:entrant_id>/link/", views.link, name="player_link"),
    path("entrants/<int:entrant_id>/link/replace", views.replace_link, name="replace_player_link"),
    path("deadlines/", views.deadlines_form, name="deadlines"),
    path("deadlines/save", views.save_deadlines, name="save_deadlines"),
]
