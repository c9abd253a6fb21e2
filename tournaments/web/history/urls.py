from django.urls import path

from tournaments.web.history import changes, views

both = [
    path("undo", changes.undo_change, name="undo"),
    path("discard", changes.discard, name="discard"),
    path("own/", changes.own_news, name="own_news"),
    path("acknowledge", changes.acknowledge, name="acknowledge"),
    path("history/", views.history, name="history"),
]
