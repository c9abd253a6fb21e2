"""Basketball, volleyball, pickleball, darts and billiards, with no setting but the sport."""

import pytest

from tests.api.test_default_rules import enter, games_of, table
from tournaments.engine.core import match_length
from tournaments.engine.core.record import Result
from tournaments.engine.settings.options import OPTIONS, Options, with_preset
from tournaments.engine.settings.sports import sport_named_in


def order(t):
    return [entrant for entrant, _ in table(t)]


def figures(t, entrant):
    return next(row["tiebreaks"] for row in t.state()["standings"] if row["entrant"] == entrant)


def test_basketball_starts_again_with_those_who_are_still_level(cup):
    """2, 3 and 4 beat each other in turn. Between them 2 has +10, and the others −5 each.

    4 scored more in those games, but FIBA starts again with the two, and 3 beat 4.
    """
    t = cup(4, "round_robin", sport="basketball")
    for other in (2, 3, 4):
        enter(t, 1, other, score=[90, 60])
    enter(t, 2, 3, score=[65, 50])
    enter(t, 3, 4, score=[60, 50])
    enter(t, 4, 2, score=[105, 100])
    assert table(t) == [(1, 6), (2, 4), (3, 4), (4, 4)]


@pytest.mark.parametrize("format", ["round_robin", "swiss", "rotating_doubles"])
def test_basketball_has_no_ties(cup, format):
    t = cup(4, format, sport="basketball")
    if format == "swiss":
        t.call("post", "/advance", {})
    assert t.put(1, score=[70, 70]).status_code == 422
    assert t.put(1, score=[72, 70]).status_code == 200


def test_a_basketball_forfeit_scores_nothing_and_a_default_scores_one(cup):
    t = cup(4, "round_robin", sport="basketball")
    enter(t, 1, 2, absent=[2])
    enter(t, 3, 4, score=[30, 41], retired=4)
    assert dict(table(t)) == {1: 2, 2: 0, 3: 2, 4: 1}
    assert [(figures(t, e)["scored"], figures(t, e)["conceded"]) for e in (1, 3)] == [
        (20, 0),
        (2, 0),
    ]
    enter(t, 3, 4, score=[41, 30], retired=4)
    assert figures(t, 3)["scored"] == 41


def test_volleyball_ranks_by_wins_and_then_by_three_two_one_points(cup):
    """1 and 2 win twice. 1 beat 2, but dropped a point in each of its wins."""
    t = cup(4, "round_robin", sport="volleyball")
    for winner, loser, lost in [(1, 2, 2), (1, 3, 2), (4, 1, 0), (2, 3, 1), (2, 4, 0), (3, 4, 2)]:
        enter(t, winner, loser, score=[3, lost])
    assert order(t) == [2, 1, 4, 3]
    # 4 has as many of those points as 1, and fewer wins.
    assert [figures(t, e)["set_points"] for e in (2, 1, 4, 3)] == [7, 4, 4, 3]


def test_volleyball_then_compares_ratios_and_not_differences(cup):
    """Each wins once by 3–0. In points 1 has 135:129 (1.047), and 2 has 138:132 (1.045)."""
    t = cup(3, "round_robin", sport="volleyball")
    enter(t, 1, 2, sets="25-18 25-18 25-18")
    enter(t, 2, 3, sets="28-19 28-19 28-19")
    enter(t, 3, 1, sets="25-20 25-20 25-20")
    assert [games_of(t, e) for e in (1, 2)] == [(135, 129), (138, 132)]
    assert [row["rank"] for row in t.state()["standings"]] == [1, 2, 3]
    assert order(t) == [1, 2, 3]


def test_a_volleyball_match_that_is_not_finished_is_played_out(cup):
    t = cup(4, "round_robin", sport="volleyball")
    enter(t, 1, 2, absent=[2])
    enter(t, 3, 4, sets="25-20 20-25 25-20 20-25 3-8", retired=4)
    assert (games_of(t, 1), games_of(t, 3)) == ((75, 0), (90 + 15, 90 + 8))


def test_pickleball_goes_by_their_match_and_then_by_all_points(cup):
    t = cup(3, "round_robin", sport="pickleball")
    enter(t, 1, 2, sets="11-9 11-9")
    enter(t, 2, 3, sets="11-0 9-11 11-0")
    enter(t, 3, 1, sets="11-8 11-8")
    # 2 has +16, 1 has −2 and 3 has −14, though 2 has the worst difference of games.
    assert order(t) == [2, 1, 3]


def test_darts_goes_by_legs(cup):
    t = cup(3, "round_robin", sport="darts", best_of=11)
    enter(t, 1, 2, score=[6, 5])
    enter(t, 2, 3, score=[6, 0])
    enter(t, 3, 1, score=[6, 4])
    assert table(t) == [(2, 2), (1, 2), (3, 2)]
    assert "leg difference" in t.state()["standings"][0]["reason"]


def test_a_game_of_billiards_can_be_tied_and_a_race_of_frames_cannot(cup):
    t = cup(3, "round_robin", sport="billiards")
    enter(t, 1, 2, score=[40, 40])
    enter(t, 1, 3, score=[40, 22])
    assert table(t) == [(1, 3), (2, 1), (3, 0)]
    race = cup(2, sport="billiards", best_of=9)
    assert race.put(1, score=[5, 5]).status_code == 422
    assert race.put(1, score=[5, 4]).status_code == 200


@pytest.mark.parametrize(
    ("sport", "sets", "is_questioned"),
    [
        ("volleyball", "25-23 22-25 34-32 18-25 15-13", False),
        ("volleyball", "25-23 22-25 25-0 18-25 21-19", False),
        ("volleyball", "25-23 22-25 25-20 18-25 25-20", True),
        ("volleyball", "25-23 22-25 25-20 18-25 21-20", True),
        ("volleyball", "25-23 25-24 25-20", True),
        ("volleyball", "25-23 25-20 15-10", True),
        ("pickleball", "11-0 10-12 19-17", False),
        ("pickleball", "11-10 11-3", True),
    ],
)
def test_only_scores_that_the_sport_cannot_give_are_questioned(sport, sets, is_questioned):
    options = Options(**with_preset({"sport": sport}, OPTIONS))
    scores = tuple(tuple(map(int, each.split("-"))) for each in sets.split())
    result = Result((1, 2), 1, None, scores)
    assert any(match_length.doubts(options, options.best_of, result)) == is_questioned


@pytest.mark.parametrize(
    ("title", "sport"),
    [
        ("3학년 농구 대회", "basketball"),
        ("Beach Volleyball Cup", "volleyball"),
        ("피클볼 오픈", "pickleball"),
        ("Friday Darts", "darts"),
        ("3쿠션 월례회", "billiards"),
        ("Dartmouth Open", "other"),
    ],
)
def test_a_title_names_its_sport(title, sport):
    assert sport_named_in(title) == sport
