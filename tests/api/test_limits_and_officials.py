"""A youth day on pitches of several sizes."""

from collections import Counter
from itertools import combinations

import pytest
from icalendar import Calendar

from tests.events import Day, division
from tests.over_http import upload
from tests.reading_pages import text_of, untouched
from tests.timetables import at, minute_of, move, moved, places, plan

PITCHES = {"courts": ["Small", "Big 1", "Big 2"], "match_minutes": 20, "starts_at": at(540)}
SIMPLE = {"courts": 3, "match_minutes": 20, "starts_at": at(540)}
BY_SIZE = [
    {"division": "U9", "courts": ["Small"], "match_minutes": 12},
    {"division": "U13", "courts": ["Big 2", "Big 1"]},
]


def teams(age, count):
    return [f"{age} team {letter}" for letter in "ABCDEFGHIJKL"[:count]]


@pytest.fixture
def youth_day(day, clock):
    made = day(
        division("U9", teams("Young", 5), "round_robin"),
        division("U13", teams("Old", 8), "groups_knockout", options={"groups": 2}),
    )
    plan(made, **PITCHES, limits=BY_SIZE)
    return made


def test_each_division_keeps_to_its_own_pitches_and_minutes(youth_day):
    young, old = (places(youth_day.cup(index)) for index in (0, 1))
    assert sorted(young.values()) == [("Small", 540 + 12 * n) for n in range(10)]
    assert {court for court, _ in old.values()} == {"Big 1", "Big 2"}
    assert old[max(old)] == ("Big 2", 540 + 7 * 20)


def test_the_desk_offers_and_takes_only_a_matchs_own_pitches(youth_day, clock):
    clock(540)
    youth_day.to_court(1, 1, "Big 1")
    youth_day.to_court(1, 2, "Big 2")
    refused = youth_day.to_court(1, 3, "Small")
    assert (refused.status_code, "only on Big 2, Big 1" in refused.json()["message"]) == (409, True)
    desk = youth_day.browser().get(youth_day.url + "desk/").text
    assert f"/t/{youth_day.division_id(0)}/call" in desk
    assert desk.count(f'formaction="/t/{youth_day.division_id(1)}/call"') == 2  # to take them off


def test_limits_outlast_a_change_of_courts_a_form_and_a_copy(youth_day):
    plan(youth_day, **{**PITCHES, "courts": ["Big 1", "Small"]})
    organiser = youth_day.browser()
    form = untouched(organiser.get(youth_day.url + "timetable/plan/"), "courts")
    assert (
        organiser.post(youth_day.url + "timetable/save", form | {"rest_minutes": "5"}).status_code
        == 302
    )
    copy = Day(upload("imports", youth_day.call("get", "/export.json").content, "a.json").json())
    plan(copy, **{**PITCHES, "courts": ["Big 1", "Small"]})
    for each in (youth_day, copy):
        assert [{court for court, _ in places(each.cup(n)).values()} for n in (0, 1)] == [
            {"Small"},
            {"Big 1"},
        ]
    assert (
        "keeps some matches to Small"
        in plan(copy, 422, **{**PITCHES, "courts": ["Big 1"]})["message"]
    )


def test_a_round_has_its_own_court_minutes_and_start(cup, clock):
    t = cup(8)
    limits = [
        {"courts": [1, 2]},
        {"round": -2, "match_minutes": 30},
        {"round": -1, "courts": [3], "not_before": at(720)},
    ]
    plan(t, **SIMPLE, limits=limits)
    assert [minute for _, minute in places(t).values()] == [540, 540, 560, 560, 580, 580, 720]
    assert [court for court, _ in places(t).values()][4:] == ["Court 1", "Court 2", "Court 3"]
    plan(t, **SIMPLE, limits=limits[:2])
    assert places(t)[7] == ("Court 1", 610)


def test_a_final_has_the_first_court_and_third_place_the_next(cup, clock):
    t = cup(8, third_place=True)
    plan(t, **SIMPLE)
    by_section = {m["section"]: m["court"] for m in t.state()["matches"] if m["round"] == 3}
    assert by_section == {"main": 1, "third_place": 2}


def test_someone_who_is_unavailable_is_in_no_match_then_however_far_they_get(day, clock):
    made = day(division("S", 8), division("D", ["P1 / X", "Y / Z"]))
    away = {"person": made.person("P1"), "from": at(550), "until": at(620)}
    plan(made, **SIMPLE, unavailable=[away])
    singles = places(made.cup(0))
    assert min(singles[1][1], places(made.cup(1))[1][1]) == 620
    assert singles[2][1] == 540


def test_someone_who_leaves_early_plays_first(cup, clock):
    t = cup(6, "round_robin")
    plan(t, **{**SIMPLE, "courts": 1}, unavailable=[{"entrant": 6, "from": at(640)}])
    own = [minute_of(m) for m in t.state()["matches"] if 6 in m["sides"]]
    assert sorted(own) == [540, 560, 580, 600, 620]


