"""What is unknown or too large is refused by its name and its limit, before any work on it."""

import io
import struct

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageOps
from xlsxwriter import Workbook

from tests.events import PLAN, division
from tests.over_http import listed, post_json, upload
from tests.pictures import opened, saved
from tests.reading_pages import text_of
from tests.sweeps import sweep
from tournaments.files.pictures.logo import read_logo

pytestmark = pytest.mark.django_db
RESULT = "/matches/main-1-1/result"


def refusal(response):
    assert response.status_code == 422, response.content
    return response.json()["message"]


def request_schemas(client):
    """Every schema that some route's body can hold, however deep."""
    document = client.get("/api/v1/openapi.json").json()
    waiting = [
        route.get("requestBody") for path in document["paths"].values() for route in path.values()
    ]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            yield part
            waiting += part.values()
            if "$ref" in part:
                waiting.append(document["components"]["schemas"][part["$ref"].rpartition("/")[2]])


def test_no_object_in_any_body_takes_other_fields(client):
    objects = [each for each in request_schemas(client) if "properties" in each]
    assert len(objects) > 20
    assert [each["title"] for each in objects if each.get("additionalProperties", True)] == []


def test_a_misspelt_field_is_refused_by_name(cup, day):
    t, event = cup(4), day(division("Singles", 2))
    people = [{"people": [{"name": "Ana", "clb": "Hill"}]}, {"name": "Ben"}]
    answers = {
        "fromat": post_json("/tournaments", {"entrants": listed(2), "fromat": "swiss"}),
        "entrant": post_json("/tournaments", {"entrant": listed(2)}),
        "entrants.0.people.0.clb": post_json("/tournaments", {"entrants": people}),
        "divisions.0.capcity": post_json("/events", {"divisions": [division("A", capcity=8)]}),
        "rest": t.call("put", "/schedule", {**PLAN, "rest": 5}),
        "revison": t.undo(revison=1),
        "certificates.titel": t.call("patch", "/prizes", {"certificates": {"titel": "A"}}),
        "here": event.call("put", "/people/1/presence", {"present": True, "here": True}),
        "verison": t.call("delete", f"{RESULT}?verison=0"),
    }
    for name, answer in answers.items():
        assert f"{name}: There is no such field" in refusal(answer)
    assert "rest_minutes" in refusal(answers["rest"])


def test_entrants_from_a_list_are_taken_as_they_are():
    text = "Division,Name,Club,Rating,FIDE ID,Fed,Title\nA,Ana,Hill,1500,1503014,NOR,GM\nA,Ben,Dale"
    entrants = upload("entrant-lists", text.encode(), "a.csv").json()["entrants"]
    assert entrants[0]["fide_id"] == "1503014"
    assert post_json("/tournaments", {"entrants": entrants}).status_code == 201
    assert post_json("/events", {"divisions": [division("A", entrants)]}).status_code == 201


def test_a_huge_list_is_refused_before_its_items_are_looked_at(cup, day):
    """Every item is wrong too, and the refusal is still about the length."""
    t, event, many = cup(4), day(division("Singles", 2)), [None] * 30_000
    lineup = "/matches/main-1-1/lineup"
    answers = [
        ("entrants", "1,024", post_json("/tournaments", {"entrants": many})),
        ("divisions", "64", post_json("/events", {"divisions": many})),
        ("entrants", "1,024", post_json("/events", {"divisions": [division("A", many)]})),
        ("labels", "10", t.call("post", "/entrants", {"labels": many})),
        ("people", "30", t.call("patch", "/entrants/1", {"people": many})),
        ("round_dates", "128", t.call("patch", "", {"details": {"round_dates": many}})),
        ("sets", "15", t.call("put", RESULT, {"sets": many})),
        ("absent", "2", t.call("put", RESULT, {"absent": many})),
        ("lineup", "9", t.call("put", lineup, {"entrant": 1, "lineup": many})),
        ("lineup.0", "30", t.call("put", lineup, {"entrant": 1, "lineup": [many]})),
        ("order", "1,024", t.call("post", "/rulings", {"order": many})),
        ("byes", "1,024", t.call("put", "/attendance", {"byes": dict(enumerate(many))})),
        ("courts", "512", t.call("put", "/schedule", {**PLAN, "courts": many})),
        ("breaks", "30", t.call("put", "/schedule", {**PLAN, "breaks": many})),
        ("periods", "400", t.call("put", "/schedule", {**PLAN, "periods": many})),
        ("club_points", "32", t.call("patch", "/prizes", {"club_points": many})),
        ("people", "10,000", event.call("post", "/namesakes", {"people": many, "same": True})),
    ]
    for name, limit, answer in answers:
        assert f"{name}: The limit is {limit}; this list has 30,000." in refusal(answer)


