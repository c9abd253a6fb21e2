from collections import Counter
from itertools import combinations

import pytest

from tests.over_http import Cup, joined, listed, post_json, upload

S, D = "singles", "doubles"
PLAN = {"courts": 4, "match_minutes": 20, "starts_at": "2026-05-02T09:00+09:00"}


def teams(count, players=6):
    return [
        {"name": f"T{n}", "people": [{"name": f"{letter}{n}"} for letter in "abcdef"[:players]]}
        for n in range(1, count + 1)
    ]


def rubber(t, number, which, key=None, **body):
    return t.call("put", f"/matches/{t.match(number)['id']}/rubbers/{which}/result", body, key)


def win(t, number, winners):
    for which, winner in enumerate(winners, 1):
        assert rubber(t, number, which, winner=winner).status_code == 200


def statuses(t, number):
    return [each["status"] for each in t.match(number)["rubbers"]]


def line_up(t, number, entrant, lineup):
    body = {"entrant": entrant, "lineup": lineup}
    return t.call("put", f"/matches/{t.match(number)['id']}/lineup", body, t.scorer_key)


def test_the_first_to_a_majority_wins_and_the_rest_are_not_needed(cup):
    t = cup(4, rubbers=[S, S, D, S, S])
    assert statuses(t, 3) == ["waiting"] * 5
    win(t, 1, [1, 4, 1])
    assert [t.match(1)[name] for name in ("status", "score", "winner")] == ["ready", [2, 1], None]
    answer = rubber(t, 1, 4, key=t.scorer_key, sets=[[11, 5], [11, 9]]).json()
    assert [match["number"] for match in answer["matches"]] == [1, 3]
    assert [t.match(1)[name] for name in ("status", "score", "winner")] == ["done", [3, 1], 1]
    assert statuses(t, 1) == ["done"] * 4 + ["not_needed"]
    assert t.match(3)["sides"] == [1, None]
    assert "not needed" in rubber(t, 1, 5, winner=1).json()["message"]
    assert rubber(t, 1, 6, winner=1).status_code == 404

    assert t.undo(key=t.scorer_key).status_code == 200
    assert (t.match(3)["sides"], statuses(t, 1)[3:]) == ([None, None], ["ready", "ready"])


def test_with_play_all_the_group_waits_for_the_last_rubber(cup):
    t = cup(2, "round_robin", rubbers=[D] * 3, play_all=True)
    win(t, 1, [1, 1])
    assert (t.match(1)["winner"], statuses(t, 1)[2]) == (1, "ready")
    assert "Champion" not in t.browser().get(t.url).text
    assert rubber(t, 1, 3, winner=2).status_code == 200
    assert t.match(1)["score"] == [2, 1]
    assert "Champion" in t.browser().get(t.url).text


def test_each_rubber_has_its_own_version_and_undo(cup):
    t = cup(2, rubbers=[D] * 3, best_of=3)
    first = rubber(t, 1, 1, score=[2, 0], version=0).json()["revision"]
    assert rubber(t, 1, 2, score=[0, 1], version=0).status_code == 200
    assert statuses(t, 1) == ["done", "ready", "ready"]
    assert rubber(t, 1, 1, score=[0, 2], version=0).json()["error"] == "stale"
    assert t.undo(revision=first).status_code == 200
    assert [each["score"] for each in t.match(1)["rubbers"]] == [None, [0, 1], None]


def test_a_corrected_rubber_asks_before_it_clears_the_next_round(cup):
    t = cup(4, rubbers=[D] * 3)
    win(t, 1, [1, 1])
    win(t, 2, [2, 2])
    win(t, 3, [1])
    assert rubber(t, 1, 2, winner=4).json()["would_clear"] == ["main-2-1"]
    assert rubber(t, 1, 2, winner=4, confirm=True).status_code == 200
    assert (statuses(t, 3), t.state()["misfits"]) == (["waiting"] * 3, [])
    t.undo()
    assert statuses(t, 3) == ["done", "ready", "ready"]


def test_a_plain_result_stands_but_asks_before_it_replaces_deciding_rubbers(cup):
    t = cup(4, rubbers=[D] * 3)
    win(t, 1, [1])
    assert t.put(1, winner=4, score=[1, 2]).status_code == 200
    assert (t.match(1)["winner"], statuses(t, 1)) == (4, ["done", "not_needed", "not_needed"])
    win(t, 2, [2, 2])
    assert t.put(2, winner=3).json()["would_clear"] == ["main-1-2_1", "main-1-2_2"]
    assert t.call("delete", "/matches/main-1-2/result").status_code == 409
    assert t.put(2, winner=3, confirm=True).status_code == 200
    assert statuses(t, 2) == ["not_needed"] * 3
    t.undo()
    assert (t.match(2)["winner"], t.match(2)["score"]) == (2, [2, 0])