@pytest.mark.parametrize(
    ("more", "named"),
    [
        (
            {"limits": [*BY_SIZE, {"round": -1, "courts": ["Big 1"]}]},
            ["U9: Small, 12 minutes a match", "Last round: Big 1"],
        ),
        (
            {"limits": [*BY_SIZE, {"division": "U9", "match_minutes": 15}]},
            ["12 minutes a match", "15 minutes a match"],
        ),
        ({"limits": [{"division": "U9", "stage": 2, "courts": [1]}]}, ["No match", "U9 · Stage 2"]),
        (
            {"unavailable": [{"division": "U9", "entrant": 1, "from": at(560)}]},
            ["Young team A is unavailable from 09:20"],
        ),
        (
            {
                "starts_at": None,
                "periods": [{"from": at(540), "until": at(780)}],
                "limits": [{"division": "U13", "round": -2, "not_before": at(760)}],
            },
            ["U13 · Round 2 from the end: not before 12:40"],
        ),
    ],
)
def test_limits_that_cannot_all_hold_are_named_and_change_nothing(youth_day, more, named):
    before = [places(youth_day.cup(n)) for n in (0, 1)]
    message = plan(youth_day, 422, **{**PITCHES, **more})["message"]
    assert [words for words in named if words not in message] == []
    assert [places(youth_day.cup(n)) for n in (0, 1)] == before


def test_a_move_and_a_limit_clash_whichever_comes_first(youth_day):
    old = youth_day.cup(1)
    assert "U13: Big 2, Big 1" in move(old, 15, 900, court="Small").json()["message"]
    assert move(old, 15, 900).status_code == 200
    limits = [*BY_SIZE, {"division": "U13", "round": -1, "not_before": at(960)}]
    message = plan(youth_day, 422, **PITCHES, limits=limits)["message"]
    assert (
        "Match U13 · 15 on Big 2 at 15:00 goes against “U13 · Last round: not before 16:00”"
        in message
    )


@pytest.mark.parametrize(
    "bad",
    [
        {"limits": [{"division": "U11", "courts": [1]}]},
        {"limits": [{"courts": []}]},
        {"limits": [{"courts": [4]}]},
        {"limits": [{"round": 0, "courts": [1]}]},
        {"limits": [{"round": 1}]},
        {"unavailable": [{"entrant": 1}]},
        {"unavailable": [{"person": 999}]},
        {"unavailable": [{"from": at(600)}]},
        {"unavailable": [{"person": 1, "from": at(600), "until": at(600)}]},
        {"officials": ["Ann", "ann"]},
        {"officials": ["Ann 010-1234-5678"]},
        {"officials": "teams"},
    ],
)
def test_a_bad_limit_is_refused(youth_day, bad):
    plan(youth_day, 422, **PITCHES, **bad)


def test_the_limits_form_adds_and_removes(youth_day):
    organiser, address = youth_day.browser(), youth_day.url + "timetable/limits/"
    page = organiser.get(address).text
    final = (
        page.partition(">U13 · Knockout stage · Final<")[0].rpartition('value="')[2].split('"')[0]
    )
    organiser.post(address + "save", {"scope": final, "not_before": at(900)[:16]})
    assert places(youth_day.cup(1))[15] == ("Big 2", 900)
    last = organiser.get(address).text.rpartition('name="remove"')[2].split('"')[1]
    organiser.post(address + "save", {"remove": last})
    assert places(youth_day.cup(1))[15] == ("Big 2", 680)


@pytest.mark.parametrize("rubbers", [["singles", "doubles"] * 2, ["singles"] * 2 + ["doubles"] * 2])
def test_four_rubbers_that_fit_two_slots_get_two(cup, clock, rubbers):
    t = cup(2, rubbers=rubbers)
    plan(t, **{**SIMPLE, "courts": 2})
    assert sorted(map(minute_of, t.match(1)["rubbers"])) == [540, 540, 560, 560]


def test_a_rubber_that_may_prove_needless_keeps_its_turn(cup, clock):
    t = cup(2, rubbers=["singles", "singles", "doubles", "singles", "singles"])
    plan(t, **{**SIMPLE, "courts": 5})
    assert list(map(minute_of, t.match(1)["rubbers"])) == [540, 540, 560, 580, 580]


def test_a_team_match_is_postponed_and_moved_whole_and_alone(cup, clock):
    t = cup(4, "round_robin", rubbers=["singles"] * 3)
    plan(t, **SIMPLE)
    before = places(t)
    move(t, 1, None)
    assert (moved(before, places(t)), t.match(1)["postponed"]) == ({1}, True)
    move(t, 1, 900)
    assert moved(before, places(t)) == {1}
    assert list(map(minute_of, t.match(1)["rubbers"])) == [900] * 3


