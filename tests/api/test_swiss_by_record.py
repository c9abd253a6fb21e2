"""Cards, esports, and what every system of a Swiss shares."""

from collections import Counter
from itertools import groupby
from random import Random

import pytest

from tests.over_http import Cup, upload
from tests.reading_pages import form_in, text_of
from tests.swisses import advance, by_hand, enter, graded, latest_round, pairs, play, rows

SYSTEMS = ["dutch", "by_record", "mcmahon"]


@pytest.mark.parametrize(
    ("sport", "system"),
    [("cards", "by_record"), ("go", "by_record"), ("esports", "by_record"), ("chess", "dutch")],
)
def test_the_game_chooses_the_system(cup, sport, system):
    assert cup(4, "swiss", sport=sport).state()["options"]["system"] == system
    assert cup(4, "swiss", sport=sport, system="dutch").state()["options"]["system"] == "dutch"


@pytest.mark.parametrize(("players", "rounds"), [(8, 3), (9, 4), (32, 5), (226, 8), (227, 9)])
def test_cards_have_the_rounds_of_their_rules(cup, players, rounds):
    assert cup(players, "swiss", sport="cards").created["options"]["rounds"] == rounds


def test_the_worked_table_of_a_card_shop(cup):
    t = cup(list("ABCD"), "swiss", sport="cards")
    for number, games in enumerate(
        [{(1, 2): [2, 0], (3, 4): [2, 1]}, {(1, 3): [1, 1], (4, 2): [2, 0]}], 1
    ):
        for match, score in zip(by_hand(t, number, *games), games.values(), strict=True):
            enter(t, match, score=score)
    a, c = rows(t)[1], rows(t)[3]
    assert [(row["rank"], row["points"]) for row in (c, a)] == [(1, 4), (2, 4)]
    assert list(a["tiebreaks"]) == ["OMW", "GW", "OGW"]
    assert [round(row["tiebreaks"]["OMW"], 3) for row in (c, a)] == [0.583, 0.498]
    assert [row["tiebreaks"]["GW"] for row in (c, a)] == [0.6, 0.75]
    assert a["tiebreaks"]["OGW"] == pytest.approx((0.33 + 0.6) / 2)
    assert "58.33%" in text_of(t.browser("public").get(t.url + "standings/"))


def test_a_card_players_bye_is_a_clean_win_with_no_opponent(cup):
    t = cup(3, "swiss", sport="cards")
    enter(t, by_hand(t, 1, (1, 2), bye=3)[0], score=[2, 1])
    enter(t, by_hand(t, 2, (1, 3), bye=2)[0], score=[1, 0])
    third = rows(t)[3]
    assert (third["points"], third["tiebreaks"]["OMW"]) == (3, 1)
    assert third["tiebreaks"]["GW"] == pytest.approx(2 / 3, abs=1e-6)


def test_a_score_in_cards_is_final_but_cannot_leave_a_knockout_level(cup):
    t = cup(4, "swiss", sport="cards")
    first, second = advance(t)
    enter(t, first, score=[1, 1])
    enter(t, second, score=[1, 0])
    assert [(m["status"], m["tie"]) for m in latest_round(t)] == [("done", True), ("done", False)]
    assert t.put(1, score=[3, 0]).status_code == 422
    assert cup(2, sport="cards").put(1, score=[1, 1]).status_code == 422


def test_a_card_league_counts_a_level_series(cup):
    t = cup(2, "round_robin", sport="cards")
    t.put(1, score=[1, 1])
    assert [row["points"] for row in t.state()["standings"]] == [1, 1]


def test_a_seeded_list_is_paired_high_against_low_and_cards_by_lot(cup):
    folded = [[seed, 33 - seed] for seed in range(1, 17)]
    assert pairs(advance(cup(32, "swiss", sport="esports"))) == folded
    first, second = (pairs(advance(cup(32, "swiss", sport="cards"))) for _ in range(2))
    assert folded != first != second


def test_the_lowest_of_a_score_floats_to_the_highest_of_the_next(cup):
    t = cup(6, "swiss", system="by_record")
    play(t, 1, (1, 6, 1), (2, 5, 2), (3, 4, 3))
    assert pairs(advance(t)) == [[1, 2], [3, 5], [4, 6]]


