def withdraw(t, entrant, withdrawn=True):
    assert t.call("patch", f"/entrants/{entrant}", {"withdrawn": withdrawn}).status_code == 200


def test_a_late_entrant_takes_the_weakest_holders_bye(cup):
    t = cup(6)
    t.win(1)
    before = {m["id"]: (m["number"], m["winner"]) for m in t.state()["matches"]}
    response = t.call("post", "/entrants", {"name": "Late"})
    assert response.status_code == 201
    *old, new = response.json()["matches"]
    assert (new["number"], new["sides"]) == (6, [2, 7])
    assert {m["id"]: (m["number"], m["winner"]) for m in old} == before


def test_a_holder_who_has_played_keeps_their_bye(cup):
    t = cup(6)
    t.win(2)
    t.win(4)
    assert t.call("post", "/entrants", {"name": "Late"}).json()["matches"][-1]["sides"] == [1, 7]
    refused = t.call("post", "/entrants", {"name": "Later"})
    assert refused.status_code == 409
    assert "redraw" in refused.json()["message"]


def test_with_no_bye_left_the_page_offers_a_redraw(cup):
    t = cup(4)
    t.win(1)
    browser, add, late = t.browser(), t.url + "entrants/add", {"name": "Late"}
    assert "Add and redraw" in browser.post(add, late).text
    assert "This clears 1 result" in browser.post(add, {**late, "redraw": "1"}).text
    browser.post(add, {**late, "redraw": "1", "confirmed": "2"})
    assert t.state()["slots"] == [1, None, 4, 5, 2, None, 3, None]


def test_a_withdrawal_forfeits_matches_as_they_come_up(cup):
    t = cup(3)
    withdraw(t, 1)
    assert t.match(2)["status"] == "waiting"
    t.win(1)
    assert (t.match(2)["winner"], t.match(2)["absent"]) == (2, [1])


def test_a_return_reopens_forfeits_unless_others_played_on(cup):
    t = cup(4)
    withdraw(t, 1)
    withdraw(t, 1, False)
    assert t.match(1)["status"] == "ready"
    withdraw(t, 1)
    t.play_all()
    withdraw(t, 1, False)
    assert [m["winner"] for m in t.state()["matches"]] == [4, 2, 2]


def test_renaming_and_swapping_keep_every_result(cup):
    t = cup([{"name": f"P{n}", "club": "Hill"} for n in range(8)])
    t.win(1)
    renamed = t.call("patch", "/entrants/1", {"name": "Ace"}).json()["entrants"][0]
    assert (renamed["name"], renamed["club"]) == ("Ace", "Hill")
    assert t.browser().post(t.url + "entrants/4/swap", {"other": 8}).status_code == 409
    t.browser().post(t.url + "entrants/4/swap", {"other": 7})
    assert t.state()["slots"] == [1, 8, 7, 5, 2, 4, 3, 6]
    assert t.match(1)["winner"] == 1
