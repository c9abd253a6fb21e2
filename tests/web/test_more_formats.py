"""Club nights and team matches in the maker and in their own forms."""

import re

import pytest

from tests.checking import confirmed
from tests.events import division
from tests.reading_pages import form_in, text_of
from tournaments.engine.formats import FORMATS
from tournaments.models import Division, Event
from tournaments.services.storage import store

pytestmark = pytest.mark.django_db


def created(client, names, **fields):
    answer = client.post("/", {**confirmed(client, {"names": names, **fields}), "do": "create"})
    assert answer.status_code == 302, text_of(answer)
    return store.load(Division.objects.latest("pk")).state


def test_the_chooser_leads_with_the_most_wanted_and_ends_with_what_does_not_fit(client):
    page = client.post("/", {"names": "A\nB\nC\nD\nE"})
    offered = re.findall(r'id="format-(\w+)"', page.text)
    assert re.search(r'<label class="offer"\s+hidden>\s+<input[^>]+"format-stages"', page.text)
    offered.remove("stages")
    assert offered[:4] == ["knockout", "round_robin", "groups_knockout", "double_elimination"]
    unfit = ["page", "two_sides", "groups_tiers", "two_group_stages", "qualifying_main_draw"]
    assert offered[-7:] == [*unfit, "pools_top_eight", "fours_knockout"]
    assert set(offered) == FORMATS.keys() - {"stages"}
    assert "a table ranks them. 10 matches, 5 rounds, at least 4 each" in text_of(page)
    assert "A Page play-off takes exactly 4, and this one would have 5." in text_of(page)
    assert len({format.picture for format in FORMATS.values()} - {""}) == len(FORMATS)
    assert all(format.description for format in FORMATS.values())


def test_a_nights_courts_are_not_a_timetables(client):
    fields = {"format": "rotating_doubles", "court_count": "1", "games": "2", "sport": "badminton"}
    state = created(client, "\n".join("ABCDEFGH"), **fields)
    assert (state.cost().rounds, Event.objects.get().plan, state.record.options.best_of) == (
        4,
        None,
        None,
    )


@pytest.mark.parametrize(
    "names",
    [
        "김민수(남)\n이서연(여)\n박지훈(남)\n최유진(여)",
        "1. 김민수 남\n2. 이서연 여\n3. 박지훈 남자\n4. 최유진 여",
        "이름\t성별\n김민수\t남\n이서연\t여\n박지훈\t남\n최유진\t여",
        "Bob (M)\nAnn (F)\nCy(m)\nDi (W)",
        "Bob, M\nAnn, F\nCy, M\nDi, F",
        "Bob (male)\nAnn (female)\nCy (male)\nDi (female)",
        "Name,Sex\nBob,Male\nAnn,Female\nCy,Male\nDi,Female",
    ],
)
def test_a_mixed_night_reads_the_sexes_however_they_are_typed(client, names):
    state = created(client, names, format="rotating_doubles", mixed="on", games="2")
    partners = {frozenset(m.entrants[n : n + 2]) for m in state.matches.values() for n in (0, 2)}
    assert partners == set(map(frozenset, [(1, 2), (3, 4), (1, 4), (2, 3)]))
    assert all(entrant.name.isalpha() and not entrant.club for entrant in state.entrants.values())


@pytest.mark.parametrize(
    "names",
    [
        "한빛: 김민수, 이서연, 박지훈\n새솔: 최유진, 정하늘, 강도윤",
        "1. 한빛 : 김민수 이서연 박지훈\n2. 새솔 : 최유진 정하늘 강도윤",
        "한빛 (김민수, 이서연, 박지훈)\n새솔 (최유진, 정하늘, 강도윤)",
        "한빛 - 김민수/이서연/박지훈\n새솔 - 최유진/정하늘/강도윤",
        "팀명\t선수1\t선수2\t선수3\n한빛\t김민수\t이서연\t박지훈\n새솔\t최유진\t정하늘\t강도윤",
        'Team,Players\n한빛,"김민수, 이서연, 박지훈"\n새솔,"최유진, 정하늘, 강도윤"',
        "팀\t이름\n한빛\t김민수\n한빛\t이서연\n한빛\t박지훈\n새솔\t최유진\n새솔\t정하늘\n새솔\t강도윤",
    ],
)
def test_a_list_of_teams_gives_their_rosters_and_says_so(client, names):
    state = created(client, names, rubbers="SSSSS")
    assert [(e.name, [p.name for p in e.people]) for e in state.record.by_seed()] == [
        ("한빛", ["김민수", "이서연", "박지훈"]),
        ("새솔", ["최유진", "정하늘", "강도윤"]),
    ]
    assert "2 teams ·" in text_of(client.post("/", {"names": names, "rubbers": "DDD"}))


