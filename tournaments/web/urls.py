"""Gathers each feature's routes.

A feature's `urls.py` can have four lists: `division` under /t/{id}/, `event` under /e/{id}/,
`both`, and `site`. Under an event, a route's name gains `event_`.
"""

from importlib import import_module

from django.urls import URLPattern, include, path, re_path
from django.urls.resolvers import RegexPattern
from django.views.generic import RedirectView

from tournaments.web.events.overview import overview

# Routes are tried in order, and a hall full of phones polls the first two.
FEATURES = [
    "events",
    "board",
    "arranging",
    "badges",
    "ceremony",
    "computer",
    "entrants",
    "frame",
    "groups",
    "guide",
    "hall",
    "heading",
    "history",
    "links",
    "looks",
    "maker",
    "manage",
    "matches",
    "offline",
    "players",
    "printing",
    "prizes",
    "report",
    "seasons",
    "stages",
    "standings",
    "swiss",
    "timetable",
]


def _gathered(*lists: str) -> list[URLPattern]:
    modules = [import_module(f"tournaments.web.{feature}.urls") for feature in FEATURES]
    return [route for module in modules for name in lists for route in getattr(module, name, [])]


def _of_an_event(route: URLPattern) -> URLPattern:
    make = re_path if isinstance(route.pattern, RegexPattern) else path
    return make(str(route.pattern), route.callback, name=f"event_{route.name}")


division = _gathered("division", "both")
event = [path("", overview, name="event"), *map(_of_an_event, _gathered("event", "both"))]

urlpatterns = [
    path("t/<slug:public_id>/", include(division)),
    path("e/<slug:public_id>/", include(event)),
    path("favicon.ico", RedirectView.as_view(url="/static/icon.svg"), name="icon"),
    *_gathered("site"),
]
