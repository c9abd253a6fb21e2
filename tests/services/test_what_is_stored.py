"""A change to the code moves nothing that people have seen, and a load deletes nothing."""

from dataclasses import replace

import pytest

from tests.events import division
from tests.over_http import Cup, forget_everything, upload
from tests.reading_pages import text_of
from tournaments.engine.draw import placement
from tournaments.engine.scheduling import fitting
from tournaments.engine.stages.groups import orders
from tournaments.engine.stages.knockout import double
from tournaments.engine.standings import rule_sets
from tournaments.models import DrawPiece, Entry, Match

PLAN = {"courts": 3, "match_minutes": 20, "starts_at": "2026-05-02T09:00+09:00"}


def other_placement(monkeypatch):
    place = placement.place
    monkeypatch.setattr(placement, "place", lambda *given: place(*given)[::-1])


def other_drop_order(monkeypatch):
    monkeypatch.setitem(double._DROP_MASKS, 16, (1,))


def other_sides(monkeypatch):
    berger = orders.ORDERS["berger"]

    def swapped(size):
        return [[(away, home) for home, away in round] for round in berger(size)]

    monkeypatch.setitem(orders.ORDERS, "berger", swapped)


def other_courts(monkeypatch):
    schedule = fitting.with_finals_in_front

    def mirrored(*given):
        return [s._replace(court=s.court and 4 - s.court) for s in schedule(*given)]

    monkeypatch.setattr(fitting, "with_finals_in_front", mirrored)


def played(cup, format):
    t = cup(16, format)
    t.call("put", "/schedule", PLAN)
    t.play_all()
    if format == "groups_knockout":
        assert t.call("post", "/advance").status_code == 200
        t.play_all()
    return t


@pytest.mark.parametrize(
    ("format", "change_the_code"),
    [
        ("groups_knockout", other_placement),
        ("groups_knockout", other_sides),
        ("double_elimination", other_drop_order),
        ("knockout", other_courts),
    ],
)
def test_other_code_leaves_a_tournament_and_its_backup_as_they_were(
    cup, monkeypatch, format, change_the_code
):
    t = played(cup, format)
    before, backup = t.facts()["matches"], t.call("get", "/export.json").content
    change_the_code(monkeypatch)
    assert played(cup, format).facts()["matches"] != before
    assert t.call("patch", "/entrants/1", {"name": "Renamed"}).status_code == 200
    assert t.facts()["matches"] == before
    assert Cup(upload("imports", backup, "a.json").json()).facts()["matches"] == before


def test_a_corrected_rule_changes_the_table_and_not_who_was_confirmed(cup, monkeypatch):
    t = played(cup, "groups_knockout")
    before = t.state()
    losers_first = replace(rule_sets.RULE_SETS["head_to_head"], points=(0, 1, 3))
    monkeypatch.setitem(rule_sets.RULE_SETS, "head_to_head", losers_first)
    forget_everything()
    t.call("patch", "/entrants/1", {"name": "Renamed"})
    after = t.state()
    assert (before["standings"][0]["entrant"], after["standings"][0]["entrant"]) == (1, 16)
    assert (after["slots"], after["matches"]) == (before["slots"], before["matches"])


@pytest.fixture
def with_a_misfit(cup):
    """P1 beat P8, but the stored draw now has P1 against P7."""
    t = cup(8)
    t.win(1)
    DrawPiece.objects.update(content={"kind": "bracket", "slots": [1, 7, 4, 5, 2, 8, 3, 6]})
    forget_everything()
    return t


def test_a_result_that_does_not_fit_is_reported_and_outlasts_other_writes(with_a_misfit):
    t, stray_results = with_a_misfit, [{"match": "main-1-1", "sides": [1, 8], "winner": 1}]
    assert (t.state()["misfits"], t.match(1)["status"]) == (stray_results, "ready")
    assert "kept but not counted" in text_of(t.browser().get(t.url))
    assert "P1 v P8 (match 1)" in text_of(t.browser().get(t.url))
    t.win(2)
    t.win(4)
    assert t.undo().status_code == 200
    assert t.state()["misfits"] == stray_results
    assert [side.entry.number for side in Match.objects.get(key="main-1-1").sides.all()] == [1, 8]
    backup = t.call("get", "/export.json").content
    assert upload("imports", backup, "a.json").json()["misfits"] == stray_results


def test_a_new_result_replaces_it_and_undo_brings_it_back(with_a_misfit):
    t, before = with_a_misfit, with_a_misfit.facts()
    t.put(1, winner=7)
    assert (t.state()["misfits"], t.match(1)["winner"]) == ([], 7)
    t.undo()
    assert t.facts() == before


def test_a_change_that_moves_planned_times_says_so(cup):
    t = cup(8)
    t.call("put", "/schedule", PLAN)
    t.call("put", "/schedule", {**PLAN, "match_minutes": 30})
    # Only the three that start at nine keep their times.
    assert "4 matches have a new court or time" in text_of(t.browser().get(t.url + "history/"))


def test_a_match_keeps_its_row_and_every_match_that_someone_played_is_one_query(
    day, django_assert_num_queries
):
    event = day(
        division("Singles", ["Otter", "Fox", "Lynx"]), division("Pairs", ["Otter / Fox", "A / B"])
    )
    singles, ids = event.cup(0), set(Match.objects.values_list("pk", flat=True))
    singles.play_all()
    event.cup(1).put(1, sets=[[9, 11], [3, 11]])
    assert set(Match.objects.values_list("pk", flat=True)) == ids
    played = Match.objects.filter(sides__entry__people__name="Otter").order_by("pk")
    with django_assert_num_queries(1):
        found = list(played.values_list("division__name", "sides__outcome", "sides__sets"))
    assert found == [("Singles", "won", None), ("Pairs", "", [9, 3])]


def test_an_entry_is_one_row_before_and_after_its_draw(day):
    event = day(division("Singles", 4), draw=False)
    ids = set(Entry.objects.values_list("pk", flat=True))
    event.call("post", "/draw")
    event.cup(0).call("patch", "/entrants/1", {"name": "Otter"})
    assert set(Entry.objects.values_list("pk", flat=True)) == ids
    assert [person.name for person in Entry.objects.get(name="Otter").people.all()] == ["Otter"]
