"""Players who report their own results."""

import json
import re

import pytest
from django.test import Client

from tests.over_http import Cup, everything_stored, listed, post_json, upload
from tests.reading_pages import text_of
from tournaments.engine.formats import FORMATS
from tournaments.models import Deleted, PlayerLink
from tournaments.services.backups import trash
from tournaments.services.core.access import grant_for
from tournaments.services.database import replaced_keys

# Match 1 is Ann against Dan, and match 2 Ben against Cho.
ANN, BEN, CHO, DAN = 1, 2, 3, 4
FIRST = "matches/main-1-1/"


@pytest.fixture
def office(cup):
    return lambda mode="confirmed": cup(["Ann", "Ben", "Cho", "Dan"], players_report=mode)


def report(t, entrant, number=1, **body):
    return t.put(number, t.link(entrant)["key"], **body).status_code


def standing(t, number=1):
    match = t.match(number)
    return match["status"], match["winner"], match["score"]


def reporters(t):
    return [each["entrant"] for each in t.match(1)["reports"]]


def desk(t):
    return text_of(t.browser().get(t.url + "desk/"))


def test_it_is_off_until_the_organiser_turns_it_on(cup):
    t = cup(4)
    assert t.state()["options"]["players_report"] == "off"
    assert report(t, 1, winner=1) == 403
    assert t.call("patch", "", {"options": {"players_report": "odd"}}).status_code == 422
    t.call("patch", "", {"options": {"players_report": "trusted"}})
    assert report(t, 1, winner=1) == 200


def test_a_tournament_that_does_not_use_it_never_shows_it(cup):
    t = cup(4)
    browser = t.browser()
    for path in ("", "entrants/", "entrants/1/", FIRST, "manage/"):
        page = browser.get(t.url + path).text
        assert not re.search("/link/|/desk/|Report the|Play by|players_report", page)


@pytest.mark.parametrize("format", sorted(FORMATS.keys() - {"stages", "two_sides"}))
def test_every_format_takes_the_option(cup, format):
    assert (
        cup(4 if format == "page" else 32, format, players_report="trusted").state()["options"][
            "players_report"
        ]
        == "trusted"
    )


@pytest.mark.parametrize("where", ["beside", "inside"])
def test_a_list_of_stages_takes_it(db, where):
    options = {"options": {"players_report": "trusted"}}
    stages = [
        {"format": "round_robin", **(options if where == "inside" else {})},
        {"from": {"ranks": [1, 2]}},
    ]
    body = {"entrants": listed(4), "stages": stages, **(options if where == "beside" else {})}
    t = Cup(post_json("/tournaments", body).json())
    assert report(t, t.match(1)["sides"][0], score=[1, 0]) == 200


def test_a_report_counts_once_the_opponent_sends_the_same(office):
    t = office()
    assert [report(t, ANN, score=[3, 1]) for _ in range(2)] == [202, 202]
    assert standing(t) == ("ready", None, None)
    assert report(t, DAN, winner=ANN, score=[3, 1]) == 200
    assert standing(t) == ("done", ANN, [3, 1])
    assert (t.match(3)["sides"][0], reporters(t)) == (ANN, [])
    history = text_of(t.browser().get(t.url + "history/"))
    assert re.search("Ann beat Dan, 3–1.*The link of Dan · First reported by Ann", history)
    assert re.search("reported as a win for Ann, 3–1.*The link of Ann", history)


@pytest.mark.parametrize("other", [{"score": [3, 2]}, {"score": [1, 3]}, {"winner": ANN}])
def test_two_that_differ_count_for_nothing_and_go_to_the_desk(office, other):
    t = office()
    assert [report(t, ANN, score=[3, 1]), report(t, DAN, **other)] == [202, 202]
    assert standing(t) == ("ready", None, None)
    assert "Match 1, Ann v Dan: the two reports differ." in desk(t)
    assert "1 disputed" in text_of(t.browser("scorer").get(t.url))
    t.put(1, t.scorer_key, score=[3, 0])
    assert "Nothing is disputed or overdue." in desk(t)
    t.undo(t.scorer_key)
    assert reporters(t) == [ANN, DAN]


def test_a_player_can_correct_their_own_report_until_it_counts(office):
    t = office()
    report(t, ANN, score=[3, 1])
    report(t, DAN, score=[3, 2])
    assert report(t, DAN, score=[3, 1]) == 200
    before = everything_stored()
    assert [report(t, each, score=[0, 3]) for each in (ANN, DAN)] == [409, 409]
    assert report(t, ANN, score=[3, 1]) == 200
    assert everything_stored() == before


def test_where_players_are_trusted_the_first_counts_and_the_opponent_can_dispute_it(office):
    t = office("trusted")
    assert report(t, ANN, winner=ANN) == 200
    assert report(t, ANN, winner=DAN) == 409
    assert report(t, DAN, winner=DAN) == 202
    assert standing(t) == ("done", ANN, None)
    assert "the two reports differ" in desk(t)
    t.put(1, winner=ANN)
    assert "Nothing is disputed" in desk(t)
    assert report(t, DAN, winner=DAN) == 409


