"""Playing periods, and the form for courts and times."""

import re
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from tests.events import division
from tests.reading_pages import form_in, text_of
from tournaments.models import Division, Event

LUNCHTIMES = {
    "courts": "1",
    "match_minutes": "25",
    "pattern": "weekly",
    "weekday": ["0", "1", "2", "3", "4"],
    "opens": "12:40",
    "closes": "13:10",
    "first_day": "2027-03-08",
}
SCHOOL_DAYS = [8, 9, 10, 11, 12, 15, 16, 17, 18, 19, 22, 23]


def saved(t, form):
    return t.browser().post(t.url + "timetable/save", form)


def starts(t):
    return sorted(match["starts_at"] for match in t.state()["matches"] if match["starts_at"])


@pytest.mark.parametrize("days_off", [[], [10]])
def test_twelve_in_a_knockout_take_eleven_lunchtimes_and_the_sheets_show_each(
    cup, client, days_off
):
    t = cup(12)
    Division.objects.update(time_zone="Asia/Seoul")
    Event.objects.update(time_zone="Asia/Seoul", recorded_at=timezone.now(), revision=9)
    saved(t, {**LUNCHTIMES, "day_off": [f"2027-03-{day}" for day in days_off]})
    days = [day for day in SCHOOL_DAYS if day not in days_off][:11]
    assert starts(t) == [f"2027-03-{day:02}T12:40:00+09:00" for day in days]
    for page in ("print.html", "print.html?document=by-time", "timetable/"):
        shown = text_of(client.get(t.url + page))
        assert [day for day in SCHOOL_DAYS if f" {day} Mar" in shown] == days, page


def test_lunchtime_stays_lunchtime_when_the_clocks_change(cup):
    t = cup(3)
    Division.objects.update(time_zone="Europe/London")
    Event.objects.update(time_zone="Europe/London", recorded_at=timezone.now(), revision=9)
    saved(t, {**LUNCHTIMES, "first_day": "2027-03-26"})
    assert [datetime.fromisoformat(start) for start in starts(t)] == [
        datetime(2027, 3, 26, 12, 40, tzinfo=UTC),
        datetime(2027, 3, 29, 11, 40, tzinfo=UTC),
    ]


def test_matches_that_do_not_fit_are_counted_and_can_still_be_called(cup):
    t = cup(12)
    saved(t, {**LUNCHTIMES, "last_day": "2027-03-10"})
    assert (len(starts(t)), t.state()["left_over"]) == (3, 8)
    organiser = t.browser()
    for page in ("timetable/", "desk/"):
        assert "8 matches do not fit in the playing periods." in text_of(
            organiser.get(t.url + page)
        )
    assert text_of(organiser.get(t.url + "desk/")).count("Call to Court 1") == 4


def test_each_period_has_its_own_courts_and_holds_its_matches_whole(day):
    periods = [
        {"from": "2027-05-02T09:00Z", "until": "2027-05-02T09:39Z", "courts": 1},
        {"from": "2027-05-01T09:00Z", "until": "2027-05-01T09:45Z", "courts": ["B", "C"]},
        {"from": "2027-05-03T09:00Z", "until": "2027-05-03T12:00Z"},
    ]
    made = day(division("S", 8)).scheduled(courts=["A", "B", "C"], starts_at=None, periods=periods)
    assert [(m["starts_at"][8:16], m["court_name"]) for m in made.cup(0).state()["matches"]] == [
        *(("01T09:00", "B"), ("01T09:00", "C"), ("01T09:20", "B"), ("01T09:20", "C")),
        *(("02T09:00", "A"), ("03T09:00", "A"), ("03T09:20", "A")),
    ]