def test_the_form_starts_from_the_events_own_date(day, clock):
    made = day(division("S", 4), details={"starts_on": "2026-06-13"})
    assert 'value="2026-06-13T09:00"' in made.browser().get(made.url + "timetable/plan/").text


def assert_nobody_is_in_two_places(matches):
    def people(match):
        official = match["official"]
        return {*match["sides"], official and (official["entrant"] or official["name"])} - {None}

    for first, second in combinations(matches, 2):
        if abs(minute_of(first) - minute_of(second)) < 20:
            assert not people(first) & people(second)


@pytest.mark.parametrize("count", [2, 3, 5, 7])
def test_officials_from_a_list_take_every_match_in_equal_shares(cup, clock, count):
    t, names = cup(9, "round_robin"), [f"Ref {n}" for n in range(count)]
    matches = plan(t, **SIMPLE, officials=names)["matches"]
    duties = Counter(match["official"]["name"] for match in matches)
    assert (set(duties), max(duties.values()) - min(duties.values()) <= 1) == (set(names), True)
    assert_nobody_is_in_two_places(matches)


@pytest.mark.parametrize(
    ("entrants", "groups", "courts"), [(8, 2, 2), (15, 3, 3), (8, 1, 4), (12, 3, 2)]
)
def test_entrants_officiate_in_their_own_group_in_equal_shares(
    cup, clock, entrants, groups, courts
):
    t = cup(entrants, "round_robin", **({"groups": groups} if groups > 1 else {}))
    state = plan(t, **{**SIMPLE, "courts": courts}, officials="entrants")
    group_of = {
        row["entrant"]: row["group"] for row in state["standings"] if row["points"] is not None
    }
    duties = Counter(match["official"]["entrant"] for match in state["matches"])
    assert max(duties.values()) - min(duties[id] for id in group_of) <= 1
    assert all(m["official"]["entrant"] not in m["sides"] for m in state["matches"])
    assert_nobody_is_in_two_places(state["matches"])
    assert [
        m["number"] for m in state["matches"] if group_of[m["official"]["entrant"]] != m["group"]
    ] == []


def test_a_final_gets_its_official_once_someone_is_out(cup, clock):
    t = cup(4)
    plan(t, **SIMPLE, officials="entrants")
    assert t.match(3)["official"] is None
    t.win(1)
    assert t.match(3)["official"] == {"name": "P4", "entrant": 4}


def test_the_organiser_changes_an_official_and_the_others_make_way(cup, clock):
    t = cup(6, "round_robin")
    plan(t, **SIMPLE, officials=["Ann", "Bo", "Cy"])
    before, wanted = t.facts()["matches"], t.match(2)["official"]["name"]
    address = f"/matches/{t.match(1)['id']}/official"
    matches = t.call("put", address, {"official": wanted}).json()["matches"]
    assert matches[0]["official"]["name"] == wanted
    assert_nobody_is_in_two_places(matches)
    taken = t.call("put", f"/matches/{t.match(3)['id']}/official", {"official": wanted})
    assert f"{wanted} is not free" in taken.json()["message"]
    assert t.call("put", address, {"official": "Stranger"}).status_code == 422
    t.undo()
    assert t.facts()["matches"] == before


def test_an_official_finds_prints_and_takes_away_their_own_duties(youth_day, client):
    plan(youth_day, **PITCHES, officials=["Heron", "Ibis", "Jay"])
    matches = [m for n in (0, 1) for m in youth_day.cup(n).state()["matches"]]
    count = sum(match["official"]["name"] == "Heron" for match in matches)
    listed = client.get(youth_day.url + "officials/")
    assert f"Heron {count} duties" in text_of(listed)
    key = listed.text.partition("Heron")[0].rpartition("/officials/")[2].split("/")[0]
    own = f"{youth_day.url}officials/{key}/"
    assert text_of(client.get(own)).count(" v ") == count
    assert len(Calendar.from_ical(client.get(own + "calendar.ics").content).walk("VEVENT")) == count
    sheet = text_of(client.get(f"{youth_day.url}print.html?document=by-official&official={key}"))
    assert ("Heron" in sheet, "Ibis" in sheet, sheet.count(" v ")) == (True, False, count)
    for document in ("by-time", "by-court", "slips"):
        assert "Ibis" in text_of(client.get(f"{youth_day.url}print.html?document={document}"))


def test_a_persons_calendar_has_all_their_divisions(day, clock, client):
    made = day(division("S", 4, "round_robin"), division("D", ["P1 / X", "Y / Z"]))
    plan(made, **SIMPLE)
    calendar = client.get(f"{made.url}people/{made.person('P1')}/calendar.ics").content
    assert len({str(each["uid"]) for each in Calendar.from_ical(calendar).walk("VEVENT")}) == 4