def test_nobody_disputes_a_scorers_result_or_one_that_they_agreed_to(office):
    t = office("trusted")
    t.put(2, winner=BEN)
    report(t, ANN, winner=ANN)
    report(t, DAN, winner=ANN)
    assert [report(t, CHO, 2, winner=CHO), report(t, DAN, winner=DAN)] == [409, 409]


def test_a_link_reports_only_its_own_matches(office):
    t = office("trusted")
    assert [report(t, ANN, number, winner=BEN) for number in (2, 3)] == [403, 403]
    t.win(1)
    assert report(t, ANN, 3, winner=ANN) == 409  # her opponent is not known yet
    assert report(t, DAN, 3, winner=DAN) == 403


def test_a_partner_cannot_confirm_and_an_opponent_can(cup):
    t = cup(4, "rotating_doubles", players_report="confirmed")
    (one, partner), (opponent, _) = t.match(1)["members"]
    assert [report(t, each, score=[6, 2]) for each in (one, partner, opponent)] == [202, 202, 200]


def test_a_team_reports_rubber_by_rubber(cup):
    t = cup(2, rubbers=["singles"] * 3, players_report="confirmed")
    path, keys = "/matches/main-1-1/rubbers/1/result", [t.link(each)["key"] for each in (1, 2)]
    answers = [t.call("put", path, {"winner": 2}, key) for key in keys]
    assert [each.status_code for each in answers] == [202, 200]
    assert answers[0].json()["matches"][0]["rubbers"][0]["reports"][0]["winner"] == 2
    assert report(t, 1, winner=1) == 409


def test_a_score_that_does_not_end_a_series_is_no_report(cup):
    t = cup(2, best_of=5, players_report="trusted")
    assert report(t, 1, score=[2, 0]) == 422


def test_a_report_belongs_to_those_who_played(office):
    t = office()
    t.win(1)
    t.win(2)
    version = t.match(3)["version"]
    report(t, ANN, 3, score=[2, 0])
    t.put(2, winner=CHO)
    assert t.match(3)["reports"] == []
    assert report(t, ANN, 3, score=[2, 0], version=version) == 409
    assert report(t, CHO, 3, score=[2, 0]) == 202


def test_a_withdrawal_sets_a_report_aside(office):
    t = office()
    report(t, DAN, winner=DAN)
    t.call("patch", f"/entrants/{DAN}", {"withdrawn": True})
    assert "Nothing is disputed" in desk(t)
    t.call("patch", f"/entrants/{DAN}", {"withdrawn": False})
    assert reporters(t) == [DAN]


def test_a_redraw_and_new_settings_keep_the_option(office):
    t = office()
    report(t, ANN, winner=ANN)
    browser = t.browser()
    browser.post(t.url + "manage/save", {"format": "knockout", "title": "Office"})
    assert reporters(t) == [ANN]
    browser.post(t.url + "manage/redraw", {"format": "round_robin", "confirmed": 99})
    assert (t.state()["format"], reporters(t)) == ("round_robin", [])
    assert t.state()["options"]["players_report"] == "confirmed"


def test_only_scorers_and_its_players_see_a_report(office):
    t = office()
    report(t, ANN, score=[17, 13])
    for key, sees in (("", False), (t.link(BEN)["key"], False), (t.link(DAN)["key"], True)):
        assert bool(t.call("get", "", key=key).json()["matches"][0]["reports"]) == sees
    assert "17–13" in t.player(DAN).get(f"{t.url}entrants/{DAN}/").text
    for browser in (Client(), t.player(BEN)):
        for path in ("", "desk/", FIRST, f"entrants/{ANN}/", f"entrants/{DAN}/"):
            assert "17–13" not in browser.get(t.url + path).text


def test_on_the_pages_one_reports_and_the_other_agrees_to_what_was_shown(office):
    t = office()
    ann, dan, url = t.player(ANN), t.player(DAN), t.url + FIRST

    def shown_to_dan():
        return {"agree": re.search(r'name="agree"\s+value="(\w+)"', dan.get(url).text)[1]}

    assert "Report the result" in text_of(ann.get(f"{t.url}entrants/{ANN}/"))
    assert "Report the result" not in text_of(ann.get(f"{t.url}entrants/{DAN}/"))
    ann.post(url + "result", {"score0": 3, "score1": 2})
    stale = shown_to_dan()
    ann.post(url + "result", {"score0": 3, "score1": 0})
    assert dan.post(url + "result", stale).status_code == 409
    dan.post(url + "result", shown_to_dan())
    assert standing(t) == ("done", ANN, [3, 0])
    ann.post(url + "result", {"remove": 1})
    assert standing(t) == ("done", ANN, [3, 0])


