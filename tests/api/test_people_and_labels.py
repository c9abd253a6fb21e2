"""An entrant's people, labels and decimal rating, through every route that carries them."""

import pytest

from tests.over_http import Cup, post_json, upload

pytestmark = pytest.mark.django_db
PEOPLE = [{"name": "Ana", "club": "Hill"}, {"name": "Ben", "club": "Dale"}]
PAIR = {"people": PEOPLE, "labels": ["U12", "Girls"], "rating": 3.612}


def first(cup):
    return cup.state()["entrants"][0]


def test_people_take_the_place_of_a_name(cup):
    assert first(cup([PAIR, "Cho"])) == {
        "id": 1,
        "seed": 1,
        "name": "Ana / Ben",
        "club": "Hill / Dale",
        "withdrawn": False,
        "federation": "",
        "title": "",
        "sex": "",
        "grade": None,
        "flag": None,
        "badge_url": None,
        **PAIR,
    }


def test_a_name_alone_is_its_own_people(cup):
    t = cup([{"name": "Ana / Ben", "club": "Hill / Dale"}, {"name": "Cho", "labels": ["U12"]}])
    pair, single = t.state()["entrants"]
    assert (pair["people"], pair["labels"]) == (PEOPLE, [])
    assert (single["people"], single["labels"]) == ([{"name": "Cho", "club": ""}], ["U12"])


def test_a_whole_rating_is_written_as_an_integer(cup):
    t = cup([{"name": "Ana", "rating": 1500.0}, {"name": "Ben", "rating": 1400}])
    for text in (t.call("get", "").text, t.call("get", "/export.json").text):
        assert "1500" in text
        assert "1500.0" not in text
        assert "1400.0" not in text


def test_they_survive_a_backup_and_an_undo(cup):
    t = cup([PAIR, "Cho"])
    before = first(t)
    t.call("patch", "/entrants/1", {"people": PEOPLE[:1], "labels": [], "rating": 4})
    assert (first(t)["name"], first(t)["club"], first(t)["labels"]) == ("Ana", "Hill", [])
    restored = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert restored.undo().json()["entrants"][0] == before


@pytest.mark.parametrize(
    ("change", "people"),
    [
        ({"name": "Anna / Ben"}, [("Anna", "Hill"), ("Ben", "Dale")]),
        ({"club": "Lake"}, [("Ana", "Lake"), ("Ben", "Lake")]),
        ({"club": "Hill / Lake"}, [("Ana", "Hill"), ("Ben", "Lake")]),
        ({"name": "Ana", "club": "Hill"}, [("Ana", "Hill")]),
        ({"rating": 4.5}, [("Ana", "Hill"), ("Ben", "Dale")]),
    ],
)
def test_the_people_follow_an_edit(cup, change, people):
    t = cup([PAIR, "Cho"])
    t.call("patch", "/entrants/1", change)
    assert [(person["name"], person["club"]) for person in first(t)["people"]] == people


def test_renaming_a_team_keeps_its_people(cup):
    t = cup([{"name": "Smashers", "people": PEOPLE}, "Cho"])
    t.call("patch", "/entrants/1", {"name": "Lobbers"})
    assert (first(t)["name"], first(t)["people"]) == ("Lobbers", PEOPLE)


def test_the_edit_form_keeps_all_of_it(cup):
    t = cup([PAIR, "Cho"])
    before = first(t)
    typed = {"name": "Ana / Ben", "club": "Hill / Dale", "rating": "3.612", "label": "U12, Girls"}
    browser = t.browser()
    form = browser.get(t.url + "entrants/1/edit/").text
    assert all(f'value="{value}"' in form for value in typed.values())
    browser.post(t.url + "entrants/1/save", {**typed, "rating": "3,75"})
    assert first(t) == {**before, "rating": 3.75}
    unclear = browser.post(t.url + "entrants/1/save", {**typed, "rating": "1,820"})
    assert "Write 1820 or 1.820" in unclear.text


def test_a_swiss_ranks_by_the_decimals_and_its_report_rounds_them(cup):
    t = cup([{"name": "Low", "rating": 1500.2}, {"name": "High", "rating": 1500.4}], "swiss")
    assert first(t)["name"] == "High"
    players = [line for line in t.call("get", "/export.trf").text.splitlines() if line[:3] == "001"]
    assert [line[48:52] for line in players] == ["1500", "1500"]


@pytest.mark.parametrize(
    ("entrant", "cause"),
    [
        ({"club": "Hill"}, "has no name"),
        ({"name": "Team", "people": [{"name": " "}]}, "One of the people in “Team” has no name"),
        ({"name": "Team", "people": [{"name": "A"}] * 31}, "more than 30 people"),
        ({"name": "Ana", "labels": list("abcdefghijk")}, "more than 10 labels"),
        ({"name": "Ana", "rating": -0.5}, "between 0 and"),
        ({"name": "Ana", "rating": True}, "rating"),
    ],
)
def test_refusals(entrant, cause):
    response = post_json("/tournaments", {"entrants": [entrant, {"name": "Cho"}]})
    assert (response.status_code, cause in response.json()["message"]) == (422, True)


def test_what_the_reader_gives_creates_the_tournament(cup):
    text = "Entries:\nEvent\tGrade\tPlayer 1\tClub\tPlayer 2\tClub\n"
    text += "XD\tA\tAna\tHill\tBen\tDale\nXD\tA\tBye\nXD\tA\tCho\t\tDev\tDale\n"
    answer = upload("entrant-lists", text.encode(), "a.tsv").json()
    assert answer["entrants"][0] == {
        "name": "Ana / Ben",
        "club": "Hill / Dale",
        "rating": None,
        "labels": ["A"],
        "grade": None,
        "people": PEOPLE,
        "division": "XD A",
    }
    assert [(line["line"], line["text"]) for line in answer["skipped"]] == [
        (1, "Entries:"),
        (4, "XD A Bye"),
    ]
    assert all(line["reason"] for line in answer["skipped"])
    created = cup(answer["entrants"]).state()["entrants"]
    assert created[1]["people"] == [{"name": "Cho", "club": ""}, {"name": "Dev", "club": "Dale"}]


def test_a_category_is_given_as_the_division():
    (entrant,) = upload("entrant-lists", b"Name,Category\nAna,U12", "a.csv").json()["entrants"]
    assert (entrant["labels"], entrant["division"]) == ([], "U12")


def test_a_field_that_an_entrant_lacks_is_refused_by_name(cup):
    t, entrant = cup(3), {"name": "Ana", "label": "U12"}
    division = {"name": "Singles", "entrants": [entrant, {"name": "Cho"}]}
    for response in (
        post_json("/tournaments", division),
        post_json("/events", {"divisions": [division]}),
        t.call("post", "/entrants", entrant),
        t.call("patch", "/entrants/1", entrant),
    ):
        assert (response.status_code, "label:" in response.json()["message"]) == (422, True)


@pytest.mark.parametrize("format", ["knockout", "groups_knockout"])
def test_a_pair_is_drawn_alike_however_its_clubs_are_given(cup, format):
    clubs = ["AW", "BW", "CX", "DX", "EY", "FY", "GZ", "HZ"]
    on_one_line = [{"name": f"P{a} / Q{a}", "club": f"{a} / {b}"} for a, b in clubs]
    as_people = [
        {"people": [{"name": f"P{a}", "club": a}, {"name": f"Q{a}", "club": b}]} for a, b in clubs
    ]
    for code in "ABC":
        one, other = (
            cup(pairs, format, fixed_seeds=0, draw_code=code).state()["matches"]
            for pairs in (on_one_line, as_people)
        )
        assert one == other