@pytest.mark.parametrize(
    ("names", "teams"),
    [
        ("한빛: 김민수, 이서연\n번개: 최유진, 정하늘", ["한빛", "번개"]),
        ("수요일 (김민수, 이서연)\n한빛 (최유진, 정하늘)", ["수요일", "한빛"]),
        ("Friday Night: Ana, Ben\nHill: Cho, Dev", ["Friday Night", "Hill"]),
        ("Cup: 12/25, 7 pm\nHill: Ana, Ben\nDale: Cho, Dev\nFee: 5, in cash", ["Hill", "Dale"]),
        (
            "팀명\t선수1\t선수2\t선수3\n수원·화성\t김민수\t이서연\t박지훈\n새솔\t최유진\t정하늘\t강도윤",
            ["수원·화성", "새솔"],
        ),
    ],
)
def test_a_team_may_be_named_like_a_title_or_a_pair(client, names, teams):
    state = created(client, names, rubbers="SDS")
    assert [entrant.name for entrant in state.record.by_seed()] == teams
    assert all(len(entrant.people) > 1 for entrant in state.record.by_seed())


def test_a_clubs_teams_are_not_its_players(client):
    names = "Hill A (Hill)\nHill B (Hill)\nDale A (Dale)\nDale B (Dale)"
    assert len(created(client, names, rubbers="DDD").entrants) == 4


@pytest.mark.parametrize(
    "typed", ["S D S", "sds", "단복단", "단식, 복식, 단식", "singles-doubles-singles"]
)
def test_another_order_can_be_typed(client, typed):
    state = created(client, "A\nB", rubbers="other", rubbers_order=typed)
    assert state.record.options.rubbers == ("singles", "doubles", "singles")


@pytest.mark.parametrize("typed", ["", "2단 1복", "mixed"])
def test_an_order_that_cannot_be_read_is_refused(client, typed):
    page = client.post("/", {"names": "A\nB", "rubbers": "other", "rubbers_order": typed})
    assert "Type the rubbers in their order" in text_of(page)


def test_two_captains_hand_in_their_lineups_at_once(cup):
    t = cup(2, rubbers=["singles", "doubles", "singles"])
    address, browsers = f"{t.url}matches/main-1-1/lineup/", [t.browser("scorer") for _ in "ab"]
    forms = [{**form_in(browser.get(address), "team"), "team": [1, 2]} for browser in browsers]
    browsers[0].post(f"{address}save", {**forms[0], "players-1-2": ["Ana", "Ben"]})
    browsers[1].post(f"{address}save", {**forms[1], "players-2-2": ["Cy", "Di"]})
    assert t.match(1)["rubbers"][1]["lineup"] == [["Ana", "Ben"], ["Cy", "Di"]]


def test_a_lineup_for_a_team_that_has_gone_from_the_match_is_refused(cup):
    t = cup(3, rubbers=["singles"] * 3)
    t.put(1, winner=2)
    browser, address = t.browser(), f"{t.url}matches/main-2-1/lineup/"
    form = {**form_in(browser.get(address), "team"), "team": [1, 2], "players-2-1": "Ana"}
    t.put(1, winner=3)
    assert "Match 2 is now P1 v P3" in text_of(browser.post(f"{address}save", form))