def test_a_report_that_waits_can_be_taken_back_by_its_sender_alone(office):
    t = office()
    report(t, ANN, winner=ANN)
    t.player(DAN).post(t.url + FIRST + "result", {"remove": 1})
    assert reporters(t) == [ANN]
    t.player(ANN).post(t.url + FIRST + "result", {"remove": 1})
    assert reporters(t) == []


@pytest.mark.parametrize(
    ("mode", "status", "left"), [("confirmed", 302, []), ("trusted", 409, [ANN])]
)
def test_discarding_a_report_that_got_no_answer(office, mode, status, left):
    t = office(mode)
    ann, token = t.player(ANN), "a" * 32
    ann.post(
        t.url + FIRST + "result", {"outcome": f"winner {ANN}"}, headers={"Idempotency-Key": token}
    )
    assert ann.post(t.url + "discard", {"replaces": token}).status_code == status
    assert reporters(t) == left


def test_a_replaced_link_is_dead_and_says_so(office):
    t = office()
    old, phone, others = t.link(ANN), t.player(ANN), t.link(DAN)
    new = t.call("post", f"/entrants/{ANN}/link").json()
    assert (t.link(ANN), t.link(DAN)) == (new, others)
    assert t.put(1, old["key"], winner=ANN).status_code == 403
    assert Client().get(old["url"]).status_code == 403
    assert "was replaced" in text_of(phone.post(t.url + FIRST + "result", {"outcome": "winner 1"}))
    # As after restoring an earlier copy of the database.
    PlayerLink.objects.filter(key=new["key"]).update(key=old["key"], digest=grant_for(old["key"]))
    replaced_keys.replace_again()
    assert t.link(ANN) == new


def test_a_link_never_passes_to_the_next_late_entrant(cup):
    t = cup(3, players_report="trusted")
    t.call("post", "/entrants", {"name": "Elk"})
    elks = t.link(4)["key"]
    t.undo()
    t.call("post", "/entrants", {"name": "Fox"})
    assert t.link(4)["key"] != elks
    assert Client().get(f"{t.url}open?key={elks}").status_code == 403


def test_links_and_reports_come_back_with_a_deleted_tournament(office):
    t = office()
    report(t, ANN, winner=ANN)
    links = t.link(ANN), t.link(DAN)
    t.browser().post(t.url + "manage/delete/", {"sure": "1"})
    trash.bring_back(Deleted.objects.get())
    assert (t.link(ANN), t.link(DAN)) == links
    assert report(t, DAN, winner=ANN) == 200


def test_a_backup_holds_the_reports_and_no_key(office):
    t = office()
    report(t, ANN, winner=ANN)
    backup = t.call("get", "/export.json").content
    assert t.link(ANN)["key"].encode() not in backup
    copy = Cup(upload("imports", backup, "b.json").json())
    assert reporters(copy) == [ANN]
    assert copy.put(1, t.link(DAN)["key"], winner=ANN).status_code == 403
    damaged = json.loads(backup)
    damaged["divisions"][0]["record"]["reports"]["main-1-1"][0]["by"] = BEN
    assert upload("imports", json.dumps(damaged), "b.json").status_code == 422


def test_cards_need_an_address_that_phones_reach_and_leave_out_the_withdrawn(office, settings):
    t = office()
    t.call("patch", f"/entrants/{DAN}", {"withdrawn": True})
    page = text_of(t.browser().get(t.url + "players/cards.html"))
    assert [name in page for name in ("Ann", "Ben", "Cho", "Dan")] == [True, True, True, False]
    browser = Client(headers={"host": "localhost"})
    browser.get(f"{t.url}open?key={t.key}")
    assert "Phones cannot reach" in text_of(browser.get(t.url + "players/cards.html"))


def test_a_swiss_round_that_the_players_have_reported_can_be_followed_by_the_next(cup):
    t = cup(4, "swiss", system="by_record", players_report="confirmed")
    for match in t.call("post", "/advance").json()["matches"]:
        assert t.call("post", "/advance").status_code == 409
        assert [report(t, each, match["number"], tie=True) for each in match["sides"]] == [202, 200]
    assert len(t.call("post", "/advance").json()["matches"]) == 4


def test_the_last_report_of_a_mexicanos_round_pairs_the_next(cup):
    t = cup(4, "rotating_doubles", pairing="by_standings", players_report="trusted")
    assert report(t, 1, score=[14, 10]) == 200
    assert t.match(2)["status"] == "ready"
    assert t.undo(t.scorer_key).status_code == 200
    assert (t.match(2)["status"], reporters(t)) == ("waiting", [])


def test_a_report_stays_with_its_match_when_the_bracket_is_arranged(cup):
    t = cup(8, players_report="confirmed")
    report(t, 1, winner=1)
    report(t, 4, 2, winner=4)
    t.call("put", "/slots", {"slots": [2, 7, 3, 5, 1, 8, 4, 6]})
    reported = [match["sides"] for match in t.state()["matches"] if match["reports"]]
    assert reported == [[1, 8]]
