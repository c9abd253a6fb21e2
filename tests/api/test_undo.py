"""Undo through the API."""

import pytest

from tests.events import division
from tournaments.models import Entry, Person


def test_undo_goes_back_step_by_step(cup):
    t = cup(4)
    steps = []
    for number in (1, 2, 3):
        steps.append(t.facts())
        t.win(number)
    for step in reversed(steps):
        assert t.undo().status_code == 200
        assert t.facts() == step
    assert t.undo().status_code == 409


def test_a_named_undo_leaves_other_results_and_can_be_retried(cup):
    t = cup(4)
    mine = t.win(1).json()["revision"]
    t.win(2)
    first, again = t.undo(revision=mine), t.undo(revision=mine)
    assert first.json() == again.json()
    assert [m["winner"] for m in again.json()["matches"]] == [None, 2, None]


def test_a_result_that_was_built_on_stays(cup):
    t = cup(4)
    mine = t.win(1).json()["revision"]
    t.play_all()
    assert t.undo(revision=mine).status_code == 409


def test_a_result_that_another_entered_again_is_theirs(cup):
    t = cup(4)
    mine = t.win(1).json()["revision"]
    t.win(1, side=1)
    t.win(1)
    assert t.undo(revision=mine).status_code == 409


def test_changes_to_the_draw_come_off_in_order(cup):
    t = cup(12, "groups_knockout", groups=4)
    browser, revisions = t.browser(), []
    # The first swap is between groups A and B, and the second between C and D.
    for entrant, other in ((1, 2), (3, 4)):
        browser.post(t.url + f"entrants/{entrant}/swap", {"other": other})
        revisions.append(t.state()["revision"])
    first, second = revisions
    assert [t.undo(revision=each).status_code for each in (first, second, first)] == [409, 200, 200]


@pytest.fixture
def foxes(day):
    """One Fox of Hill and one of Dale, in two divisions."""
    clubs = [("A", "Hill"), ("B", "Dale")]
    return day(*(division(name, [{"name": "Fox", "club": club}, "Heron"]) for name, club in clubs))


@pytest.mark.parametrize("checks_in", [False, True])
def test_two_who_were_declared_one_are_one_again_after_an_undone_rename(foxes, checks_in):
    both = [person["id"] for person in foxes.people("Fox")]
    foxes.call("post", "/namesakes", {"people": both, "same": True})
    before, second = foxes.facts(), foxes.cup(1)
    second.call("patch", "/entrants/1", {"name": "Foxx"})
    if checks_in:
        foxes.call("put", f"/people/{foxes.person('Foxx')}/presence", {"present": True})
    assert second.undo().status_code == 200
    assert foxes.facts() == before


def test_a_check_in_and_a_page_outlast_an_undone_rename(day):
    event = day(division("A", ["Heron", "Fox"]), division("B", ["Otter", "Lynx"]))
    heron = event.person("Heron")
    event.call("put", f"/people/{heron}/presence", {"present": True})
    event.cup(0).call("patch", "/entrants/1", {"name": "Otter"})
    event.call("post", "/undo")
    assert (event.person("Heron"), Person.objects.get(key=heron).is_present) == (heron, True)


def test_an_undone_late_entry_leaves_a_sign_up_of_that_name_private(day, client):
    event = day(division("A", 3), draw=False)
    typed = {"key": event.sign_up_key(), "division": event.division_id(0), "name": "Wren"}
    assert client.post(f"{event.url}sign-up/?key={typed['key']}", typed).status_code == 302
    event.call("post", "/draw")
    assert event.cup(0).call("post", "/entrants", {"name": "Wren"}).status_code == 201
    event.cup(0).undo()
    assert (event.people("Wren"), Entry.objects.get(name="Wren").is_accepted) == ([], False)