def test_a_roster_is_edited_and_finds_its_team(cup):
    t = cup(["Hill", "Dale"], rubbers=["singles"] * 3)
    browser = t.browser()
    form = form_in(browser.get(f"{t.url}entrants/1/edit/"), "roster")
    browser.post(
        f"{t.url}entrants/1/save", {**form, "name": "Hill", "roster": "Ana\r\nLee, Ben\r\n"}
    )
    assert [person["name"] for person in t.state()["entrants"][0]["people"]] == ["Ana", "Lee, Ben"]
    assert "Hill" in text_of(browser.get(f"{t.url}find/?name=ana"))
    browser.post(f"{t.url}entrants/add", {"name": "Vale", "roster": "Cy, Di", "redraw": "1"})
    assert len(t.state()["entrants"][2]["people"]) == 2


def test_a_division_can_be_of_team_matches_with_a_consolation(day):
    event = day(division("Teams", 4), draw=False)
    browser, address = event.browser(), f"{event.url}divisions/{event.division_id(0)}/"
    form = form_in(browser.get(address), "rubbers")
    typed = {"name": "Teams", "format": "knockout", "rubbers": "DDD", "consolation": "all_places"}
    assert browser.post(f"{address}save", {**form, **typed}).status_code == 302
    assert event.call("post", "/draw", {}).status_code == 200
    assert [len(match["rubbers"]) for match in event.cup(0).state()["matches"]] == [3] * 4
    assert "Order sheets" in browser.get(f"{event.url}print.html").text


def test_a_team_is_present_without_its_reserves(day):
    teams = [{"name": t, "people": [{"name": f"{t}{n}"} for n in "123"]} for t in "ABC"]
    event = day(division("Teams", teams, options={"rubbers": ["singles"] * 3}), draw=False)
    for person in event.state()["people"]:
        if person["name"] in ("A1", "C2"):
            event.call("put", f"/people/{person['id']}/presence", {"present": True})
    event.call("post", "/draw", {"only_present": True})
    assert [entrant["name"] for entrant in event.cup(0).state()["entrants"]] == ["A", "C"]


def test_two_headings_are_the_two_sides(client):
    state = created(
        client, "[한빛]\n1. 김민수\n2. 이서연\n[새솔]\n1. 박지훈\n2. 최유진", format="two_sides"
    )
    assert [(side.club, side.entrants) for side in state.club_scores()] == [
        ("한빛", [1, 2]),
        ("새솔", [3, 4]),
    ]


def test_one_roster_in_brackets_is_read_too(client):
    state = created(client, "1팀\n2팀(김철수, 이영희, 박영수)", rubbers="DDD")
    assert (state.entrants[2].name, len(state.entrants[2].people)) == ("2팀", 3)


def test_a_mixed_latecomer_is_typed_as_in_the_list(cup):
    people = [{"name": name, "labels": ["남여"[n % 2]]} for n, name in enumerate("ABCD")]
    t = cup(people, "rotating_doubles", mixed=True)
    t.browser().post(f"{t.url}entrants/add", {"name": "오세훈(남)"})
    assert [t.state()["entrants"][4][name] for name in ("name", "labels")] == ["오세훈", ["남"]]


def test_a_wild_score_on_a_club_night_is_questioned(cup):
    t = cup(4, "rotating_doubles", sport="tennis")
    address = f"{t.url}matches/game-1/result"
    assert "64–2 is very high" in t.browser().post(address, {"score0": 64, "score1": 2}).text
    assert t.browser().post(address, {"score0": 7, "score1": 5}).status_code == 302


@pytest.mark.parametrize("rank_by", ["wins", "points"])
@pytest.mark.parametrize("score", [(15, 9), (24, 8), (0, 32)])
def test_an_americanos_score_in_padel_is_not_questioned(cup, rank_by, score):
    t = cup(4, "rotating_doubles", sport="tennis", rank_by=rank_by)
    typed = {"score0": score[0], "score1": score[1]}
    assert t.browser().post(f"{t.url}matches/game-1/result", typed).status_code == 302
    assert ("sets to 6" in t.browser().get(f"{t.url}matches/game-2/").text) == (rank_by == "wins")
