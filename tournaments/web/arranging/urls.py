from django.urls import path

from tournaments.web.arranging import views
from tournaments.web.entrants import changes as entrant_changes

division = [
    path("arrange/", views.arrange, name="arrange"),
    path("arrange/move", views.move, name="arrange_move"),
    path("arrange/round", views.rename_round, name="rename_round"),
    path("entrants/<int:entrant_id>/swap", entrant_changes.swap, name="swap"),
]

site = [path("draft/arrange", views.arrange_draft, name="arrange_draft")]
