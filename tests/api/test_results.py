import pytest


def test_a_winner_goes_forward(cup):
    t = cup(4)
    answer = t.win(1).json()
    assert [(m["number"], m["sides"], m["version"]) for m in answer["matches"]] == [
        (1, [1, 4], answer["revision"]),
        (3, [1, None], answer["revision"]),
    ]


def test_a_retried_result_changes_nothing(cup):
    t = cup(4)
    revision = t.win(1, version=0).json()["revision"]
    assert t.win(1, version=0).json() == {"revision": revision, "matches": []}


def test_the_slower_of_two_scorers_sees_what_was_entered(cup):
    t = cup(4)
    t.put(1, score=[2, 1], version=0)
    late = t.win(1, side=1, version=0)
    assert late.status_code == 409
    assert "P1 won, 2–1" in late.json()["message"]


def test_a_match_that_is_not_ready(cup):
    t = cup(3)
    response = t.put(2, winner=1)
    assert response.status_code == 409
    assert "not ready" in response.json()["message"]
    assert t.state()["revision"] == 1


def test_a_correction_clears_exactly_what_depended_on_it(cup):
    t = cup(8, third_place=True)
    t.play_all()
    before = t.facts()
    dependants = [t.match(number)["id"] for number in (5, 7, 8)]
    asked = t.win(1, side=1)
    assert (asked.status_code, asked.json()["would_clear"]) == (409, dependants)
    assert t.facts() == before
    assert t.win(1, side=1, confirm=True).status_code == 200
    assert [m["id"] for m in t.state()["matches"] if m["winner"] is None] == dependants
    assert t.undo().status_code == 200
    assert t.facts() == before


def test_changing_only_the_score_clears_nothing(cup):
    t = cup(4)
    t.play_all()
    assert [m["number"] for m in t.put(1, score=[3, 0]).json()["matches"]] == [1]


def test_consent_does_not_cover_results_entered_after_the_list_was_shown(cup):
    t = cup(8)
    for number in range(1, 7):
        t.win(number)
    shown = t.win(1, side=1).json()["revision"]
    t.win(7)
    again = t.win(1, side=1, confirm=True, revision=shown)
    assert (again.status_code, len(again.json()["would_clear"])) == (409, 2)


def test_removing_a_result(cup):
    t = cup(4)
    t.play_all()
    assert t.call("delete", "/matches/main-1-1/result").status_code == 409
    assert t.call("delete", "/matches/main-1-1/result?confirm=true").status_code == 200
    assert [m["status"] for m in t.state()["matches"]] == ["ready", "done", "waiting"]


@pytest.mark.parametrize("body", [{"winner": 2}, {"tie": True}, {"score": [True, 0]}, {"x": 1}])
def test_impossible_results(cup, body):
    assert cup(4).put(1, **body).status_code == 422


@pytest.mark.parametrize(("key", "status"), [("", 401), ("wrong", 403), ("é", 403)])
def test_writing_needs_the_key(cup, key, status):
    assert cup(4).win(1, key=key).status_code == status


def test_a_reset_that_is_not_needed_names_nobody(cup):
    t = cup(2, "double_elimination")
    t.play_all()
    reset = t.match(3)
    assert (reset["status"], reset["sides"], reset["winner"]) == ("not_needed", [None, None], None)
    assert t.put(3, winner=1).status_code == 409
    t.win(2, side=1)
    assert (t.match(3)["section"], t.match(3)["status"]) == ("reset", "ready")
