"""What an organiser gets who changes no setting: tables, seeds, prizes and what the pages say."""

import json

import pytest

from tests.over_http import Cup, upload
from tests.playing import begin, ready, report
from tests.reading_pages import form_in, text_of
from tests.reading_paper import sheets, words
from tournaments.engine.core import match_length
from tournaments.engine.core.record import Result
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.standings.tiebreaks import total
from tournaments.services.storage import finding, store


def enter(t, first, second, *, score=None, sets="", **more):
    """The figures are from the view of `first`."""
    match = next(m for m in t.state()["matches"] if set(m["sides"]) == {first, second})
    step = 1 if match["sides"][0] == first else -1
    if score:
        more["score"] = score[::step]
    if sets:
        more["sets"] = [[int(n) for n in each.split("-")][::step] for each in sets.split()]
    answer = t.call("put", f"/matches/{match['id']}/result", more)
    assert answer.status_code == 200, answer.text
    return answer.json()


def derived(t):
    return store.load(finding.find_division(t.id)).state


def table(t):
    return [(row["entrant"], row["points"]) for row in t.state()["standings"]]


def games_of(t, entrant):
    return total([game.rallies for game in derived(t).stage(Groups).tables[None].games[entrant]])


def reopened(t, export="export.json"):
    return Cup(upload("imports", t.call("get", f"/{export}").content, export).json())


def test_match_tiebreaks_count_as_in_the_2020_atp_finals(cup):
    t = cup(4, "round_robin", sport="tennis")
    for other, sets in enumerate(["6-7 7-6 8-10", "6-7 6-3 10-8", "6-7 6-1 10-4"], 2):
        enter(t, 1, other, sets=sets)
    assert games_of(t, 1) == (39, 32)


def test_a_wide_match_tiebreak_does_not_win_a_group(cup):
    t = cup(3, "round_robin", sport="tennis")
    enter(t, 1, 2, sets="6-4 4-6 10-2")
    enter(t, 2, 3, sets="6-1 4-6 10-8")
    enter(t, 3, 1, sets="6-4 4-6 10-8")
    assert t.ranks() == {2: 1, 1: 2, 3: 3}


@pytest.mark.parametrize(
    ("options", "sets", "more", "games"),
    [
        ({}, "6-4 4-6 7-5", {}, (17, 15)),
        ({}, "6-4 4-6 7-6", {}, (17, 16)),
        ({}, "6-4 4-6 7-3", {}, (11, 10)),
        ({}, "6-4 4-6 1-0", {}, (11, 10)),
        ({}, "6-4 4-6 3-8", {"retired": 2}, (11, 10)),
        ({}, "6-4 6-6", {"retired": 2}, (13, 10)),
        ({"game_points": 4}, "4-2 2-4 7-5", {}, (7, 6)),
        ({"best_of": 1, "game_points": 8}, "9-7", {}, (9, 7)),
        ({"sport": "table_tennis", "best_of": 3}, "11-4 4-11 13-11", {}, (28, 26)),
        ({"sport": "badminton", "unfinished": "award"}, "15-9 20-20", {"retired": 2}, (36, 29)),
    ],
)
def test_the_last_set_counts_as_what_it_was(cup, options, sets, more, games):
    t = cup(2, "round_robin", **{"sport": "tennis", **options})
    enter(t, 1, 2, sets=sets, **more)
    assert games_of(t, 1) == games


def test_a_match_tiebreak_is_one_game_on_a_club_night():
    state = begin(4, "rotating_doubles", sport="tennis", best_of=5)
    match = ready(state)[0]
    state = report(state, match.number, sets=((6, 4), (4, 6), (6, 4), (4, 6), (10, 2)))
    assert (state.standings[0].figures["scored"], state.standings[0].figures["conceded"]) == (
        21,
        20,
    )


def dan_leaves(cup, **options):
    t = cup(["Ana", "Ben", "Cleo", "Dan"], "round_robin", sport="chess", **options)
    enter(t, 4, 1, winner=4)
    t.call("patch", "/entrants/4", {"withdrawn": True})
    enter(t, 1, 3, winner=1)
    enter(t, 1, 2, tie=True)
    enter(t, 2, 3, tie=True)
    return t