def test_club_mates_meet_only_to_keep_scores_equal(cup):
    players = [{"name": f"P{n}", "club": club} for n, club in enumerate("ABBA")]
    t = cup(players, "swiss", system="by_record", no_club_pairs=True)
    assert pairs(advance(t)) == [[1, 3], [2, 4]]
    t.win(1, latest_round(t)[0]["sides"].index(1))
    t.win(2, latest_round(t)[1]["sides"].index(4))
    assert pairs(advance(t)) == [[1, 4], [2, 3]]


def test_an_adjustment_counts_in_the_pairing(cup):
    t = cup(4, "swiss", system="by_record")
    for entrant in (1, 2):
        t.call("post", "/adjustments", {"entrant": entrant, "points": 1, "reason": "Earned"})
    assert pairs(advance(t)) == [[1, 2], [3, 4]]


@pytest.mark.parametrize("system", ["by_record", "dutch"])
def test_sixteen_who_stop_at_three_wins_or_losses(cup, system):
    t, played = cup(16, "swiss", sport="esports", system=system, stop_at=[3, 3]), []
    for _ in range(5):
        played.append(len(advance(t)))
        t.play_all()
    assert played == [8, 8, 8, 6, 3]
    records = [(row["points"], row["tiebreaks"]["lost"]) for row in t.state()["standings"]]
    counts = [((3, 0), 2), ((3, 1), 3), ((3, 2), 3), ((2, 3), 3), ((1, 3), 3), ((0, 3), 2)]
    assert records == [record for record, count in counts for _ in range(count)]
    assert all(place["rank"] for place in t.state()["places"])
    assert t.call("post", "/advance").status_code == 409


def test_it_ends_early_when_everyone_has_stopped(cup):
    t = cup(4, "swiss", sport="esports", stop_at=[1, 1], rounds=3)
    advance(t)
    t.play_all()
    assert [place["rank"] for place in t.state()["places"]] == [1, 1, 3, 3]


@pytest.mark.parametrize("system", SYSTEMS)
def test_drops_and_late_entries_and_then_a_top_cut(cup, system):
    t = cup(graded(*["5k"] * 9), "swiss_top_cut", system=system, rounds=3, top=4)
    random = Random(1)
    for number in (1, 2, 3):
        matches = advance(t)
        seated = {side for match in matches for side in match["sides"]}
        assert number == 1 or not seated & {2, 3}
        for match in matches:
            enter(t, match, winner=random.choice(match["sides"]))
        if number == 1:
            t.call("patch", "/entrants/2", {"withdrawn": True})
            t.call("patch", "/entrants/3", {"withdrawn": True})
            assert t.call("post", "/entrants", {"name": "Late", "labels": ["5k"]}).status_code < 300
    met = Counter(
        frozenset(match["sides"]) for match in t.state()["matches"] if match["stage"] == 1
    )
    assert set(met.values()) == {1}
    assert sum(10 in pair for pair in met) == 2
    for _, level in groupby(rows(t).values(), key=lambda row: row["rank"]):
        t.call("post", "/rulings", {"order": [row["entrant"] for row in level]})
    confirmed = t.call("post", "/advance")
    assert confirmed.status_code == 200, confirmed.content
    assert sum(m["status"] == "ready" for m in t.state()["matches"] if m["stage"] == 2) == 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_no_legal_round_it_says_why_and_changes_nothing(cup, system):
    t = cup(graded(*["5k"] * 4), "swiss", system=system, rounds=4)
    play(t, 1, (1, 2, 1), (3, 4, 3))
    play(t, 2, (3, 1, 1), (4, 2, 2))
    t.call("patch", "/entrants/4", {"withdrawn": True})
    t.call("put", "/attendance", {"byes": {"3": "zero"}})
    before, refused = t.state(), t.call("post", "/advance")
    assert (refused.status_code, t.state()) == (409, before)
    assert "No new opponent is left for: P1, P2." in refused.json()["message"]
    assert "setting the rounds to 2" in refused.json()["message"]


def test_nobody_is_given_a_second_bye(cup):
    t = cup(5, "swiss", system="by_record", rounds=4)
    for number, bye in enumerate((1, 2, 3), 1):
        play(t, number, (4, 5, 4), bye=bye)
    for gone in (4, 5):
        t.call("patch", f"/entrants/{gone}", {"withdrawn": True})
    assert "a second bye" in t.call("post", "/advance").json()["message"]


