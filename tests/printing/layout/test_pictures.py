from dataclasses import replace

import pytest

from tests.engine.test_brackets_by_hand import random_bracket
from tests.playing import begin, confirmed, half_played, play_out
from tests.reading_paper import (
    HEADING,
    KINDS,
    assert_tidy,
    field,
    named,
    overlapping,
    picture,
    words,
)
from tests.sweeps import sweep
from tournaments.engine.formats import FORMATS
from tournaments.engine.settings.look import THEMES, Look
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.colours import contrast
from tournaments.printing.layout.masthead import Masthead
from tournaments.printing.layout.picture_shape import PictureShape
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Artwork, Lines, Tone
from tournaments.printing.layout.typeface import MM_PER_POINT
from tournaments.printing.pdf import marks
from tournaments.printing.pdf.lettering import colour_of

SLIDE, POST = PictureShape.SLIDE, PictureShape.POST
SPONSORS = tuple(Artwork(f"sponsor {n}", shape) for n, shape in enumerate([1, 3, 12, 0.5, 2, 4]))
FULL = replace(HEADING, sponsors=SPONSORS)


def said(state, *more, **choices):
    return words([picture(state, *more, **choices).sheet])


def assert_whole(sheet, names):
    assert_tidy(sheet)
    assert overlapping([(image.artwork.name, image.box) for image in sheet.images]) == []
    everything = "".join(words([sheet])).replace(" ", "")
    assert [name for name in names if name.replace(" ", "") not in everything] == []


def names_of(state):
    return [entrant.name for entrant in state.entrants.values()]


def has_cards(sheet):
    return not sheet.badges  # lines have their matches' numbers in pills


@pytest.mark.parametrize("shape", PictureShape)
@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize("count", sweep([2, 3, 4, 5, 8, 13, 16, 37, 64, 128], quick=[2, 5, 16]))
def test_every_name_is_whole_and_clear_of_the_others(count, long, shape):
    state = half_played(begin(field(count, long), third_place=True))
    badges = {key: Artwork("KR", 1.4) for key in state.entrants if key % 3}
    assert_whole(picture(state, FULL, badges, shape=shape).sheet, names_of(state))


@pytest.mark.parametrize("shape", sweep(list(PictureShape), quick=[SLIDE]))
@pytest.mark.parametrize("format", sorted(FORMATS.keys() - {"two_sides", "stages"}))
def test_every_format_has_a_picture_before_and_during_play(format, shape):
    fresh = begin(named(4 if format in ("page", "stepladder") else 12, "latin"), format)
    for state in (fresh, half_played(fresh)):
        assert_whole(picture(state, FULL, shape=shape).sheet, names_of(state))


@pytest.mark.parametrize("seed", sweep(range(60), quick=range(2)))
@pytest.mark.parametrize("shape", PictureShape)
def test_a_tree_made_by_hand_has_a_picture(shape, seed):
    _, state = random_bracket(seed, "knockout", {"third_place": True})
    for each in (state, play_out(state)):
        assert_whole(picture(each, shape=shape).sheet, names_of(state))


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("format", sweep(["knockout", "double_elimination"], quick=["knockout"]))
def test_in_any_style_it_is_one_bracket_with_no_list(format, style):
    state = play_out(begin(named(37, "latin"), format))
    sheet = picture(state, style=style).sheet
    assert_whole(sheet, names_of(state))
    assert "v" not in words([sheet])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("count", [4, 16, 37])
def test_the_chat_picture_can_be_read_on_a_phone(count, kind):
    state = begin(named(count, kind))
    sheet = picture(state).sheet
    (name,) = (t for t in sheet.texts if " ".join(t.fit.lines) == state.entrants[1].name)
    pixels_on_a_phone = name.fit.size * MM_PER_POINT / sheet.width * 390
    assert pixels_on_a_phone >= 8