def test_level_rubbers_are_a_tie_in_a_group_and_need_a_winner_in_a_knockout(cup):
    league, knockout = (
        cup(2, f, rubbers=[S, S], sport="tennis") for f in ("round_robin", "knockout")
    )
    for t in (league, knockout):
        win(t, 1, [1, 2])
    assert league.match(1)["tie"]
    assert [row["points"] for row in league.state()["standings"]] == [1, 1]
    assert knockout.match(1)["status"] == "ready"
    assert (
        "The rubbers are level"
        in knockout.browser().get(f"{knockout.url}matches/main-1-1/rubbers/").text
    )
    assert "The rubbers of match 1 are level" in knockout.browser().get(f"{knockout.url}desk/").text
    assert knockout.put(1, winner=2).status_code == 200
    assert statuses(knockout, 1) == ["done", "done"]


def test_a_team_that_withdraws_half_way_retires_and_can_come_back(cup):
    t = cup(4, rubbers=[S] * 5)
    win(t, 1, [1, 1])
    before = t.facts()
    t.call("patch", "/entrants/1", {"withdrawn": True})
    assert [t.match(1)[name] for name in ("winner", "retired", "score")] == [4, 1, [2, 0]]
    assert upload("imports", t.call("get", "/export.json").content, "a.json").status_code == 201
    t.call("patch", "/entrants/1", {"withdrawn": False})
    assert t.facts() == before


def play_the_circle(t, wins):
    """`wins` gives each match's rubbers, with the first team's figures first."""
    for match in t.state()["matches"]:
        sides = tuple(match["sides"])
        for which, sets in enumerate(wins.get(sides) or wins[sides[::-1]], 1):
            own = sets if sides in wins else [game[::-1] for game in sets]
            assert rubber(t, match["number"], which, sets=own).status_code == 200
    return [(row["entrant"], row["reason"]) for row in t.state()["standings"]]


WON, LOST, CLOSE = [(11, 5)] * 2, [(5, 11)] * 2, [(11, 9)] * 2
DROPPED_A_GAME = [(11, 5), (5, 11), (11, 5)]


@pytest.mark.parametrize("rules", ["head_to_head", "badminton", "table_tennis", "tennis"])
@pytest.mark.parametrize(
    ("first_beats_second", "parted_on"),
    [
        ([WON, LOST, WON], "rubber"),
        ([WON, DROPPED_A_GAME], "game|set"),
        ([WON, CLOSE], "point|game"),
    ],
)
def test_tables_go_by_rubbers_then_games_then_points(cup, rules, first_beats_second, parted_on):
    """1 beats 2 least clearly, while 2 beats 3 and 3 beats 1 by the same margin."""
    t = cup(3, "round_robin", rubbers=[D] * 3, rules=rules)
    table = play_the_circle(t, {(1, 2): first_beats_second, (2, 3): [WON] * 2, (3, 1): [WON] * 2})
    assert [entrant for entrant, _ in table] == [2, 3, 1]
    assert any(word in table[0][1] for word in parted_on.split("|"))


def test_a_forfeit_counts_as_the_rubbers_needed(cup):
    t = cup(3, "round_robin", rubbers=[S] * 5)
    sides = t.match(1)["sides"]
    t.put(1, absent=[sides[1]])
    assert t.state()["standings"][0]["tiebreaks"]["scored"] == 3


def test_a_lineup_follows_the_roster_and_its_letters(cup):
    t = cup(teams(2), rubbers=[D, S, S, S, S])
    assert line_up(t, 1, 1, [["B1", "c1"], ["a1"], [], [], []]).status_code == 200
    lineups = [each["lineup"] for each in t.match(1)["rubbers"]]
    assert lineups == [[names, []] for names in (["b1", "c1"], ["a1"], ["c1"], ["a1"], ["b1"])]
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert copy.match(1) == t.match(1)
    assert "b1 / c1 (T1)" in t.call("get", "/export.csv").text
    assert copy.undo(key=copy.scorer_key).status_code == 200
    assert all(each["lineup"] == [[], []] for each in copy.match(1)["rubbers"])


@pytest.mark.parametrize(
    ("lineup", "cause"),
    [
        (
            [["a1", "b1"], ["c1", "a1"], []],
            "a1 is named for rubbers 1 and 2, which are played at once",
        ),
        ([["a1", "a1"], [], []], "a1 is named twice in rubber 1"),
        ([["a1"], [], []], "Rubber 1 takes 2 players"),
        ([["a1", "a2"], [], []], "a2 is not on the roster of T1"),
        ([["a1", "b1"]], "has 3 rubbers"),
    ],
)
def test_an_impossible_lineup_names_its_cause(cup, lineup, cause):
    t = cup(teams(2), rubbers=[D] * 3)
    assert cause in line_up(t, 1, 1, lineup).json()["message"]


