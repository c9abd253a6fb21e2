import pytest

from tests.playing import begin, play_out
from tests.reading_paper import assert_tidy, field, sheets, words
from tournaments.engine.record import Entrant
from tournaments.printing.font import typeface


@pytest.mark.parametrize("paper", ["a4", "a3", "letter"])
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


@pytest.mark.parametrize("count", range(2, 17))
def test_up_to_sixteen_is_one_landscape_sheet(count):
    (sheet,) = sheets(play_out(begin(field(count), third_place=True)))
    assert (sheet.width, sheet.height) == (297, 210)


def test_up_to_thirty_two_the_list_follows():
    titles = [sheet.title for sheet in sheets(begin(32))]
    assert titles == ["Knockout · 32 entrants", "Match list"]


def test_larger_brackets_say_where_each_sections_winner_goes():
    printed = sheets(begin(128))
    assert [sheet.title.split(" · ")[0] for sheet in printed[:5]] == [
        *(f"Section {number} of 4" for number in range(1, 5)),
        "Finals",
    ]
    for sheet, match in zip(printed, (125, 125, 126, 126), strict=False):
        assert f"To match {match}" in words([sheet])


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
