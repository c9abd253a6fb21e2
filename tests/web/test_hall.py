"""Courts, times and events, as the organiser reaches them."""

import re

import pytest
from django.utils.html import strip_tags

from tests.events import division
from tests.over_http import joined
from tests.reading_pages import form_in
from tournaments.models import Division, Event

PLAN = {
    "courts": 2,
    "match_minutes": 20,
    "rest_minutes": 10,
    "starts_at": "2026-05-02T09:00:00+09:00",
}


def scheduled(t, **changes):
    assert t.call("put", "/schedule", {**PLAN, **changes}).status_code == 200
    return t


def times(t):
    return [m["starts_at"] and (m["court"], m["starts_at"][11:16]) for m in t.state()["matches"]]


def test_scheduling_touches_no_result_and_no_number(cup, clock):
    clock(-60)
    t = cup(4)
    t.win(1)
    before = t.state()["matches"]
    after = scheduled(t).state()["matches"]
    assert [{**m, "court": None, "court_name": None, "starts_at": None} for m in after] == before
    assert after[2]["starts_at"] == "2026-05-02T09:30:00+09:00"
    assert "09:30 · Court 1" in t.browser("public").get(t.url + "entrants/1/").text


@pytest.mark.parametrize(
    "bad",
    [
        {"courts": 0},
        {"courts": ["A", "A"]},
        {"match_minutes": 0},
        {"rest_minutes": -1},
        {"starts_at": "2026-05-02T09:00"},
    ],
)
def test_impossible_settings_leave_the_old_timetable(cup, bad):
    t = scheduled(cup(4))
    before = t.state()
    assert t.call("put", "/schedule", {**PLAN, **bad}).status_code == 422
    assert t.state() == before


def test_pinning(cup):
    t = scheduled(cup(4))

    def pin(key, court, time):
        organiser, address = t.browser(), t.url + f"matches/{key}/pin"
        answer = organiser.post(address, {"court": court, "at": f"2026-05-02T{time}"})
        is_asked = 'name="retimes"' in answer.text
        return organiser.post(address, form_in(answer, "retimes")) if is_asked else answer

    assert "before the matches that feed it" in pin("main-2-1", 1, "09:20").text
    pin("main-1-1", 2, "09:15")
    assert "share its court with match 1" in pin("main-1-2", 2, "09:30").text
    assert times(t) == [(2, "09:15"), (1, "09:00"), (1, "09:45")]
    assert t.call("put", "/schedule", {**PLAN, "courts": 1}).status_code == 200
    assert times(t) == [(1, "09:00"), (1, "09:20"), (1, "09:50")]


def test_the_desk_frees_courts_keeps_rests_and_moves_the_estimates(cup, clock):
    t = scheduled(cup(4))
    desk = t.browser()

    def call(key, court):
        return desk.post(t.url + "call", {"tap": f"{key} {court}"})

    clock(5)
    call("main-1-1", 1)
    assert "Court 1 is taken by match 1" in call("main-1-2", 1).text
    call("main-1-2", 2)
    clock(40)
    t.win(1)
    t.win(2)
    assert times(t) == [(1, "09:05"), (2, "09:05"), (1, "09:50")]
    assert "rests for 10 more minutes" in call("main-2-1", 1).text
    assert "Call to" not in desk.get(t.url + "desk/").text
    clock(50)
    assert "Call to Court 1" in desk.get(t.url + "desk/").text
    assert call("main-2-1", 1).status_code == 302


def test_an_event_shares_courts_and_never_calls_a_person_twice(cup, clock):
    singles, doubles = scheduled(cup(["Kim", "Lee"])), cup(["Kim / Park", "Cho / Han"])
    browser, address = joined(singles, doubles)
    assert times(singles) + times(doubles) == [(1, "09:00"), (1, "09:30")]
    assert "D2 · Match 1" in browser.get(address).text
    browser.post(singles.url + "call", {"tap": "main-1-1 1"})
    assert "still in match D1 · 1" in browser.post(doubles.url + "call", {"tap": "main-1-1 2"}).text


