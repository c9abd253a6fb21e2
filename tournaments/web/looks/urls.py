from django.urls import URLPattern, path

from tournaments.web.looks import views


def _both_have(prefix: str) -> list[URLPattern]:
    return [
        path("look/", views.look, name=f"{prefix}look"),
        path("look/save", views.save_look, name=f"{prefix}save_look"),
    ]


division = _both_have("")
event = _both_have("event_")
site = [
    path("looks/samples.css", views.samples_stylesheet, name="look_samples"),
    path("looks/<slug:theme>.css", views.page_stylesheet, name="look_stylesheet"),
]
