"""Backups that are too long to parse whole."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scripts.store_release import RELEASES
from tests.over_http import Cup, upload
from tournaments.engine import limits
from tournaments.models import Division

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module")
def long_format_1():
    """A stored backup with 560 pins added as format 1 logged them: all so far, twice each."""
    backup = json.loads((RELEASES / "1.0" / "knockout.json").read_bytes())
    template = next(change for change in backup["changes"] if change["before"])
    nothing = {"settings": None, "entrants": {}, "stages": {}, "numbers": {}, "results": {}}
    timing = backup["record"]["timing"]
    for number in range(560):
        pin = {"court": 1, "at": "2026-05-02T09:00:00+09:00", "sides": None}
        pinned = {**timing, "pins": {**timing["pins"], f"main-1-{100 + number}": pin}}
        backup["revision"] += 1
        backup["changes"].append(
            {
                **template,
                "revision": backup["revision"],
                "action": "pinned",
                "details": {"number": 1},
                "before": {**nothing, "timing": timing},
                "after": {**nothing, "timing": pinned},
                "undone": False,
            }
        )
        timing = backup["record"]["timing"] = pinned
    data = json.dumps(backup, separators=(",", ":")).encode()
    assert len(data) > 21 * limits.MEGABYTE
    return data


def test_one_that_format_1_wrote_opens_with_its_undo_and_comes_out_small(long_format_1):
    t = Cup(upload("imports", long_format_1, "a.json").json())
    pins = Division.objects.get().pins
    count = pins.count()
    assert count >= 560
    assert len(t.call("get", "/export.json").content) < limits.MEGABYTE / 2
    assert t.undo().status_code == 200
    assert (pins.count(), pins.filter(key="main-1-659").exists()) == (count - 1, False)


@pytest.mark.exhaustive
def test_it_opens_from_the_home_page_too(client, long_format_1):
    opened = client.post("/import", {"file": SimpleUploadedFile("a.json", long_format_1)})
    assert opened.url == Division.objects.get().get_absolute_url()


def test_one_that_was_cut_short_stores_nothing(long_format_1):
    refused = upload("imports", long_format_1[:-1000], "a.json")
    assert (refused.status_code, "cut short" in refused.json()["message"]) == (422, True)
    assert not Division.objects.exists()


def test_a_long_file_that_only_begins_like_one_is_refused():
    data = b'{"format_version":1,"record":"' + b"x" * 9 * limits.MEGABYTE + b'"}'
    assert upload("imports", data, "a.json").status_code == 413


def test_a_history_past_the_limit_gives_up_its_oldest_undos_and_opens(cup, monkeypatch):
    t = cup(64)
    t.play_all()
    whole = len(t.call("get", "/export.json").content)
    monkeypatch.setattr(limits, "HISTORY_BYTES", whole - 2000)
    backup = t.call("get", "/export.json").content
    assert len(backup) <= whole - 2000
    copy = Cup(upload("imports", backup, "a.json").json())
    assert copy.state()["matches"] == t.state()["matches"]
    assert [copy.undo(revision=revision).status_code for revision in (64, 2)] == [200, 409]
