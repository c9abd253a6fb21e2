"""Whatever arrives, the answer is never a 500 and a refusal stores nothing."""

import copy
import json
import os
from functools import partial
from pathlib import Path
from random import Random

import pytest
from django.urls import reverse

from tests.over_http import Cup, listed, post_json, upload
from tests.sweeps import sweep
from tournaments.models import Change
from tournaments.web.urls import division as page_routes

pytestmark = pytest.mark.django_db
DATA = Path(__file__).parent.parent / "data"
BACKUPS = sorted(
    path for path in (DATA / "releases" / "1.0").glob("*.json") if path.stem != "states"
)
MANY_TRIES = int(os.environ.get("DAMAGE_TRIES", 120))
ODD_VALUES = [
    *(
        None,
        True,
        -1,
        0,
        1,
        2,
        3,
        7,
        10**30,
        1.5,
        float("inf"),
        [],
        {},
        [[]],
        [0, 0],
        [1, 2],
        [1, 1, 1],
    ),
    *(
        "",
        " ",
        "x",
        "A",
        "\0",
        "\ud800",
        "{0}",
        "é" * 5000,
        "0001-01-01T00:00:00+23:00",
        "9999-12-31T23:59:59Z",
    ),
]
PAGES = [
    "",
    "standings/",
    "history/",
    "timetable/",
    "desk/",
    "hall/",
    "print.html",
    "entrants/1/",
    "export.xlsx",
]
CLUB_PLAY = {
    "mixed night": ("rotating_doubles", {"games": 3, "courts": 1, "mixed": True}),
    "night by the table": ("rotating_doubles", {"pairing": "by_standings", "least_games": 2}),
    "two sides": ("two_sides", {"cycles": 2, "best_of": 1}),
    "play-off": ("groups_knockout", {"groups": 2, "qualifiers": 2, "finals": "page"}),
    "teams": ("knockout", {"rubbers": ["doubles", "singles"], "consolation": "all_places"}),
}
PLAN = {"courts": 2, "match_minutes": 20, "rest_minutes": 5, "starts_at": "2026-05-02T09:00Z"}


@pytest.fixture(params=sweep([12, MANY_TRIES], quick=[12]))
def tries(request):
    return request.param


def damaged_bytes(data, random):
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        noise = random.choice(
            [
                b"",
                b'"',
                b"\n",
                b"\t",
                b" ",
                b"0",
                b"9",
                b"-",
                random.randbytes(1),
                data[other : other + 90],
            ]
        )
        data = data[:at] + noise + data[at + random.choice([0, 1, 1, len(noise), 40]) :]
    return data


def damaged_json(value, random):
    value = place = copy.deepcopy(value)
    while True:
        key = random.choice(list(place) if isinstance(place, dict) else range(len(place)))
        key = "record" if "record" in place and random.random() < 0.6 else key
        if place[key] and isinstance(place[key], dict | list) and random.random() < 0.9:
            place = place[key]
        elif random.random() < 0.15:
            del place[key]
            return value
        else:
            place[key] = random.choice(ODD_VALUES)
            return value


def answered(request):
    before = Change.objects.count()
    response = request()
    assert response.status_code < 500
    if response.status_code >= 400:
        assert response.json().keys() >= {"error", "message"}
        assert Change.objects.count() == before
    return response


def assert_works(response):
    """What was accepted must be a tournament that every page can show."""
    if response.status_code == 201:
        t = Cup(response.json())
        browser = t.browser()
        for page in PAGES:
            assert browser.get(t.url + page).status_code < 500
        answered(t.undo)


@pytest.mark.parametrize(
    "path", sorted((DATA / "entrants").glob("*.[ct]*")), ids=lambda path: path.name
)
def test_lists(path, tries):
    random = Random(path.name)
    for _ in range(tries):
        answered(
            lambda: upload("entrant-lists", damaged_bytes(path.read_bytes(), random), path.name)
        )


