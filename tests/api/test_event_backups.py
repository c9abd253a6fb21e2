"""An event's backup restores all of it, and a damaged one restores nothing."""

import json
import re
from functools import reduce
from operator import getitem

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.events import Day, division
from tests.over_http import upload
from tests.pictures import png
from tests.reading_pages import text_of
from tournaments.engine import limits
from tournaments.models import Division, Event


@pytest.fixture
def busy(day, clock):
    """With something of everything that an event can hold."""
    made = day(
        division("Singles", ["Kim", "Lee", "Cho", "Han"]),
        division("Doubles", ["Kim / Yu", "Lee / Seo"]),
        division("Later"),
        details={"venue": "Town Hall"},
    )
    period = {"from": "2026-05-02T00:00Z", "until": "2026-05-02T05:00Z"}
    made.scheduled(starts_at=None, periods=[period])
    organiser = made.browser()
    organiser.post(made.url + "logo/save", {"file": SimpleUploadedFile("a.png", png())})
    made.call("post", "/namesakes", {"people": [made.person("Lee")], "same": False})
    made.call("put", f"/people/{made.person('Kim')}/presence", {"present": True})
    form = {"key": made.sign_up_key(), "division": made.division_id(2), "name": "Waiting"}
    made.browser("public").post(made.url + "sign-up/", form)
    clock(5)
    made.to_court(0, 1, 2)
    clock(6)
    made.cup(0).win(2)
    return made


def restored(data):
    response = upload("imports", data, "day.json")
    assert response.status_code == 201, response.content
    return Day(response.json())


def all_of(day):
    organiser = day.browser()
    pages = [
        text_of(organiser.get(day.url + page)).partition("Town Hall")[2]
        for page in ("history/", "people/", "entries/", "desk/")
    ]
    return (
        day.state(),
        day.cup(0).state(),
        day.cup(1).state(),
        pages,
        organiser.get(day.url + "logo.png").content,
    )


@pytest.mark.postgresql
def test_it_restores_everything_under_the_same_addresses(busy):
    before, backup = all_of(busy), busy.call("get", "/export.json").content
    busy.browser().post(busy.url + "manage/delete/", {"sure": "1"})
    assert not Division.objects.exists()
    again = restored(backup)
    assert all_of(again) == before
    assert "Waiting" in before[3][2]
    assert again.call("get", "/export.json").content == backup
    assert again.to_court(1, 1, 1).status_code == 409


def test_divisions_drawn_at_once_keep_their_order_in_the_history(day, clock):
    names = ["MS", "WS", "MD", "WD", "XD", "U9", "O5", "OP"]
    made = day(*(division(name, ["Kim", "Lee"]) for name in names))
    backup = made.call("get", "/export.json").json()
    backup["event"]["divisions"] = dict(reversed(backup["event"]["divisions"].items()))
    for each in (made, restored(json.dumps(backup).encode())):
        page = text_of(each.browser().get(each.url + "history/"))
        assert re.findall(r"(\w+) Tournament created", page) == names[::-1]


def test_it_holds_no_key(busy):
    backup, event = busy.call("get", "/export.json").text, Event.objects.get()
    keys = [event.sign_up_key]
    for place in (event, *Division.objects.all()):
        keys += [place.organiser_key, place.scorer_key]
    assert [key for key in keys if key in backup] == []


@pytest.mark.postgresql
def test_beside_its_original_it_is_a_copy_whose_history_can_be_undone(busy):
    before = busy.state()
    copy = restored(busy.call("get", "/export.json").content)
    assert not {copy.id, *map(copy.division_id, range(3))} & {
        busy.id,
        *map(busy.division_id, range(3)),
    }
    assert "Copy from a backup" in text_of(copy.browser().get(copy.url))
    # A result, a call, a sign-up, its opening, a check-in, a correction, and the plan.
    assert [copy.call("post", "/undo").status_code for _ in range(8)] == [200] * 7 + [409]
    assert len(copy.people("Lee")) == 1
    assert busy.state() == before


def test_one_past_the_limit_names_it(busy, monkeypatch):
    backup = busy.call("get", "/export.json").content
    monkeypatch.setattr(limits, "BACKUP_BYTES", limits.MEGABYTE)
    response = upload("imports", backup[:-1] + b" " * limits.MEGABYTE + b"}", "day.json")
    assert (response.status_code, "1 MB for a backup" in response.text) == (413, True)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["event", "entries", "1", "people"], [999]),
        (["event", "entries", "1", "people"], []),
        (["event", "entries", "1", "division"], "elsewhere"),
        (["event", "entries", "1", "entrant", "id"], 2),
        (["event", "entries", "1", "entrant", "name"], "Not as in the draw"),
        (["event", "people", "1", "name"], "x" * 101),
        (["event", "people", "1", "name"], "a\x00b"),
        (["event", "last_person"], 1),
        (["event", "settings", "time_zone"], "Mars/Olympus"),
        (["event", "plan", "periods", 0, "courts"], [9]),
        (["event", "plan"], None),
        (["divisions"], []),
        (["divisions", 0, "id"], "anothertournament"),
        (["divisions", 0, "times", "starts", "main-1-1"], [9, 0]),
        (["changes", 1, "action"], "unheard_of"),
        (["logo"], "AAAA"),
    ],
)
def test_a_damaged_one_is_refused_and_stores_nothing(busy, path, value):
    backup = busy.call("get", "/export.json").json()
    reduce(getitem, path[:-1], backup)[path[-1]] = value
    response = upload("imports", json.dumps(backup).encode(), "day.json")
    assert response.status_code == 422
    assert "damaged" in response.json()["message"]
    assert (Event.objects.count(), Division.objects.filter(is_drawn=True).count()) == (1, 2)
