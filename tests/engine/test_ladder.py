"""A ladder is followed here by its rungs alone, and compared with the draw that is stored."""

from dataclasses import replace

import pytest

from tests.playing import begin, members, slots
from tests.reading_paper import assert_tidy, named, sheets
from tournaments.engine.ceremony.ladder import ladder_of
from tournaments.engine.ceremony.showing import order_of_calling
from tournaments.engine.formats import state_of
from tournaments.engine.stages.knockout.pieces import Bracket
from tournaments.printing.layout.sheet import Pen


def followed(entrants, rungs):
    """Who arrives at the foot of each rail. A rung is its height and its left rail."""
    on_rails = list(entrants)
    for _, left in sorted(rungs):
        on_rails[left : left + 2] = on_rails[left + 1], on_rails[left]
    return on_rails


def as_drawn(state, fixed):
    in_order = sum(members(state), ()) if state.format.key == "groups_knockout" else slots(state)
    return [entrant for entrant in in_order if entrant and entrant > fixed]


@pytest.mark.parametrize("format", ["knockout", "double_elimination", "groups_knockout"])
@pytest.mark.parametrize("drawn", range(2, 25))
def test_the_rungs_arrive_at_the_draw(format, drawn):
    for fixed, code in [(0, "2027"), (2, "봄바람"), (4, "x"), (5, "Spring Cup")]:
        if format == "groups_knockout" and drawn + fixed < 6:
            continue
        options = {"groups": 2 + drawn // 8} if format == "groups_knockout" else {}
        state = begin(named(drawn + fixed), format, fixed_seeds=fixed, draw_code=code, **options)
        ladder = ladder_of(state)
        assert list(ladder.entrants) == list(range(fixed + 1, fixed + drawn + 1))
        ends = followed(ladder.entrants, ladder.rungs)
        assert ends == as_drawn(state, fixed) == [place.entrant for place in ladder.places]
        for rail, entrant in enumerate(ladder.entrants):
            assert ladder.path(rail)[-1] == (ends.index(entrant), ladder.foot)
        # Two rungs that met at one height would leave a walker two ways to go.
        assert not any((level, left + 1) in ladder.rungs for level, left in ladder.rungs)
        assert {left for _, left in ladder.rungs} == set(range(drawn - 1))


@pytest.mark.parametrize("kind", ["korean", "latin", "korean pairs"])
@pytest.mark.parametrize("count", [2, 7, 13, 24])
def test_so_do_the_rungs_on_paper(count, kind):
    state = begin(named(count, kind), fixed_seeds=0, draw_code="2027")
    (sheet,) = sheets(state, document="ladder")
    assert_tidy(sheet)
    lines = [line for line in sheet.strokes[Pen.LINE] if len(line) == 2]
    rails = sorted(x for (x, _), (other, _) in lines if x == other)
    rungs = [(y, rails.index(x)) for (x, y), (other, _) in lines if x != other]
    ids = {entrant.name: entrant.id for entrant in state.entrants.values()}
    names = [text for text in sheet.texts if " ".join(text.fit.lines) in ids]
    names.sort(key=lambda text: (text.box.y > sheet.height / 2, text.box.x))
    assert min(text.fit.size for text in names) >= 8
    in_order = [ids[" ".join(text.fit.lines)] for text in names]
    assert followed(in_order[:count], rungs) == in_order[count:] == as_drawn(state, 0)


@pytest.mark.parametrize(
    ("count", "format", "options"),
    [
        (25, "knockout", {"fixed_seeds": 0}),
        (8, "knockout", {}),
        (8, "knockout", {"fixed_seeds": 7}),
        (8, "knockout", {"fixed_seeds": 0, "as_listed": True}),
        (8, "round_robin", {"fixed_seeds": 0}),
        (8, "swiss", {}),
    ],
)
def test_no_ladder(count, format, options):
    assert ladder_of(begin(count, format, draw_code="x", **options)) is None


def test_a_draw_that_was_changed_by_hand_has_no_ladder():
    state = begin(8, fixed_seeds=0, draw_code="x")
    first, *between, last = slots(state)
    swapped = state.record.with_piece(Bracket.KEY, Bracket((last, *between, first)))
    assert ladder_of(state)
    assert ladder_of(state_of(replace(swapped, numbers={}))) is None


def test_everyone_who_is_drawn_is_called_once_and_not_in_the_order_of_the_slots():
    state = begin(37, fixed_seeds=4, draw_code="2027")
    called = [place.entrant for place in order_of_calling(state)]
    assert sorted(called) == list(range(5, 38))
    assert called not in (sorted(called), as_drawn(state, 4))
