from django.urls import path

from tournaments.web.ceremony import views

division = [
    path("manage/ceremony/", views.for_a_redraw, name="redraw_ceremony"),
    path("manage/ladder.pdf", views.ladder_of_a_redraw, name="redraw_ladder"),
]
site = [
    path("draft/ceremony/", views.for_the_maker, name="draft_ceremony"),
]
