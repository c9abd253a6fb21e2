"""A laptop's clock can be wrong, and be set right in the middle of the day."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from tests.over_http import upload
from tests.reading_pages import text_of

PLAN = {"courts": 1, "match_minutes": 20, "starts_at": "2026-05-02T09:00+00:00"}


@contextmanager
def clock_at(moment):
    with patch("django.utils.timezone.now", lambda: moment):
        yield


def play_the_first_round(t, browser):
    for number in (1, 2):
        assert browser.post(t.url + "call", {"tap": f"main-1-{number} 1"}).status_code == 302
        t.win(number)


@pytest.mark.parametrize("rest", [0, 10])
def test_results_from_a_fast_clock_do_not_hold_up_the_next_call(cup, rest):
    t = cup(4)
    t.call("put", "/schedule", {**PLAN, "rest_minutes": rest})
    browser = t.browser()
    with clock_at(timezone.now() + timedelta(hours=1)):
        play_the_first_round(t, browser)
    assert browser.post(t.url + "call", {"tap": "main-2-1 1"}).status_code == 302
    assert "Court 1 Match 3" in text_of(browser.get(t.url + "desk/"))


def test_a_backup_with_changes_from_1970_is_written_and_opens(cup):
    t = cup(4)
    t.call("put", "/schedule", PLAN)
    browser = t.browser()
    with clock_at(datetime(1970, 1, 1, tzinfo=UTC)):
        play_the_first_round(t, browser)
    copy = upload("imports", t.call("get", "/export.json").content, "a.json")
    assert [match["winner"] for match in copy.json()["matches"]] == [1, 2, None]
