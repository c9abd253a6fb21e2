"""An entrant's go grade, through every route and form that carries it."""

import pytest

from tests.events import Day, division
from tests.over_http import Cup, post_json, upload
from tests.reading_pages import form_in
from tournaments.models import Division

pytestmark = pytest.mark.django_db
OTTER = {"name": "Otter", "grade": "3급", "labels": ["U12", "5k"]}
LYNX = {"name": "Lynx", "grade": "2d"}
IN_DIVISIONS = "Name,Division,Grade\nOtter,1d,3d\nLynx,1d,1d\nHeron,5k,5k\nStoat,5k,9k"


def graded(state):
    return [(entrant["grade"], entrant["labels"]) for entrant in state["entrants"]]


def stored_labels():
    entries = Division.objects.latest("pk").entries.order_by("seed")
    return [[entry.label, *entry.more_labels] for entry in entries]


def test_it_replaces_any_other_grade_among_the_labels(cup):
    t = cup([OTTER, LYNX, {"name": "Heron", "grade": "30k"}])
    t.call("post", "/entrants", {"name": "Stoat", "labels": ["1d"], "grade": ""})
    assert graded(t.state()) == [
        ("3k", ["3급", "U12"]),
        ("2d", ["2d"]),
        ("30k", ["30k"]),
        (None, []),
    ]


@pytest.mark.parametrize(
    ("sport", "change", "expected"),
    [
        ("go", {"grade": "2단"}, ("2d", ["2단", "U12"])),
        ("go", {"grade": None}, (None, ["U12"])),
        ("go", {"grade": ""}, (None, ["U12"])),
        ("go", {"club": "Hill"}, ("3k", ["3급", "U12"])),
        ("go", {"labels": ["U14"]}, ("3k", ["3급", "U14"])),
        ("go", {"labels": ["U14", "1k"]}, ("1k", ["U14", "1k"])),
        ("go", {"labels": ["U14", "1k"], "grade": None}, (None, ["U14"])),
        ("other", {"labels": ["U14"]}, (None, ["U14"])),
    ],
)
def test_a_change(cup, sport, change, expected):
    t = cup([OTTER, LYNX], sport=sport)
    assert graded(t.call("patch", "/entrants/1", change).json())[0] == expected


def test_a_mcmahon_keeps_it_whatever_the_sport(cup):
    t = cup([OTTER, {**LYNX, "grade": "9k"}], "swiss", system="mcmahon", rounds=1)
    assert graded(t.call("patch", "/entrants/1", {"labels": []}).json())[0] == ("3k", ["3급"])


def test_a_text_that_is_no_grade_is_named(cup, day):
    t, bad = cup([OTTER, LYNX, "Heron"]), {"name": "Stoat", "grade": "31k"}
    event = day(division("Open", 2), draw=False)
    for response in (
        post_json("/tournaments", {"entrants": [LYNX, bad]}),
        t.call("post", "/entrants", bad),
        t.call("patch", "/entrants/1", bad),
        post_json("/events", {"divisions": [division("Open", [LYNX, bad])]}),
        event.call("post", "/entries", {**bad, "division": event.division_id(0)}),
    ):
        assert response.status_code == 422
        assert "“31k” is not a grade" in str(response.json())


def test_an_events_entries_keep_theirs(day):
    event = day(division("3급", [OTTER]), draw=False)
    event.call("post", "/entries", {**LYNX, "division": event.division_id(0)})
    assert event.call("post", "/draw", {"division": event.division_id(0)}).status_code == 200
    assert stored_labels() == [["3급", "U12"], ["2d"]]


@pytest.mark.parametrize(
    ("text", "grades", "labels"),
    [
        (
            "김철수 아마 5단\n이영희 프로 초단\n박민수",
            ["5d", "7d", None],
            [["아마 5단"], ["프로 초단"], []],
        ),
        ("Name,Class\nOtter,3D\nLynx,2B", [None, None], [["3D"], ["2B"]]),
    ],
)
def test_a_list_that_was_read_creates_a_tournament_with_its_labels(text, grades, labels):
    entrants = upload("entrant-lists", text.encode(), "list.txt").json()["entrants"]
    assert [entrant["grade"] for entrant in entrants] == grades
    created = Cup.create(entrants).created["entrants"]
    assert [entrant["labels"] for entrant in created] == labels


def make(client, names, **fields):
    form = {"names": names, "placing": "seeded", "do": "create", **fields}
    client.post("/", form, headers={"HX-Request": "true"})
    return stored_labels()


def test_the_maker_takes_what_could_be_classes_for_grades_in_go(client):
    fields = {"format": "swiss", "sport": "go", "system": "mcmahon", "rounds": "1"}
    assert make(client, "Otter 4D\nLynx 3D", **fields) == [["4D"], ["3D"]]


def test_a_division_named_like_a_grade_changes_nobodys(client):
    assert make(client, IN_DIVISIONS, division="1d") == [["3d"], ["1d"]]
    assert [labels[0] for labels in make(client, IN_DIVISIONS, division="*")] == [
        *("3d", "1d", "5k", "9k")
    ]
    page = client.post("/draft/event/", {"names": IN_DIVISIONS, "format": "knockout"})
    event = Day.at(client.post("/events/create", form_in(page, "reviewing")).url)
    assert len(event.state()["divisions"]) == 2
    assert stored_labels() == [["5k"], ["9k"]]
