from collections import Counter

import pytest

from tests.playing import begin, play_out
from tests.reading_paper import assert_tidy, field, sheets, words
from tournaments.layout.sheet import Pen


@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize("count", [2, 3, 4, 6, 16, 37, 64])
def test_two_sided(count, long):
    (sheet,) = sheets(
        play_out(begin(field(count, long), third_place=True)),
        document="bracket-only",
        two_sided=True,
        paper="a3",
    )
    assert_tidy(sheet)


def test_two_sided_has_the_final_in_the_middle():
    (sheet,) = sheets(begin(field(16)), document="bracket-only", two_sided=True)
    final = next(
        t.box for t in sheet.texts if t.fit.lines == ("15",) and abs(t.box.x - sheet.width / 2) < 5
    )
    names = [text.box.x for text in sheet.texts if text.fit.lines[0].startswith("Name")]
    assert sum(x < final.x for x in names) == 8


@pytest.mark.parametrize(("paper", "count"), [("a2", 64), ("a1", 128), ("a0", 128)])
def test_large_paper_takes_the_whole_bracket(paper, count):
    (sheet,) = sheets(play_out(begin(field(count))), document="bracket-only", paper=paper)
    assert_tidy(sheet)


@pytest.mark.parametrize("two_sided", [False, True])
@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize(
    ("count", "format"),
    [(5, "knockout"), (37, "knockout"), (64, "knockout"), (24, "double_elimination")],
)
def test_a_posters_tiles_hold_every_name_whole(count, format, long, two_sided):
    state = play_out(begin(field(count, long), format))
    _, *tiles = sheets(state, document="poster", two_sided=two_sided)
    for tile in tiles:
        assert_tidy(tile)
        # The last eight lines are the cutting marks, two at each corner.
        (_, top), (left, _) = tile.strokes[Pen.LINE][-8][0], tile.strokes[Pen.LINE][-7][0]
        (_, bottom), (right, _) = tile.strokes[Pen.LINE][-2][0], tile.strokes[Pen.LINE][-1][0]
        for text in tile.texts[:-2]:
            assert left <= text.box.x <= text.box.right <= right, text
            assert top <= text.box.y <= text.box.bottom <= bottom, text
    if not long:
        printed = Counter(words(tiles))
        assert all(printed[e.name] >= len(state.matches_of(e.id)) for e in state.entrants.values())


def test_slips_are_tidy():
    printed = sheets(begin(field(14, long=True)), document="slips")
    assert len(printed) == 3
    for sheet in printed:
        assert_tidy(sheet)