def test_an_events_entries_are_counted_before_they_are_looked_at():
    divisions = [division(f"D{n}", [None] * 1000) for n in range(11)]
    assert "10,000 entries" in refusal(post_json("/events", {"divisions": divisions}))


def test_each_route_names_its_own_limit_for_a_body_that_it_will_not_read(cup, day, client):
    t, event = cup(2), day(division("Singles", 2))
    for method, path, megabytes, limit in [
        (client.put, f"{t.api}/logo", 50, "A logo can be at most 5 MB"),
        (client.post, f"{t.url}logo/save", 50, "A logo can be at most 5 MB"),
        (client.post, f"{event.url}logo/save", 50, "A logo can be at most 5 MB"),
        (client.post, "/api/v1/entrant-lists", 50, "limit of 2 MB"),
        (client.post, "/", 50, "limit of 2 MB"),
        (client.post, "/api/v1/tournaments", 50, "limit of 3 MB"),
        (client.post, f"{t.url}tap", 50, "limit of 3 MB"),
        (client.post, "/import", 1100, "120 MB for a backup"),
    ]:
        response = method(path, b"x", "text/plain", CONTENT_LENGTH=str(megabytes * 2**20))
        assert (response.status_code, limit in response.text) == (413, True), path


def test_a_form_of_too_many_fields_names_that_limit(client):
    response = client.post("/", "a=1&" * 2001, "application/x-www-form-urlencoded")
    assert "2,000 fields" in text_of(response)


def workbook(*sheets):
    file = io.BytesIO()
    with Workbook(file) as book:
        for columns in sheets:
            sheet = book.add_worksheet()
            for place, cells in columns.items():
                sheet.write_column(place, cells)
    return file.getvalue()


@pytest.mark.parametrize("rows", sweep([21_000, 150_000], quick=[21_000]))
def test_a_long_workbook_is_refused_with_its_true_length(rows):
    message = refusal(upload("entrant-lists", workbook({"A1": ["Ana"] * rows}), "a.xlsx"))
    assert f"1,024 entrants in a tournament and 2,048 lines in a list; this list has {rows:,}" in (
        message
    )


def test_a_stray_cell_is_named(client):
    data = workbook({"A1": ["Read me"]}, {"A1": ["Name", "Ana", "Ben"], "XFD1048576": ["x"]})
    page = client.post("/", {"file": SimpleUploadedFile("a.xlsx", data)})
    assert "cell XFD1048576 takes the sheet “Sheet2” past the limit of 10,000,000" in text_of(page)


def test_a_name_far_down_is_read_and_a_stray_cell_in_another_sheet_does_no_harm():
    data = workbook({"A1": ["Name", "Ana"], "A30000": ["Ben"]}, {"A1": ["x"], "XFD1048576": ["x"]})
    entrants = upload("entrant-lists", data, "a.xlsx").json()["entrants"]
    assert [entrant["name"] for entrant in entrants] == ["Ana", "Ben"]


def photo(orientation):
    picture, exif = Image.new("RGB", (40, 20), "navy"), Image.Exif()
    picture.paste("red", (0, 0, 16, 8))
    exif[0x0112], exif[0x010F] = orientation, "Maker"
    return saved(picture, "JPEG", exif=exif)


def test_a_photo_with_a_malformed_exif_field_is_taken_and_turned_upright(cup):
    t, maker, resolution = cup(2), struct.pack(">HH", 0x010F, 2), struct.pack(">HH", 0x011A, 2)
    data = photo(6).replace(maker, resolution)  # a text where a fraction belongs
    assert data != photo(6)
    answer = t.call("put", "/logo", data).json()
    assert opened(t.browser().get(answer["logo_url"]).content).size == (20, 40)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_as_pillow_turns_it(orientation):
    data = photo(orientation)
    assert opened(read_logo(data).png).tobytes() == ImageOps.exif_transpose(opened(data)).tobytes()
