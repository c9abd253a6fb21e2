import re

import pytest
from django.utils.html import escape

from tournaments.models import Division

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def form(names, **fields):
    return {"names": names, "format": "knockout", "placing": "seeded", "draw_code": "X", **fields}


def names_in(response):
    return re.findall(r"<b>(.*?)</b>", response.text)


def test_the_preview_stores_nothing_and_is_what_gets_created(client):
    fields = form("\n".join("ABCDEFGHIJK"), placing="drawn")
    preview = client.post("/", fields, headers=HTMX)
    assert ">5 byes, 10 matches, 4 rounds<" in preview.text
    assert not Division.objects.exists()
    created = client.post("/", {**fields, "do": "create"}, follow=True)
    assert names_in(created) == names_in(preview) != []


def test_drawing_again_gives_another_draw(client):
    fields = form("\n".join("ABCDEFGHIJKLMNOP"), placing="drawn")
    assert names_in(client.post("/", fields)) != names_in(
        client.post("/", {**fields, "do": "redraw"})
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (form("Only <one>"), "at least 2 entrants"),
        (form("\n".join(map(str, range(1025)))), "1,024"),
        (form("A\n" + "x" * 500), "Line 2"),
        (form("Ann\nBo", placing="top", fixed_seeds="3"), "3 fixed seeds"),
        (form("Ann\nBo", placing="top", fixed_seeds="two"), "“two” is not a whole number"),
    ],
)
def test_an_error_keeps_what_was_typed(client, fields, cause):
    response = client.post("/", {**fields, "title": "My cup", "do": "create"})
    assert response.status_code == 422
    assert cause in response.text
    assert escape(fields["names"]) in response.text
    assert 'value="My cup"' in response.text
    assert not Division.objects.exists()


def test_the_first_name_is_no_mistake_until_create_is_pressed(client):
    typing = client.post("/", form("Ana"), headers=HTMX).text
    assert ("at least 2 entrants" in typing, 'id="error"' in typing) == (True, False)
    assert 'id="error"' in client.post("/", form("Ana", do="create"), headers=HTMX).text


def test_only_this_browsers_tournaments_are_listed(client, cup):
    cup(2, name="Theirs")
    client.post("/", form("Ann\nBo", title="Mine", do="create"))
    home = client.get("/").text
    assert "Mine" in home
    assert "Theirs" not in home


def test_a_code_has_no_case_in_the_form_and_keeps_its_case_in_the_api(client, cup):
    fields = form("\n".join(f"P{n}" for n in range(1, 17)), placing="drawn")
    lower, upper = (client.post("/", {**fields, "draw_code": code}) for code in ("abc", "ABC"))
    assert names_in(lower) == names_in(upper)
    assert 'value="ABC"' in lower.text

    t = cup(16, draw_code="abc", fixed_seeds=0)
    organiser = t.browser()
    before = names_in(organiser.get(t.url))
    assert before != names_in(upper)
    organiser.post(t.url + "manage/save", {"title": "Renamed"})
    stored = Division.objects.get()
    assert (stored.name, stored.options["draw_code"]) == ("Renamed", "abc")
    assert names_in(organiser.get(t.url)) == before


def test_korean_is_chosen_from_the_browser_and_can_be_switched(client):
    korean = {"Accept-Language": "ko-KR,ko;q=0.9"}
    assert "대회 만들기" in client.get("/", headers=korean).text
    client.post("/language", {"language": "en"})
    assert "Create tournament" in client.get("/", headers=korean).text