def test_the_look_chooses_cards_or_lines_unless_a_style_is_given():
    state, lines = begin(8), Masthead("Cup", look=Look(bracket="lines"))
    assert has_cards(picture(state).sheet)
    assert not has_cards(picture(state, lines).sheet)
    assert has_cards(picture(state, lines, style=Style.CARDS).sheet)
    assert not has_cards(picture(state, style=Style.PYRAMID).sheet)


def test_cards_that_were_chosen_stay_however_small():
    state = play_out(begin(named(37, "latin")))
    assert not has_cards(picture(state).sheet)
    assert has_cards(picture(state, Masthead("Cup", look=Look(bracket="cards"))).sheet)


@pytest.mark.parametrize(("shape", "count"), [(SLIDE, 16), (SLIDE, 64), (POST, 64)])
def test_the_halves_face_each_other_where_that_fills_the_shape(shape, count):
    sheet = picture(begin(count), shape=shape).sheet
    first, second = (next(t.box for t in sheet.texts if t.fit.lines == (n,)) for n in ("P1", "P2"))
    assert first.right < 0.2 * sheet.width < 0.8 * sheet.width < second.x


def test_it_has_the_heading_and_the_champion_and_no_foot():
    masthead = replace(FULL, title="Spring Open", footnote="Draw code ABC")
    sheet = picture(play_out(begin(4), pick=max), masthead, shape=POST).sheet
    texts = words([sheet])
    assert {"Spring Open", masthead.facts} <= set(texts)
    assert texts[texts.index("CHAMPION") + 1] == "P4"
    assert [text for text in texts if "ABC" in text or "Page" in text] == []
    assert sheet.codes == []
    assert {image.artwork for image in sheet.images} == {masthead.logo, *SPONSORS}


def test_only_the_champions_way_is_lit_in_a_finished_bracket():
    sheet = picture(play_out(begin(8)), Masthead("Cup")).sheet
    lit = [t.fit.lines[0] for t in sheet.texts if t.tone is Tone.WON and t.box.y > sheet.body.y]
    assert lit == ["P1"] * 3


def test_a_league_shows_its_fixtures_and_then_its_table():
    state = begin(4, "round_robin")
    assert said(state).count("v") == 6
    texts = said(play_out(state))
    assert "v" not in texts
    at = texts.index("P2")
    assert texts[at + 1 : at + 3] == ["3", "2"]  # played and won


def test_groups_give_way_to_their_knockout():
    state = play_out(begin(8, "groups_knockout"))
    assert "Group A" in said(state)
    assert {"Group A", "Final"} & set(said(confirmed(state))) == {"Final"}


def test_a_fixed_shape_says_what_it_leaves_out():
    assert any("64 of 100 shown" in text for text in said(begin(100, "swiss"), shape=POST))
    texts = said(play_out(begin(300)), shape=SLIDE)
    assert any("The last rounds" in text for text in texts)
    assert ("P32" in texts, "P33" in texts) == (True, False)


def colour_under(sheet, box):
    """Of the topmost fill there that is not sheer."""
    x, y, found = box.x + box.width / 2, box.y + box.height / 2, sheet.palette.ground
    for shape in marks.shapes(sheet):
        is_lines = isinstance(shape, Lines)
        if shape.fill and not (is_lines and shape.opacity < 1):
            areas = map(Box.around, shape.polylines) if is_lines else [shape.box]
            if any(area.meets(Box(x, y, 0.01, 0.01)) for area in areas):
                found = shape.fill
    return found


@pytest.mark.parametrize("colour", sweep(["", "#ffff00", "#000000", "#ffffff"], quick=["#ffff00"]))
@pytest.mark.parametrize("theme", THEMES)
def test_every_text_has_the_contrast_that_wcag_asks(theme, colour):
    masthead = replace(HEADING, look=Look(theme, colour))
    for format in ("knockout", "double_elimination", "round_robin", "rotating_doubles"):
        fresh = begin(named(6), format)
        for state in (fresh, fresh if format == "rotating_doubles" else play_out(fresh)):
            sheet = picture(state, masthead).sheet
            for text in sheet.texts:
                ratio = contrast(colour_of(text, sheet.palette), colour_under(sheet, text.box))
                assert ratio >= 4.5, text
