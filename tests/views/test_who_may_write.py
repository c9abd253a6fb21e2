"""Taken from the route tables, so that a new route is guarded or fails here."""

import re

import pytest
from django.urls import reverse

from tournaments.api.routes import api
from tournaments.views.urls import tournament as page_routes

FOR_SCORERS = {"tap", "undo", "save_result"}
ARGUMENTS = {"key": "main-1-1", "entrant_id": 1, "role": "scorer", "kind": "html"}
API_WRITES = [
    (method, re.sub(r"\{\w+\}", "1", path.partition("{id}")[2].replace("{match}", "main-1-1")))
    for path, methods in api.get_openapi_schema(path_prefix="/")["paths"].items()
    for method in methods
    if method != "get" and "{id}" in path
]


@pytest.mark.parametrize(
    "route", [r for r in page_routes if r.name != "open"], ids=lambda r: r.name
)
def test_pages(cup, route):
    t, other = cup(4), cup(4)
    arguments = {name: ARGUMENTS[name] for name in route.pattern.regex.groupindex}
    url = reverse(route.name, kwargs={"public_id": t.id, **arguments})
    outsiders = [t.browser("public"), other.browser()]
    if route.name not in FOR_SCORERS:
        outsiders.append(t.browser("scorer"))
    for browser in outsiders:
        assert browser.post(url).status_code in (403, 405)


@pytest.mark.parametrize(("method", "path"), [*API_WRITES, ("get", "/export.json")])
def test_api(cup, method, path):
    t = cup(4)
    assert t.call(method, path, key="").status_code == 401
    assert t.call(method, path, key=cup(4).key).status_code == 403
    is_for_scorers = path.endswith(("/result", "/undo"))
    assert (t.call(method, path, key=t.scorer_key).status_code != 403) == is_for_scorers


def test_a_scorer_undoes_only_results(cup):
    t = cup(4)
    t.call("patch", "/entrants/1", {"name": "Ace"})
    t.win(1, key=t.scorer_key)
    assert [t.undo(t.scorer_key).status_code for _ in range(2)] == [200, 403]


def test_each_scorers_undo_offers_their_own_tap(cup):
    t = cup(4)
    first, second = t.browser("scorer"), t.browser("scorer")
    first.post(t.url + "tap", {"tap": "main-1-1 1 0"})
    second.post(t.url + "tap", {"tap": "main-1-2 2 0"})
    assert 'name="revision" value="2"' in first.get(t.url).text
    assert 'name="revision" value="3"' in second.get(t.url).text


@pytest.mark.parametrize("role", ["scorer", "organiser"])
def test_replacing_a_link_ends_its_grants(cup, role):
    t = cup(4)
    organiser, holder = t.browser(), t.browser(role)
    organiser.post(t.url + f"share/{role}/")
    assert holder.post(t.url + "tap", {"tap": "main-1-1 1 0"}).status_code == 403
    assert holder.get(t.created[f"{role}_url"]).status_code == 403
    assert organiser.get(t.url + "manage/").status_code == 200