@pytest.mark.parametrize(
    ("format", "rubbers", "cause"),
    [
        ("rotating_doubles", [D] * 3, "no option rubbers"),
        ("knockout", [S, "mixed"], "“mixed” is no choice"),
        ("knockout", [S] * 10, "from 2 to 9"),
        ("round_robin", [S] * 5, "10,080 matches"),
    ],
)
def test_impossible_rubbers_name_their_cause(db, format, rubbers, cause):
    body = {"format": format, "entrants": listed(64), "options": {"rubbers": rubbers}}
    assert cause in post_json("/tournaments", body).json()["message"]


@pytest.mark.parametrize("courts", [1, 3, 7])
def test_rubbers_have_their_own_courts_and_a_team_plays_one_match_at_a_time(cup, courts):
    t = cup(4, "round_robin", rubbers=[S] * 5)
    matches = t.call("put", "/schedule", {**PLAN, "courts": courts}).json()["matches"]
    slots = [(each["court"], each["starts_at"]) for match in matches for each in match["rubbers"]]
    assert max(Counter(slots).values()) == 1
    times = [[each["starts_at"] for each in match["rubbers"]] for match in matches]
    for own in times:
        # A plays the first and the fourth, X the first and the fifth, and so on.
        assert max(own[:2]) < min(own[3:])
    for (one, own), (other, others) in combinations(zip(matches, times, strict=True), 2):
        if courts == 1 or set(one["sides"]) & set(other["sides"]):
            assert max(own) < min(others) or max(others) < min(own)
    assert len(set(times[0][:3])) == (3 if courts == 1 else 1)


def test_the_desk_calls_rubbers_together_unless_they_share_a_player(cup):
    t = cup(teams(3, players=4), "round_robin", rubbers=[D] * 3)
    t.call("put", "/schedule", PLAN)
    browser, match = t.browser(), t.match(1)
    team, rubbers = match["sides"][0], [each["id"] for each in match["rubbers"]]
    a, b, c, d = (f"{letter}{team}" for letter in "abcd")

    def call(key, court):
        return browser.post(f"{t.url}call", {"tap": f"{key} {court}"})

    assert line_up(t, 1, team, [[a, b], [c, d], [a, c]]).status_code == 200
    assert [call(rubbers[n], n + 1).status_code for n in (0, 1)] == [302, 302]
    assert f"{a} is still in match 1-1" in call(rubbers[2], 3).text
    assert "is still in match 1-1" in call(t.match(2)["rubbers"][0]["id"], 3).text
    refused = line_up(t, 1, team, [[a, b], [a, d], []]).json()["message"]
    assert refused == f"{a} cannot play in 1-1 and 1-2, which are on court at once."


def test_in_an_event_a_player_who_is_not_named_is_free_for_another_division(cup):
    t, singles = cup(teams(2), rubbers=[D] * 3), cup(["a1", "c1"])
    t.call("put", "/schedule", PLAN)
    browser, _ = joined(t, singles)
    assert browser.post(f"{singles.url}call", {"tap": "main-1-1 1"}).status_code == 302
    assert "a1 is still in" in browser.post(f"{t.url}call", {"tap": "main-1-1 2"}).text
    line_up(t, 1, 1, [["b1", "d1"], [], []])
    for _ in range(2):
        assert browser.post(f"{t.url}call", {"tap": "main-1-1 2"}).status_code == 302
    assert list(t.call("get", "/export.json").json()["divisions"][0]["record"]["calls"]) == [
        "main-1-1_1"
    ]


def test_a_corrected_letter_or_roster_reaches_the_later_rubbers(cup):
    t = cup(teams(2), rubbers=[S] * 5)

    def named():
        return [each["lineup"][0] for each in t.match(1)["rubbers"]]

    refused = line_up(t, 1, 1, [["a1"], ["b1"], ["a1"], [], []]).json()["message"]
    assert refused == "a1 is named for rubbers 1 and 3, which are played at once."
    line_up(t, 1, 1, [["a1"], ["b1"], ["c1"], [], []])
    line_up(t, 1, 1, [["d1"], *named()[1:4], ["e1"]])
    assert named() == [["d1"], ["b1"], ["c1"], ["d1"], ["e1"]]
    people = [{"name": name} for name in ("a1", "b1", "c1", "Dan", "e1")]
    t.call("patch", "/entrants/1", {"people": people})
    assert named() == [["Dan"], ["b1"], ["c1"], ["Dan"], ["e1"]]


def named(t, side=0):
    return [each["lineup"][side] for each in t.match(1)["rubbers"]]


