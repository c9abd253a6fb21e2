import pytest

from tests.over_http import Cup, upload
from tests.reading_pages import text_of
from tests.swisses import advance, by_hand, enter, latest_round, rows, teams

BOARDS = ["singles"] * 4


@pytest.fixture
def chess(cup):
    return lambda count, format="swiss", **more: cup(
        teams(count), format, **{"sport": "chess", "rubbers": BOARDS, **more}
    )


def on_the_boards(t, match, marks):
    """From the first team's side, as in "1==0"."""
    first, second = match["sides"]
    results = {"1": {"winner": first}, "=": {"tie": True}, "0": {"winner": second}}
    for rubber, mark in zip(match["rubbers"], marks, strict=False):
        enter(t, rubber, **results[mark])


def line_up(t, match, team, *names):
    body = {"entrant": team, "lineup": [[name] for name in names]}
    return t.call("put", f"/matches/{match['id']}/lineup", body)


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_a_win_and_three_ties(chess, format):
    t = chess(2, format)
    if format == "swiss":
        by_hand(t, 1, (1, 2))
    on_the_boards(t, t.match(1), "===1")
    match = t.match(1)
    assert (match["score"], match["winner"]) == ([2.5, 1.5], match["sides"][0])
    assert [rubber["white"] for rubber in match["rubbers"]] == match["sides"] * 2
    assert "2½ – 1½" in text_of(t.browser().get(f"{t.url}matches/{match['id']}/rubbers/"))


def test_teams_rank_by_match_points_and_then_by_board_points(chess):
    t = chess(6)
    for match, marks in zip(
        by_hand(t, 1, (1, 2), (3, 4), (5, 6)), ["1===", "1110", "10=="], strict=True
    ):
        on_the_boards(t, match, marks)
    table = [(id, row["points"], row["tiebreaks"]["BP"]) for id, row in rows(t).items()]
    assert table == [(3, 2, 3), (1, 2, 2.5), (5, 1, 2), (6, 1, 2), (2, 0, 1.5), (4, 0, 1)]


def test_a_teams_bye_is_a_tie_under_fides_rules_and_otherwise_a_win(chess):
    for more, worth in (({}, (1, 2)), ({"sport": "go"}, (2, 4))):
        t = chess(3, **more)
        on_the_boards(t, by_hand(t, 1, (1, 2), bye=3)[0], "1111")
        assert (rows(t)[3]["points"], rows(t)[3]["tiebreaks"]["BP"]) == worth


def test_the_next_round_waits_for_the_last_board(chess):
    t = chess(4, sport="go")
    first, second = advance(t)
    on_the_boards(t, first, "1111")
    on_the_boards(t, second, "111")
    assert t.call("post", "/advance").status_code == 409
    on_the_boards(t, second, "1110")
    assert len(advance(t)) == 2


def test_a_match_can_be_given_its_score_alone(chess):
    t = chess(2)
    enter(t, by_hand(t, 1, (1, 2))[0], score=[1.5, 2.5])
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert (copy.match(1)["score"], copy.match(1)["winner"]) == ([1.5, 2.5], 2)
    for wrong in ([1.25, 2.75], [2.5, 2.5]):
        assert t.put(1, score=wrong).status_code == 422
    typed = {"score0": "2½", "score1": "1,5", "version": t.match(1)["version"]}
    t.browser().post(f"{t.url}matches/swiss-1-1/result", typed)
    assert t.match(1)["score"] == [2.5, 1.5]


def test_no_other_score_holds_halves(cup):
    assert cup(2).put(1, score=[2.5, 1.5]).status_code == 422


@pytest.mark.parametrize("sport", ["chess", "go"])
def test_the_roster_is_the_board_order_and_nobody_plays_two_boards(chess, sport):
    t = chess(2, sport=sport, rubbers=["singles"] * 5)
    (match,) = by_hand(t, 1, (1, 2))
    assert [r["lineup"] for r in match["rubbers"]] == [[[f"A{n}"], [f"B{n}"]] for n in range(1, 6)]
    refused = line_up(t, match, 1, "A1", "A2", "A3", "A1", "A2")
    assert (refused.status_code, "A1" in refused.json()["message"]) == (422, True)


def test_a_reserve_comes_in_and_a_broken_order_is_shown(chess):
    t = chess(2)
    (match,) = by_hand(t, 1, (1, 2))
    assert line_up(t, match, 1, "A1", "A3", "A4", "A5").status_code == 200
    assert line_up(t, match, 2, "B1", "B5", "B3", "B4").status_code == 200
    page = text_of(t.browser().get(f"{t.url}matches/{match['id']}/rubbers/"))
    assert "Not seated in the order of the roster: B " in page


def test_board_prizes(chess):
    t = chess(4, rounds=2)
    for match, marks in zip(by_hand(t, 1, (1, 2), (3, 4)), ["1=01", "=10="], strict=True):
        on_the_boards(t, match, marks)
    first, second = by_hand(t, 2, (1, 3), (2, 4))
    line_up(t, first, 1, "A1", "A2", "A3", "A5")
    on_the_boards(t, first, "1000")
    on_the_boards(t, second, "=011")
    (prizes,) = t.call("get", "/prizes").json()["divisions"]
    assert [(p["prize"], p["name"], p["club"]) for p in prizes["side_prizes"]] == [
        ("Best player: Rubber 1", "A1", "A"),
        ("Best player: Rubber 2", "C2", "C"),
        ("Best player: Rubber 3", "B3", "B"),
        ("Best player: Rubber 4", "C4", "C"),
    ]


def test_a_timetable_has_a_court_for_every_board_of_every_round(chess):
    t = chess(4, sport="go", rounds=2)
    plan = {"courts": 4, "match_minutes": 30, "rest_minutes": 0, "starts_at": "2036-05-02T10:00Z"}
    assert t.call("put", "/schedule", plan).status_code == 200
    starts = {rubber["starts_at"][11:16] for match in advance(t) for rubber in match["rubbers"]}
    assert starts == {"10:00", "10:30"}
    for match in latest_round(t):
        on_the_boards(t, match, "1111")
    assert len({(r["court"], r["starts_at"]) for m in advance(t) for r in m["rubbers"]}) == 8


def test_a_team_that_withdraws_loses_the_boards_that_are_left(chess):
    t = chess(2)
    on_the_boards(t, by_hand(t, 1, (1, 2))[0], "0=")
    t.call("patch", "/entrants/2", {"withdrawn": True})
    assert [rows(t)[id]["tiebreaks"]["BP"] for id in (1, 2)] == [2.5, 1.5]


@pytest.mark.parametrize("system", ["dutch", "by_record"])
def test_teams_go_on_to_a_top_cut(chess, system):
    t = chess(4, "swiss_top_cut", system=system, rounds=1, top=2)
    first, second = advance(t)
    on_the_boards(t, first, "1111")
    on_the_boards(t, second, "1110")
    assert t.call("post", "/advance").status_code == 200
    (final,) = (match for match in t.state()["matches"] if match["stage"] == 2)
    assert final["sides"] == [first["sides"][0], second["sides"][0]]
    on_the_boards(t, final, "0===")
    assert t.state()["places"][0] == {"entrant": second["sides"][0], "rank": 1}
