"""Cards on a sheet, and trees made by hand in every style."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.engine.test_brackets_by_hand import KINDS as FORMATS
from tests.engine.test_brackets_by_hand import arranged, random_tree, written
from tests.playing import begin, half_played, play_out
from tests.reading_paper import HEADING, KINDS, assert_tidy, named, overlapping, sheets, words
from tests.sweeps import sweep
from tournaments.engine import limits
from tournaments.engine.formats import state_of
from tournaments.engine.settings.look import Look
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Lines
from tournaments.printing.layout.themes import THEMES


def as_cards(state, theme="programme"):
    masthead = replace(HEADING, look=Look(theme))
    return sheets(state, masthead, document="bracket-only", style=Style.CARDS)


def boxes_on(sheet):
    """The cards, numbers and winners' boxes, which are the shapes that have an edge all round."""
    edged = [shape for shape in sheet.shapes if isinstance(shape, Lines) and shape.edge]
    boxes = [Box.around(x) for shape in edged for x in shape.polylines if x[0] == x[-1]]
    return [box for box in boxes if box.meets(sheet.body)]


def assert_cards_are_clear(sheet):
    """No two meet, and no line runs through one or through any words."""
    boxes = boxes_on(sheet)
    assert overlapping([("box", box) for box in boxes]) == []
    solid = [box.inset_all(0.1) for box in (*boxes, *(text.box for text in sheet.texts))]
    for shape in sheet.shapes:
        is_a_line = isinstance(shape, Lines) and not shape.fill
        for line in shape.polylines if is_a_line else ():
            for piece in map(Box.around, pairwise(line) if line[0] != line[-1] else ()):
                assert not [box for box in solid if box.meets(piece)]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("kind", sweep(list(KINDS), quick=["korean"]))
@pytest.mark.parametrize("count", sweep([2, 5, 16, 37, 64], quick=[16]))
def test_cards_in_every_theme(count, kind, theme):
    for sheet in as_cards(half_played(begin(named(count, kind), third_place=True)), theme):
        assert_tidy(sheet)
        assert_cards_are_clear(sheet)


def test_a_card_has_both_opponents_with_their_seeds_and_scores():
    state = half_played(begin(["Ann", "Bo", "Cy", "Di", "Ed"]))
    (sheet,) = as_cards(state)
    contents = [
        {text.fit.lines[0] for text in sheet.texts if box.meets(text.box)}
        for box in boxes_on(sheet)
    ]
    assert {"4", "Di", "21", "5", "Ed", "17"} in contents
    # Ann has a bye, and is only where she first plays.
    assert [card for card in contents if "Ann" in card] == [{"1", "Ann", "4", "Di"}]


def test_cards_face_each_other_where_that_gives_larger_names():
    state = begin([f"Team {n}" for n in range(64)])
    (sheet,) = sheets(state, document="bracket-only", style=Style.CARDS, paper="a3")
    on_the_left = [t for t in sheet.texts if "Team" in t.fit.lines[0] and t.box.x < sheet.width / 2]
    assert len(on_the_left) == 32
    assert words([sheet]).count("Final") == 1
    assert_cards_are_clear(sheet)


def test_a_blank_card_has_room_for_a_pen():
    for sheet in as_cards(begin(list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))):
        cards = [box for box in boxes_on(sheet) if box.width > 10]
        assert len(cards) == 26  # with the champion's
        assert min(card.width for card in cards) >= 20


def with_round_names(state, names):
    settings = state.record.settings
    settings = replace(settings, details=replace(settings.details, round_names=names))
    return state_of(replace(state.record, settings=settings))


LONGEST = {
    "latin": "Regional qualifying play-in, second legs",
    "korean": "제십이회 전국 생활체육 배드민턴 동호인 대회 지역 예선 패자 부활 결정전",
}


def assert_it_prints(state, style, round_name=""):
    printed = sheets(state, document="bracket-only", style=style)
    for sheet in printed:
        assert_tidy(sheet)
        assert_cards_are_clear(sheet)
    texts = words(printed)
    assert {entrant.name for entrant in state.entrants.values()} <= set(texts)
    assert {str(match.number) for match in state.matches.values()} <= set(texts)
    assert any(round_name.replace(" ", "") in text.replace(" ", "") for text in texts)
    return printed


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("seed", sweep(range(60), quick=[3]))
def test_a_random_tree_prints(seed, style):
    lots = random.Random(seed)
    count, rounds = lots.choice([lots.randint(2, 24), lots.randint(2, 70)]), lots.choice([7, 9, 12])
    tree = random_tree(lots, lots.sample(range(1, count + 1), count), rounds)
    format, options = lots.choice(FORMATS)
    state = begin(named(count, lots.choice(list(KINDS))), format, **options)
    state = arranged(state, written(lots, tree, rounds))
    name = lots.choice(["", *LONGEST.values()])
    if name:
        state = with_round_names(state, {1: name})
    assert_it_prints(lots.choice([half_played, play_out, lambda s: s])(state), style, name)


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("kind", sweep(list(LONGEST), quick=["korean"]))
def test_a_stepladder_of_twelve_rounds_with_the_longest_names_for_them(kind, style):
    assert len(LONGEST[kind]) == limits.ROUND_NAME_LENGTH
    tree = 13
    for id in range(12, 0, -1):
        tree = id, tree
    state = arranged(begin(named(13, kind)), written(random.Random(0), tree, 12))
    state = with_round_names(state, dict.fromkeys(range(1, 13), LONGEST[kind]))
    printed = assert_it_prints(half_played(state), style)
    assert len(printed) <= (3 if style is Style.CARDS else 2)
    run_together = [text.replace(" ", "") for text in words(printed)]
    assert run_together.count(LONGEST[kind].replace(" ", "")) == 12
