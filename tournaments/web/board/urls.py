from django.urls import path

from tournaments.web.board import pairing_again, views

division = [
    path("", views.board, name="board"),
    path("embed/", views.embed, name="embed"),
    path("round/again/", pairing_again.pair_again_form, name="pair_again_form"),
    path("round/again", pairing_again.pair_again, name="pair_again"),
]
