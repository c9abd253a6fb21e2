from django.urls import path

from tournaments.web.badges import views

both = [
    path("badges/", views.badges, name="badges"),
    path("badges/club/", views.clubs_badge, name="clubs_badge"),
    path("badges/club/save", views.save_clubs_badge, name="save_clubs_badge"),
    path("sponsors/add", views.add_sponsor, name="add_sponsor"),
    path("sponsors/remove", views.remove_sponsor, name="remove_sponsor"),
    path("logos/<slug:name>.png", views.picture, name="picture"),
]


division = [
    path("entrants/<int:entrant_id>/badge/", views.badge, name="badge"),
    path("entrants/<int:entrant_id>/badge/save", views.save_badge, name="save_badge"),
]
site = [path("flags/<slug:code>.png", views.flag, name="flag")]