def test_an_early_leaver_in_chess_counts_for_nobody(cup):
    t = dan_leaves(cup)
    assert table(t) == table(reopened(t, "export.trf")) == [(1, 1.5), (2, 1), (3, 0.5), (4, 0)]
    assert "under half their games" in t.state()["standings"][-1]["reason"]
    (division,) = t.call("get", "/prizes").json()["divisions"]
    assert [place["name"] for place in division["places"]] == ["Ana", "Ben", "Cleo"]
    t.call("patch", "/entrants/4", {"withdrawn": False})
    assert dict(table(t))[4] == 1


def test_an_organiser_can_award_the_leavers_games_instead(cup):
    t = dan_leaves(cup, unfinished="award")
    assert table(t) == table(reopened(t, "export.trf")) == [(2, 2), (1, 1.5), (3, 1.5), (4, 1)]


def test_a_chess_player_who_has_played_half_keeps_their_results(cup):
    t = cup(5, "round_robin", sport="chess")
    enter(t, 5, 1, winner=5)
    assert "forfeit the rest" not in text_of(t.browser().get(t.url + "entrants/5/edit/"))
    enter(t, 5, 2, winner=5)
    assert "forfeit the rest" in text_of(t.browser().get(t.url + "entrants/5/edit/"))
    t.call("patch", "/entrants/5", {"withdrawn": True})
    assert dict(table(t)) == {5: 2, 3: 1, 4: 1, 1: 0, 2: 0}


def test_results_can_be_voided_after_the_withdrawal(cup):
    t = cup(4, "round_robin")
    enter(t, 4, 1, score=[1, 0])
    t.call("patch", "/entrants/4", {"withdrawn": True})
    forfeited, form = table(t), t.url + "entrants/4/edit/"
    assert dict(forfeited) == {2: 3, 3: 3, 4: 3, 1: 0}
    assert "Void all results" in text_of(t.browser().get(form))
    for body in ({"void": True}, {"withdrawn": True, "void": True}):
        t.call("patch", "/entrants/4", body)
        t.call("patch", "/entrants/4", {"club": ""})
        assert table(t) == [(1, 0), (2, 0), (3, 0), (4, 0)]
        assert "Void all results" not in text_of(t.browser().get(form))
        t.undo()
        assert table(t) == forfeited


@pytest.mark.parametrize(
    ("format", "body", "cause"),
    [
        ("round_robin", {"void": True}, "someone who withdraws"),
        ("swiss", {"withdrawn": True, "void": True}, "a round robin or a group"),
    ],
)
def test_voiding_that_would_do_nothing_is_refused(cup, format, body, cause):
    answer = cup(4, format).call("patch", "/entrants/4", body)
    assert (answer.status_code, cause in answer.text) == (422, True)


def friendly(cup, hill, dale):
    clubs = ["Hill"] * hill + ["Dale"] * dale
    return cup([{"name": f"P{n}", "club": club} for n, club in enumerate(clubs, 1)], "two_sides")


def clubs(t):
    return [(c["club"], c["rank"], c["points"]) for c in t.call("get", "/prizes").json()["clubs"]]


def test_a_voided_player_counts_for_neither_side(cup):
    t = friendly(cup, 3, 3)
    enter(t, 6, 1, winner=6)
    t.call("patch", "/entrants/6", {"withdrawn": True, "void": True})
    t.play_all()
    assert [side["points"] for side in t.state()["sides"]] == [6, 0]
    assert clubs(t) == [("Hill", 1, 6), ("Dale", 2, 0)]
    assert "rank by their average" in text_of(t.browser().get(t.url + "standings/"))


def test_a_drawn_friendly_has_no_winner(cup):
    t = friendly(cup, 2, 2)
    for winner, loser, goals in [(1, 3, 4), (1, 4, 3), (3, 2, 2), (4, 2, 1)]:
        enter(t, winner, loser, score=[goals, 0])
    assert clubs(t) == [("Dale", 1, 2), ("Hill", 1, 2)]
    assert "parted by firsts" not in text_of(t.browser().get(t.url + "prizes/"))


