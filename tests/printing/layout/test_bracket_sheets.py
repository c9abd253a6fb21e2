from itertools import pairwise

import pytest

from tests.playing import begin, half_played, play_out
from tests.reading_paper import assert_tidy, field, named, sheets, words
from tests.sweeps import sweep
from tournaments.engine.core.record import Entrant
from tournaments.engine.settings.options import Options
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.job import blank_job
from tournaments.printing.layout.booklet import Style
from tournaments.printing.pdf.font import typeface


@pytest.mark.parametrize("paper", sweep(["a4", "a3", "letter"], quick=["a4"]))
@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize("count", [2, 3, 4, 6, 10, 16, 17, 32, 37, 128])
def test_names_never_overlap_and_the_list_has_them_whole(count, long, paper):
    entrants = field(count, long)
    printed = sheets(play_out(begin(entrants, third_place=True)), paper=paper)
    for sheet in printed:
        assert_tidy(sheet)
    whole = "".join(words(printed)).replace(" ", "")
    assert all(entrant.name.replace(" ", "") in whole for entrant in entrants)
    starts = tuple(entrant.name[:4] for entrant in entrants)
    assert (
        min(t.fit.size for s in printed for t in s.texts if t.fit.lines[0].startswith(starts)) >= 8
    )


@pytest.mark.parametrize("style", [Style.SIDEWAYS, Style.TWO_SIDED, Style.PYRAMID])
@pytest.mark.parametrize(
    ("count", "alone", "with_its_list"),
    [*((count, 1, 1) for count in range(2, 17)), *((n, 1, 2) for n in (17, 32, 37, 50, 63, 64))],
)
def test_the_sheets_that_a_knockout_takes(count, alone, with_its_list, style):
    state = half_played(begin(named(count), third_place=True))
    assert len(sheets(state, document="bracket-only", style=style)) == alone
    assert len(sheets(state, style=style)) == with_its_list


@pytest.mark.parametrize("style", [Style.SIDEWAYS, Style.PYRAMID])
def test_128_take_two_sheets_with_the_final_on_one_of_them(style):
    printed = sheets(begin(named(128), third_place=True), style=style)
    titles = ["Sections 1–2 of 4", "Sections 3–4 of 4 · Finals", "Match list", "Match list"]
    assert [sheet.title for sheet in printed] == titles
    assert "To match 128" in words(printed[:1])
    assert {"Winner of 125", "128", "Champion", "Third place"} <= set(words(printed[1:2]))


def test_a_double_elimination_of_48_takes_five_sheets():
    printed = sheets(begin(named(48), "double_elimination"))
    losers = [f"Losers’ bracket · Part {number} of 2" for number in (1, 2)]
    titles = ["Winners’ bracket", *losers, "Match list", "Match list"]
    assert [sheet.title for sheet in printed] == titles


@pytest.mark.parametrize("count", [3, 11, 37])
def test_all_names_stand_in_one_column_and_byes_take_no_row(count):
    state = begin(named(count))
    (sheet,) = sheets(state, document="bracket-only")
    names = {entrant.name for entrant in state.entrants.values()}
    boxes = [text.box for text in sheet.texts if text.fit.lines[0] in names]
    assert (len(boxes), len({round(box.x, 2) for box in boxes})) == (count, 1)
    tops = sorted(box.y for box in boxes)
    assert len({round(lower - upper, 2) for upper, lower in pairwise(tops)}) == 1
    assert "bye" not in words([sheet])


@pytest.mark.parametrize(
    ("count", "style", "is_landscape"),
    [(37, "sideways", False), (37, "pyramid", True), (24, "two_sided", True)],
)
def test_the_sheet_is_turned_the_way_that_gives_larger_type(count, style, is_landscape):
    (sheet,) = sheets(begin(named(count)), document="bracket-only", style=Style(style))
    assert (sheet.width > sheet.height) == is_landscape


def test_a_winners_name_is_written_again_in_each_round_that_has_room():
    state = play_out(begin(named(16)))
    printed = words(sheets(state, document="bracket-only"))
    # Four matches, and the champion's box.
    assert printed.count(state.entrants[1].name) == 5


def test_the_match_list_has_a_v_between_the_sides():
    listed = words(sheets(begin(["Ann", "Bo"])))
    at = listed.index("v")
    assert listed[at - 2 : at + 2] == ["1", "Ann", "v", "Bo"]


def test_a_blank_bracket_leaves_room_for_a_pen():
    (sheet,) = blank_job("", 64, Options(), Choices("bracket-only")).sheets()
    first_edge = min(badge.x for badge in sheet.badges)
    assert first_edge - sheet.body.x > 25


def test_text_shrinks_then_wraps_and_is_cut_last():
    face, name = typeface(), "Borussia Mönchengladbach"
    assert face.fit(name, 45, 20, 12).lines == (name,)
    assert face.fit(name, 30, 20, 12).lines == ("Borussia", "Mönchengladbach")
    assert face.fit(name, 15, 20, 12).lines == ("Borussia", "Möncheng", "ladbach")
    cut = face.fit(name, 25, 4, 12)
    assert (cut.size, cut.lines[0][:10], cut.lines[0][-3:]) == (8, "Borussia M", "...")


@pytest.mark.parametrize("count", range(17, 65))
def test_every_name_in_a_column_is_one_size_with_its_club(count):
    printed = sheets(begin(field(count)), document="bracket-only")
    for sheet in printed:
        assert len({t.fit.size for t in sheet.texts if t.fit.lines[0].startswith("Name")}) <= 1
    assert sum(text.startswith("5부") for text in words(printed)) == count


def test_a_pair_breaks_between_its_two_and_a_cut_keeps_both():
    face, pair = typeface(), "Ana Li / Maximiliane Voss"
    assert face.wrap(pair, 30, 8).lines == ("Ana Li /", "Maximiliane Voss")
    first, second = face.fit(pair, 15, 7, 8).lines
    assert (first, second[:5], second[-3:]) == ("Ana Li", "Maxim", "...")


def test_a_long_club_is_shortened_and_not_dropped():
    entrants = [
        Entrant(f"P{n}", "서울대학교사범대학부설고등학교 배드민턴 동호회") for n in range(16)
    ]
    assert sum(text.startswith("서울대학교") for text in words(sheets(begin(entrants)))) == 16