def test_a_round_is_published_as_given(cup):
    t = cup(7, "swiss")
    t.call("put", "/attendance", {"byes": {"1": "half", "6": "half"}})
    assert [m["sides"] for m in by_hand(t, 1, (7, 6), (2, 3), bye=5)] == [[7, 6], [2, 3]]
    byes = {bye["entrant"]: bye["kind"] for bye in t.state()["byes"]}
    assert byes == {1: "half", 4: "zero", 5: "pairing"}
    revision = t.state()["revision"]
    by_hand(t, 1, (7, 6), (2, 3), bye=5)
    assert t.state()["revision"] == revision
    t.undo()
    assert t.state()["matches"] == []


@pytest.mark.parametrize(
    ("number", "body", "status", "cause"),
    [
        (2, {"boards": [[1, 2]]}, 409, "next round is round 1"),
        (1, {"boards": [[1, 2], [2, 3]]}, 422, "P2 is named twice"),
        (1, {"boards": [[1, 2]], "bye": 1}, 422, "P1 is named twice"),
        (1, {"boards": [[1, 9]]}, 422, "no entrant 9"),
        (1, {"boards": [[1, 5]]}, 409, "P5 is not playing"),
        (1, {"boards": [], "bye": 1}, 422, "at least 2"),
    ],
)
def test_a_round_that_cannot_be_is_refused(cup, number, body, status, cause):
    t = cup(5, "swiss")
    t.call("patch", "/entrants/5", {"withdrawn": True})
    refused = t.call("put", f"/rounds/{number}", body)
    assert (refused.status_code, t.state()["matches"]) == (status, [])
    assert cause in refused.json()["message"]


def test_the_clock_runs_pauses_and_starts_afresh_with_each_round(cup, clock):
    t = cup(4, "swiss", sport="cards", round_minutes=50)

    def hall():
        return t.browser("public").get(t.url + "hall/").content.decode()

    def move(action):
        return t.call("post", "/clock", {"action": action}).status_code

    assert move("start") == 409
    advance(t)
    assert ">50:00<" in hall()
    assert "data-ends-at" not in hall()
    clock(600)
    move("start")
    clock(612.5)
    move("start")
    assert 'data-ends-at="2026-05-02T10:50:00+00:00"' in hall()
    copy = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert "10:50:00" in copy.browser("public").get(copy.url).content.decode()
    move("pause")
    assert ">37:30<" in hall()
    t.play_all()
    assert 'role="timer"' not in hall()
    advance(t)
    assert ">50:00<" in hall()


@pytest.mark.parametrize(
    ("sport", "foreign"),
    [("cards", ["White", "Buchholz", "stones", "Board"]), ("go", ["Buchholz", "FIDE", "OMW"])],
)
def test_no_other_games_words_are_shown(cup, sport, foreign):
    t = cup(5, "swiss", sport=sport)
    advance(t)
    t.play_all()
    for path in ("", "standings/", "entrants/1/", "round/", "hall/", "matches/swiss-1-1/"):
        text = text_of(t.browser().get(t.url + path))
        assert [word for word in foreign if word in text] == [], path


def test_whoever_concedes_gives_the_games_that_the_winner_needs(cup):
    t = cup(2, "swiss", sport="cards")
    enter(t, by_hand(t, 1, (1, 2))[0], score=[1, 0], retired=1)
    assert [round(rows(t)[id]["tiebreaks"]["GW"], 2) for id in (1, 2)] == [0.33, 0.67]


def test_an_adjustment_outdates_a_draft(cup):
    t = cup(4, "swiss", sport="cards")
    organiser = t.browser()
    organiser.post(t.url + "round/pair", {"next_round": 1})
    t.call("post", "/adjustments", {"entrant": 1, "points": -3, "reason": "Late"})
    assert "The scores have changed" in text_of(organiser.get(t.url + "round/"))


def test_a_correction_that_stops_someone_keeps_them_out_of_a_draft(cup):
    t = cup(4, "swiss", system="by_record", stop_at=[1, 3])
    first, second = by_hand(t, 1, (1, 2), (3, 4))
    for match in (first, second):
        enter(t, match, tie=True)
    organiser = t.browser()
    organiser.post(t.url + "round/pair", {"next_round": 2})
    enter(t, first, winner=1, confirm=True)
    form = form_in(organiser.get(t.url + "round/"), "draft")
    assert "play no more: P1" in text_of(organiser.post(t.url + "round/publish", form))
    assert 1 not in {side for match in advance(t) for side in match["sides"]}


def test_the_top_cut_takes_all_who_reach_the_wins(cup):
    t = cup(16, "swiss_top_cut", sport="esports", stop_at=[3, 3])
    assert sum(match["stage"] == 2 for match in t.state()["matches"]) == 8 - 1