def two_groups(cup, finals):
    """A is 1 4 5 8, on 5, 3, 3 and 2 points. B is 2 3 6 7, on 9, 6, 3 and 0."""
    t = cup(8, "groups_knockout", groups=2, finals=finals)
    in_a = [(1, 4, 2, 2), (1, 5, 1, 1), (1, 8, 1, 0), (4, 5, 0, 0), (4, 8, 0, 0), (5, 8, 0, 0)]
    for first, second, *score in in_a:
        enter(t, first, second, score=score)
    t.play_all()
    return t


@pytest.mark.parametrize("finals", ["stepladder", "page"])
def test_a_playoff_is_seeded_by_results_once_every_group_is_confirmed(cup, finals):
    t = two_groups(cup, finals)
    state = t.call("post", "/advance", {"group": "A"}).json()
    assert {side for match in state["matches"][12:] for side in match["sides"]} == {None}
    assert "Seed 1" in text_of(t.browser().get(t.url))
    assert "opposite halves" not in text_of(t.browser().get(t.url + "qualifiers/?group=B"))
    state = t.call("post", "/advance", {"group": "B"}).json()
    assert state["slots"] == reopened(t).state()["slots"] == [2, 1, 3, 4]
    assert "Best of those placed 1st" in text_of(t.browser().get(t.url + "standings/"))


def test_a_larger_groups_winner_is_compared_without_their_extra_match(cup):
    t = cup(5, "groups_knockout", groups=2, qualifiers=1, finals="stepladder")
    # A is 1 4 5, and B is 2 3.
    for first, second, goals in [(1, 4, 1), (1, 5, 9), (4, 5, 1), (2, 3, 2)]:
        enter(t, first, second, score=[goals, 0])
    assert t.call("post", "/advance").json()["slots"] == [2, 1]


def test_a_correction_that_changes_the_seeds_asks_and_can_be_undone(cup):
    t = cup(4, "groups_knockout", groups=2, qualifiers=2, finals="stepladder")
    enter(t, 1, 4, score=[1, 0])
    enter(t, 2, 3, score=[2, 0])
    assert t.call("post", "/advance").json()["slots"] == [2, 1, 4, 3]
    assert "qualifiers_changed" not in enter(t, 2, 3, score=[3, 0])
    moved = t.put(1, t.scorer_key, score=[5, 0]).json()["qualifiers_changed"]
    assert ({"leaver": 2, "newcomer": 1} in moved, t.state()["slots"]) == (True, [1, 2, 3, 4])
    assert t.undo(t.scorer_key).json()["slots"] == [2, 1, 4, 3]
    t.win(3)
    assert t.put(1, score=[5, 0]).status_code == 409


@pytest.fixture
def with_a_best_third(cup):
    """A is 1 4 5 and B is 2 3 6. 5 is the best third, on goals."""
    t = cup(6, "groups_knockout", groups=2, best_of_next_place=1)
    for first, second, goals in [(1, 4, 1), (1, 5, 1), (4, 5, 1), (2, 3, 2), (2, 6, 2), (3, 6, 2)]:
        enter(t, first, second, score=[goals, 0])
    assert 5 in t.call("post", "/advance").json()["slots"]
    return t


def test_a_correction_that_leaves_qualifiers_level_says_so(with_a_best_third):
    t = with_a_best_third
    assert enter(t, 1, 4, score=[0, 0])["qualifiers_in_doubt"] == [1, 4]
    for page in ("", "history/"):
        assert "In doubt for the next stage: P1, P4." in text_of(t.browser().get(t.url + page))
    t.call("post", "/rulings", {"order": [1, 4]})
    assert "In doubt" not in text_of(t.browser().get(t.url))


def test_the_page_says_at_once_that_qualifiers_are_in_doubt(with_a_best_third):
    t = with_a_best_third
    match = next(m for m in t.state()["matches"] if set(m["sides"]) == {1, 4})
    tap = {"tap": f"{match['id']} tie {match['version']}"}
    browser = t.browser()
    question = browser.post(t.url + "tap", tap)
    answer = browser.post(t.url + "tap", form_in(question, "moves"), headers={"HX-Request": "true"})
    assert "In doubt for the next stage: P1, P4." in text_of(answer)


def test_a_tie_above_the_thirds_does_not_hide_a_new_best_third(with_a_best_third):
    t = with_a_best_third
    enter(t, 1, 4, score=[0, 0])
    enter(t, 2, 6, score=[3, 2])
    assert enter(t, 3, 6, score=[1, 0])["qualifiers_changed"] == [{"leaver": 5, "newcomer": 6}]