def test_a_substitute_on_the_roster_takes_only_the_rubbers_to_come(cup):
    t = cup(teams(2, players=3), rubbers=[S] * 5)
    t.call("put", "/schedule", PLAN)
    line_up(t, 1, 1, [["a1"], ["b1"], ["c1"], [], []])
    win(t, 1, [1])
    t.browser().post(f"{t.url}call", {"tap": "main-1-1_2 1"})
    t.call("patch", "/entrants/1", {"people": [{"name": name} for name in ("Ed", "Flo", "c1")]})
    assert named(t) == [["a1"], ["b1"], ["c1"], ["Ed"], ["Flo"]]
    rubber(t, 1, 3, winner=2)
    t.call("patch", "/entrants/1", {"people": [{"name": name} for name in ("Ed", "Flo", "C1")]})
    assert named(t)[2] == ["C1"]


@pytest.mark.parametrize(
    ("winners", "corrected", "score"),
    [([1, 2, 1, 2, 1], 4, [3, 1]), ([1, 1, 2, 2, 1], 3, [3, 0]), ([1, 1, 2, 2, 2], 3, [3, 0])],
)
def test_rubbers_after_a_corrected_decider_are_kept_but_not_counted(cup, winners, corrected, score):
    t = cup(2, "round_robin", rubbers=[S] * 5)
    win(t, 1, winners)
    before = t.facts()
    assert rubber(t, 1, corrected, winner=1).status_code == 200
    assert t.match(1)["score"] == score
    assert statuses(t, 1) == ["done"] * corrected + ["not_needed"] * (5 - corrected)
    assert t.state()["standings"][0]["tiebreaks"]["conceded"] == score[1]
    assert (
        "kept but not counted: 1-"
        in t.browser().get(f"{t.url}matches/{t.match(1)['id']}/rubbers/").text
    )
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert copy.match(1) == t.match(1)
    rubber(t, 1, corrected, winner=2)
    assert t.facts() == before
    rubber(t, 1, corrected, winner=1)
    t.call("delete", f"/matches/{t.match(1)['id']}/result?confirm=true")
    assert statuses(t, 1) == ["ready"] * 5


def test_a_rubber_that_was_played_early_counts(cup):
    t = cup(2, rubbers=[S] * 5)
    rubber(t, 1, 5, winner=2)
    win(t, 1, [1, 1, 1])
    assert t.match(1)["score"] == [3, 1]


ALONE = [["a1"], ["a1"], ["a1", "b1"], ["a1"], ["a1"]]


@pytest.mark.parametrize(
    ("entrants", "rubbers", "lineup", "cause"),
    [
        (teams(2), [S, S, D, S, S], ALONE, "a1 is named for 4 rubbers, and can play at most 2"),
        (2, [S, S, D, S, S], ALONE, "can play at most 2"),
        (teams(2, 2), [S] * 5, [["a1"]] * 5, "can play at most 3"),
        (teams(2, 4), [D] * 3, [["a1", "b1"], ["a1", "c1"], ["a1", "d1"]], "can play at most 2"),
        (teams(2), [S] * 5, [["a1"], ["b1"], ["c1"], [], ["a1"]], "a1 is named as both A and B"),
        (teams(2, 2), [S, S, D, S, S], [["a1"], ["b1"], ["a1", "b1"], ["a1"], ["b1"]], None),
        (teams(2, 2), [S] * 5, [["a1"], ["b1"], ["a1"], ["a1"], ["b1"]], None),
    ],
)
def test_nobody_plays_more_than_their_share(cup, entrants, rubbers, lineup, cause):
    answer = line_up(cup(entrants, rubbers=rubbers), 1, 1, lineup)
    assert cause in answer.json()["message"] if cause else answer.status_code == 200


@pytest.mark.parametrize(("options", "points"), [({}, 1), ({"sport": "tennis", "best_of": 1}, 0.5)])
def test_a_drawn_rubber_goes_to_neither_team(cup, options, points):
    t = cup(2, "round_robin", rubbers=[D] * 3, **options)
    win(t, 1, [1, 2])
    assert rubber(t, 1, 3, score=[5, 5]).status_code == 200
    assert (t.match(1)["tie"], t.match(1)["score"]) == (True, [1, 1])
    assert [row["points"] for row in t.state()["standings"]] == [points] * 2


def test_a_level_rubber_can_still_be_settled_and_a_series_cannot_be_drawn(cup):
    t = cup(2, rubbers=[S] * 3, sport="football")
    assert rubber(t, 1, 1, score=[1, 1], penalties=[4, 3]).status_code == 200
    assert rubber(t, 1, 2, tie=True).status_code == 200
    assert rubber(t, 1, 3, score=[0, 0], winner=1).status_code == 200
    assert (t.match(1)["winner"], t.match(1)["score"]) == (1, [2, 0])
    series = cup(2, rubbers=[S] * 3, sport="badminton")
    assert "cannot end level" in rubber(series, 1, 1, tie=True).json()["message"]