@pytest.mark.parametrize("name", ["old-excel.xls", "open-document.ods"])
def test_workbooks(name, tries):
    random, data = Random(name), (DATA / "entrants" / name).read_bytes()
    for _ in range(tries // 10):
        answered(lambda: upload("entrant-lists", damaged_bytes(data, random), name))


def test_reports(tries):
    rules = b"162  W 3.0    D 1.0\n240 H 003  0002\n"
    rules += b"250       1.0   1   2    1    2\n260   1   3    1    4\n"
    random, data = Random(1), rules + (DATA / "swiss" / "open01_p005_r03.trf").read_bytes()
    for _ in range(tries):
        assert_works(answered(lambda: upload("imports", damaged_bytes(data, random), "a.trf")))


@pytest.mark.parametrize("path", BACKUPS, ids=lambda path: path.stem)
def test_backups(path, tries):
    random, backup = Random(path.name), json.loads(path.read_bytes())
    for _ in range(tries // 2):
        assert_works(
            answered(lambda: upload("imports", json.dumps(damaged_json(backup, random)), "a.json"))
        )


@pytest.mark.parametrize("path", BACKUPS, ids=lambda path: path.stem)
def test_backups_as_they_are_written_now(path, tries):
    t = Cup(upload("imports", path.read_bytes(), "a.json").json())
    t.call("put", "/schedule", PLAN)
    random, backup = Random(path.name), t.call("get", "/export.json").json()
    for _ in range(tries // 2):
        assert_works(
            answered(lambda: upload("imports", json.dumps(damaged_json(backup, random)), "a.json"))
        )


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("double_elimination", {"fixed_seeds": 2, "draw_code": "x", "as_listed": False}),
        (
            "groups_knockout",
            {
                "groups": 2,
                "qualifiers": 2,
                "best_of_next_place": 1,
                "cycles": 1,
                "points": [3, 1, 0],
            },
        ),
        ("swiss", {"rounds": 3, "first_colour": "white", "baku": True, "tiebreaks": ["BH"]}),
    ],
)
@pytest.mark.postgresql
def test_creating(format, options, tries):
    random = Random(format)
    entrants = [{"name": "A", "club": "B", "rating": 1, "labels": ["C"]}, *listed(6)]
    body = {"name": "Cup", "format": format, "entrants": entrants, "options": options}
    for _ in range(tries // 2):
        assert_works(
            answered(lambda: post_json("/tournaments", json.dumps(damaged_json(body, random))))
        )


def club_play(name):
    format, options = CLUB_PLAY[name]
    entrants = [{"name": f"P{n}", "club": "XY"[n % 2], "labels": ["MF"[n % 2]]} for n in range(8)]
    if "rubbers" in options:
        entrants[0]["people"] = [{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}]
    return {"name": "Cup", "format": format, "entrants": entrants, "options": options}


@pytest.mark.parametrize("name", CLUB_PLAY)
def test_creating_club_play(name, tries):
    random, body = Random(name), club_play(name)
    for _ in range(tries // 6):
        body_now = {**body, "options": damaged_json(body["options"], random)}
        assert_works(answered(partial(post_json, "/tournaments", json.dumps(body_now))))


def test_backups_of_a_timetable_with_limits(clock, tries):
    t = Cup.create(5, "round_robin")
    more = {
        "limits": [{"round": -1, "courts": [2], "not_before": "2026-05-02T11:00Z"}],
        "unavailable": [{"entrant": 1, "until": "2026-05-02T09:30Z"}],
        "officials": ["Heron", "Ibis"],
    }
    assert t.call("put", "/schedule", {**PLAN, **more, "courts": 3}).status_code == 200
    t.browser().post(t.url + "call", {"tap": f"{t.match(1)['id']} 1"})
    t.call("post", "/adjustments", {"entrant": 2, "points": -1, "reason": "Late"})
    t.call("put", f"/matches/{t.match(4)['id']}/time", {"starts_at": None})
    assert t.call("put", "/schedule", {**PLAN, "confirm": True}).status_code == 200
    random, backup = Random("limits"), t.call("get", "/export.json").json()
    plan, division = backup["event"]["plan"], backup["divisions"][0]
    parts = [(backup["event"], "plan"), (division, "times"), (division["record"], "pins")]
    parts += [(plan, "limits"), (plan, "absences"), (division["changes"][-2]["before"], "times")]
    for _ in range(tries):
        holder, name = random.choice(parts)
        whole, holder[name] = holder[name], damaged_json(holder[name], random)
        response = answered(lambda: upload("imports", json.dumps(backup), "a.json"))
        holder[name] = whole
        assert_works(response)
        if response.status_code == 201:
            copy = Cup(response.json())
            for page in ("timetable/grid/", "timetable/limits/", "officials/"):
                assert copy.browser().get(copy.url + page).status_code < 500
            answered(partial(copy.call, "put", "/schedule", {**PLAN, "confirm": True}))


@pytest.mark.parametrize("name", CLUB_PLAY)
def test_backups_of_club_play(name, tries):
    t = Cup(post_json("/tournaments", club_play(name)).json())
    match = t.match(1)
    played = f"/matches/{match['id']}"
    if match["rubbers"]:
        lineup = {"entrant": 1, "lineup": [["Ann", "Bob"], ["Cy"]]}
        assert t.call("put", f"{played}/lineup", lineup).status_code == 200
        played += "/rubbers/1"
    assert t.call("put", f"{played}/result", {"score": [6, 3]}).status_code == 200
    assert t.call("put", "/schedule", PLAN).status_code == 200
    assert t.call("patch", "/entrants/3", {"withdrawn": True, "confirm": True}).status_code == 200
    random, backup = Random(name), t.call("get", "/export.json").json()
    for _ in range(tries // 2):
        assert_works(
            answered(lambda: upload("imports", json.dumps(damaged_json(backup, random)), "a.json"))
        )


@pytest.mark.parametrize("format", ["knockout", "groups_knockout"])
@pytest.mark.postgresql
def test_changing(cup, format, tries):
    t, random = cup(6, format), Random(format)
    result = f"/matches/{t.match(1)['id']}/result"
    calls = [
        ("put", result, {"sets": [[11, 3], [11, 4]], "winner": 4, "version": None, "revision": 1}),
        ("put", result, {"score": [1, 1], "penalties": [3, 2], "retired": None, "absent": []}),
        ("post", "/undo", {"revision": 2}),
        ("post", "/entrants", {"name": "Late", "club": "X", "rating": 5}),
        ("patch", "/entrants/2", {"name": "New", "club": "X", "withdrawn": True}),
        ("post", "/advance", {"group": "A"}),
        ("post", "/rulings", {"order": [1, 2], "note": "x"}),
        ("put", "/attendance", {"byes": {"1": "half"}}),
        ("put", "/rounds/1", {"boards": [[1, 2], [3, 4]], "bye": 5}),
        ("post", "/clock", {"action": "start"}),
        ("put", "/schedule", {**PLAN, "breaks": [["2026-05-02T10:00Z", "2026-05-02T11:00Z"]]}),
    ]
    for method, path, body in random.choices(calls, k=2 * tries):
        answered(partial(t.call, method, path, json.dumps(damaged_json(body, random))))


@pytest.mark.parametrize("format", ["knockout", "groups_knockout", "swiss"])
def test_forms(cup, format, tries):
    t, random = cup(6, format), Random(format)
    browser, key = t.browser(), next((m["id"] for m in t.state()["matches"]), "none")
    arguments = {"key": key, "entrant_id": 2, "role": "scorer", "kind": "html", "name": "a"}
    arguments |= {"number": 1, "day": "2026-05-02", "official": "a"}
    fields = """tap revision confirmed name rating other outcome score0 score1 set0 group level
        order first second round player lift courts match_minutes starts_at break_from at court
        format placing points bye-1 by_hand scope who not_before away_from official reason remove"""
    typed = [
        "",
        "1",
        "2",
        "-1",
        "A",
        "²",
        "\0",
        "9" * 30,
        "winner 1",
        f"{key} 1 0",
        f"{key} 1",
        "2026-05-02T09:00",
        format,
    ]
    for route in random.choices(page_routes, k=3 * tries):
        path = reverse(
            route.name,
            kwargs={"public_id": t.id, **{n: arguments[n] for n in route.pattern.regex.groupindex}},
        )
        form = {name: random.choice(typed) for name in fields.split() if random.random() < 0.7}
        assert (
            random.choice([browser.get, browser.post, browser.post])(path, form).status_code < 500
        )