def test_a_tie_for_third_leaves_the_best_third_in_doubt_until_it_is_settled(with_a_best_third):
    t = with_a_best_third
    assert enter(t, 4, 5, score=[0, 0])["qualifiers_in_doubt"] == [4, 5]
    enter(t, 2, 3, score=[5, 4])
    enter(t, 2, 6, score=[3, 2])
    assert enter(t, 3, 6, score=[1, 1])["qualifiers_in_doubt"] == [4, 5]
    slots = t.call("post", "/rulings", {"order": [4, 5]}).json()["slots"]
    assert set(slots) == {1, 2, 3, 4, 6, None}


def test_a_removed_result_leaves_its_groups_qualifiers_in_doubt(with_a_best_third):
    t = with_a_best_third
    match = next(m for m in t.state()["matches"] if m["group"] == "B")
    answer = t.call("delete", f"/matches/{match['id']}/result").json()
    assert answer["qualifiers_in_doubt"] == [2, 3, 5]


@pytest.mark.parametrize(
    ("format", "options", "prize"),
    [
        ("knockout", {"consolation": "first_match"}, "Consolation winner"),
        ("groups_knockout", {"lower_bracket": True}, "Lower bracket winner"),
    ],
)
def test_a_side_prize_is_named_wherever_places_are(cup, format, options, prize):
    t = cup(8, format, **options)
    t.play_all()
    t.call("post", "/advance")
    t.play_all()
    assert f"{prize} P5" in text_of(t.browser().get(t.url + "prizes/"))
    assert f"{prize} P5" in text_of(t.browser().get(t.url)).partition("Runner-up")[2][:80]
    assert f"P5 {prize}" in text_of(t.browser().get(t.url + "standings/"))
    assert prize in text_of(t.browser().get(t.url + "entrants/5/"))
    assert f"P5 {prize}" in " ".join(words(sheets(derived(t), document="standings")))
    (division,) = t.call("get", "/prizes").json()["divisions"]
    assert [(each["prize"], each["entrant"]) for each in division["side_prizes"]] == [(prize, 5)]


@pytest.mark.parametrize(
    ("format", "options", "count"),
    [("knockout", {"consolation": "first_match"}, 12), ("double_elimination", {}, 18)],
)
def test_the_maker_and_the_board_count_the_same_matches(cup, format, options, count):
    t = cup(10, format, **options)
    assert f"{count} matches" in str(derived(t).format.summary(derived(t)))
    assert f"0 of {count} played" in text_of(t.browser().get(t.url))


def test_a_match_that_becomes_needed_is_counted(cup):
    t = cup(10, consolation="first_match")
    enter(t, 8, 9, winner=8)
    enter(t, 8, 1, winner=8)
    assert "2 of 13 played" in text_of(t.browser().get(t.url))


def is_questioned(options, game):
    return bool(list(match_length.doubts(options, 1, Result((1, 2), 1, (1, 0), (game,)))))


@pytest.mark.parametrize("chosen", [{"sport": "badminton"}, {"rules": "badminton"}])
def test_new_badminton_plays_to_15_with_setting_to_21(cup, chosen):
    options = derived(cup(3, "round_robin", **chosen)).record.options
    games = [(15, 9), (17, 15), (21, 20), (21, 9), (22, 20)]
    assert [is_questioned(options, game) for game in games] == [False, False, False, True, True]


@pytest.mark.parametrize("stored", [21, None])
def test_stored_badminton_keeps_its_21(cup, stored):
    backup = cup(2, "round_robin", rules="badminton").call("get", "/export.json").json()
    backup["divisions"][0]["record"]["settings"]["options"]["game_points"] = stored
    t = Cup(upload("imports", json.dumps(backup).encode(), "old.json").json())
    t.call("patch", "", {"name": "Renamed"})
    options = derived(t).record.options
    assert [is_questioned(options, game) for game in [(21, 9), (15, 9)]] == [False, True]
    assert match_length.with_game_points(options, before=options) == options


def test_turning_to_badminton_later_plays_to_15():
    wanted = Options(rules="badminton")
    assert match_length.with_game_points(wanted, before=Options()).game_points == 15
