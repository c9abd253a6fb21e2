from django.urls import URLPattern, path

from tournaments.web.badges import views


def _both_have(prefix: str) -> list[URLPattern]:
    return [
        path("badges/", views.badges, name=f"{prefix}badges"),
        path("badges/club/", views.clubs_badge, name=f"{prefix}clubs_badge"),
        path("badges/club/save", views.save_clubs_badge, name=f"{prefix}save_clubs_badge"),
        path("sponsors/add", views.add_sponsor, name=f"{prefix}add_sponsor"),
        path("sponsors/remove", views.remove_sponsor, name=f"{prefix}remove_sponsor"),
        path("logos/<slug:name>.png", views.picture, name=f"{prefix}picture"),
    ]


division = [
    *_both_have(""),
    path("entrants/<int:entrant_id>/badge/", views.badge, name="badge"),
    path("entrants/<int:entrant_id>/badge/save", views.save_badge, name="save_badge"),
]
event = _both_have("event_")
site = [path("flags/<slug:code>.png", views.flag, name="flag")]