def test_an_events_scorer_link_opens_every_division(cup, client):
    first, second, outside = cup(2), cup(2), cup(2)
    _, address = joined(first, second)
    client.get(f"{address}open?key={Event.objects.get(is_lone=False).scorer_key}")
    tapped = [
        client.post(t.url + "tap", {"tap": "main-1-1 1 0"}).status_code
        for t in (first, second, outside)
    ]
    assert tapped == [302, 302, 403]
    for path in ("manage/", "share/scorer/", "dissolve"):
        assert client.post(address + path).status_code == 403


def test_a_result_in_one_division_refreshes_the_others(cup, client):
    first, second = scheduled(cup(2)), cup(2)
    joined(first, second)
    poll = re.search(r'hx-get="(.*?seen=.*?)"', client.get(second.url + "timetable/").text)[1]
    assert client.get(poll, headers={"HX-Request": "true"}).status_code == 204
    first.win(1)
    assert client.get(poll, headers={"HX-Request": "true"}).status_code == 200


def test_splitting_up_gives_each_division_its_own_timetable_back(cup):
    first, second = scheduled(cup(2)), cup(2)
    browser, address = joined(first, second)
    browser.post(address + "dissolve")
    assert (times(first), times(second)) == ([(1, "09:00")], [None])


def test_the_maker_shows_when_each_format_would_end(db, client):
    plan = {
        "courts": "4",
        "match_minutes": "20",
        "starts_at": "2026-05-02T09:00",
        "time_zone": "Asia/Seoul",
    }
    page = client.post("/", {"names": "\n".join("ABCDEFGH"), **plan}).text
    assert "7 matches, 3 rounds, at least 1 each, ends at 10:00" in page
    assert "28 matches, 7 rounds, at least 7 each, ends at 11:20" in page


def test_a_court_never_holds_two_calls_and_is_not_removed_while_in_use(cup, clock):
    t = scheduled(cup(4))
    desk = t.browser()
    desk.post(t.url + "call", {"tap": "main-1-1 2"})
    t.win(1)
    clock(20)
    desk.post(t.url + "call", {"tap": "main-1-2 2"})
    t.call("delete", "/matches/main-1-1/result")
    assert times(t)[:2] == [(1, "09:20"), (2, "09:20")]
    assert t.call("put", "/schedule", {**PLAN, "courts": 1}).status_code == 409


def test_adding_a_score_later_does_not_restart_the_rest(cup, clock):
    t = scheduled(cup(3))
    t.win(1)
    clock(10)
    t.put(1, score=[21, 5])
    assert t.browser().post(t.url + "call", {"tap": "main-2-1 1"}).status_code == 302


def test_an_early_call_does_not_bring_the_day_forward(cup, clock):
    t = scheduled(cup(4))
    clock(-120)
    t.browser().post(t.url + "call", {"tap": "main-1-1 1"})
    assert times(t)[:2] == [(1, "07:00"), (2, "09:00")]


def test_courts_given_in_the_maker_become_the_timetable(db, client):
    form = {"names": "Ann\nBo", "courts": "North", "starts_at": "2026-05-02T09:00", "do": "create"}
    page = client.get(client.post("/", form).url + "timetable/").text
    assert all(text in page for text in ("North", "Expected to end at 09:20"))


def test_the_hall_screen_says_a_title_once(day, client):
    made = day(division("Intermediate", ["Ana", "Ben"]), division("Men’s Singles", ["Cy", "Di"]))
    headings = re.findall('class="division">(.*?)</h2>', client.get(made.url + "hall/").text, re.S)
    shown = {" ".join(strip_tags(heading).split()) for heading in headings}
    assert shown == {"Intermediate", "Men’s Singles MS"}
    own = Division.objects.get(name="Intermediate").get_absolute_url()
    body = client.get(own + "hall/").text.partition("<body>")[2]
    assert body.count("Intermediate") == 1


def test_a_court_on_the_hall_screen_has_its_players_badges(cup, clock, client):
    t = scheduled(cup([{"name": "Ana", "flag": "KR"}, {"name": "Ben"}]))
    courts = client.get(t.url + "hall/").text.partition("</section>")[0]
    assert courts.count("/flags/KR.png") == 1
