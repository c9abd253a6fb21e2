import re

import pytest

from tests.over_http import Cup, upload
from tests.reading_pages import form_in
from tests.reading_paper import assert_tidy, sheets
from tournaments.services.play import pairing, swiss
from tournaments.services.storage import finding, store


@pytest.fixture
def chess(cup):
    return lambda players, **options: cup(players, "swiss", first_colour="white", **options)


def advance(t):
    response = t.call("post", "/advance")
    assert response.status_code == 200, response.content
    return boards(t)


def boards(t):
    matches = t.state()["matches"]
    return [m["sides"] for m in matches if m["round"] == matches[-1]["round"]]


def test_round_one_is_top_half_against_bottom_half(chess):
    t = chess(40)
    assert (t.state()["matches"], t.state()["options"]["rounds"]) == ([], 7)
    assert advance(t)[:2] == [[1, 21], [22, 2]]


def test_players_are_ranked_by_rating(chess):
    t = chess([{"name": "None"}, {"name": "Low", "rating": 1200}, {"name": "High", "rating": 2000}])
    t.call("post", "/entrants", {"name": "Mid", "rating": 1500})
    assert [e["name"] for e in t.state()["entrants"]] == ["High", "Mid", "Low", "None"]


def test_baku_acceleration_pairs_by_quarters(chess):
    assert sorted(map(sorted, advance(chess(8, baku=True)))) == [[1, 3], [2, 4], [5, 7], [6, 8]]


def test_pairs_that_must_not_meet(chess):
    t = chess([{"name": "P", "club": club} for club in "ABAC"], no_club_pairs=True)
    t.browser().post(t.url + "round/apart", {"player": [1, 4]})
    assert sorted(map(sorted, advance(t))) == [[1, 2], [3, 4]]


def test_pairing_with_results_missing_lists_the_boards(chess):
    t = chess(6)
    advance(t)
    t.win(2)
    refused = t.call("post", "/advance")
    assert (refused.status_code, refused.json()["message"][-7:]) == (409, ": 1, 3.")


def test_an_unpairable_round_is_paired_by_hand_with_warnings(chess):
    t = chess(4, rounds=4, points=[3, 1, 0])
    for _ in range(3):
        advance(t)
        t.play_all()
    revision, refused = t.state()["revision"], t.call("post", "/advance")
    assert (refused.status_code, "by hand" in refused.json()["message"]) == (409, True)
    assert t.state()["revision"] == revision
    arbiter = t.browser()
    arbiter.post(t.url + "round/pair", {"next_round": 4, "by_hand": "1"})
    arbiter.post(t.url + "round/boards", {"next_round": 4, "first": 4, "second": 3})
    unfinished = form_in(arbiter.get(t.url + "round/"), "draft")
    assert arbiter.post(t.url + "round/publish", unfinished).status_code == 409
    arbiter.post(t.url + "round/boards", {"next_round": 4, "first": 1, "second": 2})
    assert "P1 and P2 have already played" in arbiter.get(t.url + "round/").text
    assert len(t.state()["matches"]) == 6
    assert advance(t) == [[1, 2], [4, 3]]
    assert t.state()["standings"][0]["points"] == 9


def test_a_withdrawal_outlasts_a_restart_from_the_backup(chess):
    t = chess(6)
    advance(t)
    t.play_all()
    t.call("patch", "/entrants/2", {"withdrawn": True})
    for kind in ("json", "trf"):
        again = Cup(upload("imports", t.call("get", f"/export.{kind}").content, f"a.{kind}").json())
        assert all(2 not in sides for sides in advance(again))
    t.call("patch", "/entrants/2", {"withdrawn": False})
    assert any(2 in sides for sides in advance(t))


def test_requested_byes_and_a_late_entrant_against_the_bye(chess):
    t = chess(6)
    t.call("put", "/attendance", {"byes": {"2": "half"}})
    before = advance(t)
    assert [(b["entrant"], b["kind"]) for b in t.state()["byes"]] == [(2, "half"), (6, "pairing")]
    t.call("post", "/entrants", {"name": "Late", "meets_bye": True})
    assert boards(t) == [*before, [6, 7]]
    state = t.call("post", "/entrants", {"name": "Later", "half_points": True}).json()
    assert [row["entrant"] for row in state["standings"] if row["points"] == 0.5] == [2, 8]