@pytest.mark.parametrize(
    "bad",
    [
        {"periods": []},
        {"periods": [{"from": "2027-05-01T09:00Z", "until": "2027-05-01T09:00Z"}]},
        {"periods": [{"from": "2027-05-01T09:00", "until": "2027-05-01T10:00"}]},
        {"periods": [{"from": "2027-05-01T09:00Z", "until": "2027-05-01T10:00Z", "courts": 3}]},
        {"periods": [{"from": "2027-05-01T09:00Z", "until": "2027-05-01T10:00Z", "courts": []}]},
        {"periods": [{"from": "2027-05-01T09:00Z", "until": "2027-05-01T10:00Z", "courts": ["X"]}]},
        {"periods": [{"from": "2027-05-01T09:00Z", "until": "2027-05-01T10:00Z"}] * 401},
    ],
)
def test_impossible_periods_are_refused(cup, bad):
    assert (
        cup(4).call("put", "/schedule", {"courts": 2, "match_minutes": 20, **bad}).status_code
        == 422
    )


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"weekday": []}, "at least one day"),
        ({"closes": "12:00"}, "must end after"),
        ({"opens": "noon"}, "not a time"),
        ({"first_day": ""}, "on which day it begins"),
        ({"first_day": "9999-12-31"}, "year from 2000"),
        ({"last_day": "2027-03-01"}, "cannot be before"),
        ({"last_day": "2030-03-01"}, "400 days"),
        ({"day_off": "2026-03-10"}, "Tue 10 Mar 2026 is not one of the playing days"),
        (
            {"break_from": "2027-03-13T12:00", "break_to": "2027-03-13T13:00"},
            "no play on Sat 13 Mar",
        ),
        (
            {
                "pattern": "",
                "starts_at": "2027-03-08T09:00",
                "break_from": "2027-03-07T12:00",
                "break_to": "2027-03-07T13:00",
            },
            "no play on Sun 7 Mar",
        ),
    ],
)
def test_a_mistake_in_the_form_is_named(cup, change, says):
    t = cup(4)
    assert says in text_of(saved(t, {**LUNCHTIMES, **change}))
    assert starts(t) == []


def test_a_form_left_open_keeps_anothers_periods(cup):
    t = cup(2)
    saved(t, LUNCHTIMES)
    hidden = form_in(t.browser().get(t.url + "timetable/plan/"), "courts")
    saved(t, {**LUNCHTIMES, "first_day": "2027-03-15"})
    saved(
        t,
        {
            **hidden,
            **LUNCHTIMES,
            "rest_minutes": "0",
            "starts_at": "2027-03-08T12:40",
            "match_minutes": "30",
        },
    )
    assert starts(t) == ["2027-03-15T12:40:00+00:00"]


FOUR = [f"Court {number}" for number in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("typed", "courts"),
    [
        *(
            (text, FOUR)
            for text in (
                "4",
                "４",
                "4개",
                "4면",
                "코트 4개",
                "4 courts",
                "1-4",
                "1~4번 코트",
                "Courts 1 to 4",
            )
        ),
        ("3-4", FOUR[2:]),
        ("A-C", ["A", "B", "C"]),
        ("A B C", ["A", "B", "C"]),
        ("1코트，2코트", ["1코트", "2코트"]),
        ("1코트 2코트", ["1코트", "2코트"]),
        ("North; South", ["North", "South"]),
        ("Centre Court", ["Centre Court"]),
        ("Court 3", ["Court 3"]),
    ],
)
def test_courts_as_people_type_them(cup, typed, courts):
    t = cup(16)
    saved(t, {"courts": typed})
    assert sorted({match["court_name"] for match in t.state()["matches"]}) == courts


@pytest.mark.parametrize("name", ["4", "3-1", "A B"])
def test_one_court_with_a_name_like_several_survives_its_form(cup, name):
    t = cup(4)
    t.call(
        "put", "/schedule", {"courts": [name], "match_minutes": 5, "starts_at": "2027-05-01T09:00Z"}
    )
    typed = re.search(
        r'name="courts"\s+value="([^"]*)"', t.browser().get(t.url + "timetable/plan/").text
    )[1]
    saved(t, {"courts": typed})
    assert {match["court_name"] for match in t.state()["matches"]} == {name}
