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
