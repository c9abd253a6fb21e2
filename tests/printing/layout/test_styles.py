"""What makes each style itself."""

from itertools import pairwise

import pytest

from tests.playing import begin, play_out, slots
from tests.reading_paper import assert_tidy, field, named, sheets, words
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen


def bracket(state, style, **choices):
    return sheets(state, document="bracket-only", style=style, **choices)


def texts_of(sheet, *wanted):
    return [text for text in sheet.texts if " ".join(text.fit.lines) in wanted]


def names_on(sheet, state):
    return texts_of(sheet, *(entrant.name for entrant in state.entrants.values()))


def badge_of(sheet, number):
    """A seed or a score may have the same digits, but only a match's number is in a badge."""
    (badge,) = (b for b in sheet.badges for t in texts_of(sheet, str(number)) if b.meets(t.box))
    return badge


def joined_by(sheet, pen, start):
    """The pieces of line that can be reached from a box without lifting the pen."""
    pieces = [
        Box.around(ends).inset(-0.01, -0.01, -0.01, -0.01)
        for line in sheet.strokes[pen]
        for ends in pairwise(line)
    ]
    reached = [start]
    for box in reached:
        touching = [piece for piece in pieces if piece.meets(box)]
        pieces = [piece for piece in pieces if piece not in touching]
        reached += touching
    return reached[1:], pieces


@pytest.mark.parametrize(
    ("count", "kind"),
    [*((n, "korean") for n in (2, 3, 6, 16, 37, 64)), *((n, "latin") for n in (2, 3, 6, 16, 32))],
)
def test_two_sided_has_the_final_in_the_middle_and_the_champion_over_it(count, kind):
    state = begin(named(count, kind))
    (sheet,) = bracket(state, Style.TWO_SIDED)
    final, (caption,) = badge_of(sheet, count - 1), texts_of(sheet, "Champion")
    for box in (final, caption.box):
        assert box.x + box.width / 2 == pytest.approx(sheet.width / 2)
    assert caption.box.bottom < final.y
    top_half = slots(state)[: len(slots(state)) // 2]
    on_the_left = [name for name in names_on(sheet, state) if name.box.x < final.x]
    assert len(on_the_left) == len(list(filter(None, top_half)))


@pytest.mark.parametrize("is_boxed", [False, True])
@pytest.mark.parametrize("style", [Style.SIDEWAYS, Style.TWO_SIDED, Style.PYRAMID])
@pytest.mark.parametrize("count", [2, 3, 11, 37])
def test_no_line_floats(count, style, is_boxed):
    (sheet,) = bracket(play_out(begin(named(count))), style, is_boxed=is_boxed)
    final = badge_of(sheet, count - 1)
    _, apart = joined_by(sheet, Pen.LINE, final)
    assert apart == []
    # The champion's thick line runs from the final to all four sides of their box.
    thick, _ = joined_by(sheet, Pen.WON, final)
    (caption,) = texts_of(sheet, "Champion")
    assert any(p.bottom < caption.box.y and p.x < caption.box.x < p.right for p in thick)


def test_two_sided_sheets_face_each_other_when_one_is_not_enough():
    state = begin(named(64, "latin"))
    left, right = bracket(state, Style.TWO_SIDED)
    assert all(name.box.x < left.width / 4 for name in names_on(left, state))
    assert all(name.box.right > 3 * right.width / 4 for name in names_on(right, state))
    assert "Champion" in words([right])


@pytest.mark.parametrize(("count", "runs_down"), [(3, False), (6, False), (24, True), (64, True)])
def test_a_pyramid_has_its_names_along_the_bottom_and_the_champion_on_top(count, runs_down):
    state = begin(named(count))
    (sheet,) = bracket(state, Style.PYRAMID)
    names, (caption,) = names_on(sheet, state), texts_of(sheet, "Champion")
    assert {(round(name.box.y, 2), name.runs_down) for name in names} == {
        (round(names[0].box.y, 2), runs_down)
    }
    assert all(caption.box.bottom < badge.y < names[0].box.y for badge in sheet.badges)


@pytest.mark.parametrize(
    ("style", "is_boxed", "boxes"),
    [
        ("sideways", False, 0),
        ("sideways", True, 11),
        ("two_sided", True, 11),
        ("pyramid", False, 11),
    ],
)
def test_names_in_boxes(style, is_boxed, boxes):
    state = begin(named(11))
    (sheet,) = bracket(state, Style(style), is_boxed=is_boxed)
    closed = [Box.around(line) for line in sheet.strokes[Pen.LINE] if line[0] == line[-1]]
    assert sum(box.meets(name.box) for box in closed for name in names_on(sheet, state)) == boxes


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("count", [2, 6, 37, 64])
def test_even_a_name_of_a_hundred_letters_is_never_cut(count, style):
    entrants = field(count, long=True)
    printed = bracket(play_out(begin(entrants, third_place=True)), style)
    for sheet in printed:
        assert_tidy(sheet)
    run_together = {text.replace(" ", "") for text in words(printed)}
    assert all(entrant.name.replace(" ", "") in run_together for entrant in entrants)