def test_correcting_an_old_result_changes_no_pairing_and_unpairing_asks(chess):
    t = chess(4)
    advance(t)
    t.play_all()
    second = advance(t)
    t.win(3)
    assert t.put(1, tie=True).status_code == 200
    assert boards(t) == second
    assert t.browser().post(t.url + "round/unpair", {"round": 2}).status_code == 409
    t.browser().post(t.url + "round/unpair", {"round": 2, "confirmed": t.state()["revision"]})
    assert len(t.state()["matches"]) == 2


def test_an_outdated_pairing_stores_nothing(chess, monkeypatch):
    t, real = chess(4), swiss.next_pairing

    def overtaken(state):
        t.call("patch", "/entrants/1", {"withdrawn": True})
        return real(state)

    monkeypatch.setattr(swiss, "next_pairing", overtaken)
    assert t.call("post", "/advance").status_code == 409
    assert t.state()["matches"] == []


def test_a_pairing_past_its_time_limit_stores_nothing(chess, monkeypatch):
    t = chess(4)
    monkeypatch.setattr(pairing.for_players, "seconds", 0)
    assert t.call("post", "/advance").status_code == 503
    assert t.state()["revision"] == 1


def test_every_sheet_is_tidy(chess):
    t = chess([f"Maximiliane Featherstonehaugh {n}" for n in range(61)])
    advance(t)
    t.play_all()
    state = store.load(finding.find_division(t.id)).state
    for document in ("boards", "names", "cross-table", "standings"):
        for sheet in sheets(state, document=document):
            assert_tidy(sheet)


def test_final_places_that_are_level_can_be_settled(chess):
    t = chess(4, rounds=1)
    advance(t)
    t.win(1)
    assert t.call("post", "/rulings", {"order": [3, 4]}).status_code == 409
    t.play_all()
    assert t.ranks() == {1: 1, 2: 1, 3: 3, 4: 3}
    assert "tie/?level=1,2" in t.browser().get(t.url + "standings/").text
    assert "tie/?level" not in t.browser("scorer").get(t.url + "standings/").text
    top = t.call("post", "/rulings", {"order": [2, 1], "note": "blitz"}).json()["standings"][0]
    assert top["reason"] == "ahead of P1 on the organiser’s decision (blitz)"
    again = Cup(upload("imports", t.call("get", "/export.json").content, "a.json").json())
    assert again.ranks() == {2: 1, 1: 2, 3: 3, 4: 3}
    again.undo()
    assert again.ranks()[1] == 1


def test_the_arbiter_can_score_a_game_half_to_nothing(chess, cup):
    t = chess(4)
    advance(t)
    t.browser().post(t.url + "matches/swiss-1-1/result", {"outcome": "penalised 3"})
    assert t.put(2, penalised=[4, 2]).json()["matches"][0]["penalised"] == [4, 2]
    points = {row["entrant"]: row["points"] for row in t.state()["standings"]}
    assert points == {1: 0.5, 2: 0, 3: 0, 4: 0}
    assert "P1 v P3, ½–0" in t.browser().get(t.url + "history/").text
    assert [3, 1] not in advance(t)
    assert t.put(3, penalised=t.match(3)["sides"], tie=True).status_code == 422
    assert cup(2).put(1, penalised=[1]).status_code == 422


def test_an_import_says_which_tie_breaks_it_left_out(chess):
    text = chess(4).call("get", "/export.trf").text.replace("202 BH/C1", "202 PTS,KS,TPR,BH/C1")
    t = Cup(upload("imports", text.encode(), "a.trf").json())
    assert t.state()["options"]["tiebreaks"] == ["BH-C1", "BH", "SB", "WIN"]
    assert "may differ: KS, TPR</p>" in t.browser().get(t.url + "standings/").text


def test_the_bye_can_score_as_a_tie_and_no_backup_can_make_it_anything_else(chess, cup):
    t = chess(3, bye_counts_as="tie")
    advance(t)
    assert t.state()["standings"][0]["points"] == 0.5
    backup = cup(3, "round_robin", rules="chess").call("get", "/export.json").content
    damaged = backup.replace(b'"bye_counts_as":"win"', b'"bye_counts_as":"two"')
    assert upload("imports", damaged, "a.json").status_code == 422


def test_the_settings_form_holds_every_tie_break_in_force(chess):
    order = ["DE", "BH-C1", "BH", "SB", "WIN", "BWG", "ARO"]
    t = chess(4, tiebreaks=order)
    page = t.browser().get(t.url + "manage/").text
    tiebreaks = page[page.index('name="tiebreaks_swiss"') :]
    assert re.findall(r'value="([A-Z0-9-]+)"[^>]* selected', tiebreaks) == order
