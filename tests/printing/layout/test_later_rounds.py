"""What follows the first round on paper: room for a pen, winners' names, emphasis and notes."""

from itertools import pairwise

import pytest

from tests.playing import begin, half_played, numbered, play_out, report
from tests.reading_paper import assert_tidy, named, sheets, words
from tests.sweeps import sweep
from tournaments.engine.core.graph import LoserOf
from tournaments.engine.core.record import Entrant
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.job import Job
from tournaments.printing.layout import figures
from tournaments.printing.layout.booklet import Notes, Style
from tournaments.printing.layout.masthead import Masthead
from tournaments.printing.layout.sheet import Artwork, Pen, Tone


def bracket(state, style=Style.SIDEWAYS):
    return sheets(state, document="bracket-only", style=style)


@pytest.mark.parametrize("style", [Style.SIDEWAYS, Style.TWO_SIDED])
@pytest.mark.parametrize("kind", ["korean", "latin", "latin pairs"])
@pytest.mark.parametrize("count", sweep([5, 16, 37, 64, 128], quick=[37]))
def test_every_later_round_is_wide_enough_for_a_pen(count, kind, style):
    for sheet in bracket(begin(named(count, kind)), style):
        edges = sorted({round(ring.x + ring.width / 2, 1) for ring in sheet.badges})
        assert all(right - left >= 19.9 for left, right in pairwise(edges))


@pytest.mark.parametrize("style", [Style.SIDEWAYS, Style.TWO_SIDED, Style.CARDS])
@pytest.mark.parametrize("count", sweep([5, 16, 37, 64], quick=[37]))
def test_long_names_are_written_again_after_every_win(count, style):
    state = play_out(begin(named(count, "latin"), third_place=True))
    printed = words(bracket(state, style))
    for entrant in state.entrants.values():
        first, rest = entrant.name.split(" ", 1)
        written = printed.count(entrant.name) + printed.count(f"{first[0]}. {rest}")
        assert written >= len(state.matches_of(entrant.id)), entrant.name


def test_37_long_names_and_a_third_place_match_keep_their_clubs_on_one_sheet():
    entrants = named(37, "latin")
    state = half_played(begin(entrants, third_place=True))
    (sheet,) = sheets(state, Masthead("Cup"), document="bracket-only")
    assert {entrant.club for entrant in entrants} <= set(words([sheet]))
    assert not [text for text in words([sheet]) if text.endswith("...")]


@pytest.mark.parametrize("style", Style)
def test_only_those_who_are_still_in_are_bold(style):
    def bold(state):
        texts = [text for sheet in sheets(state, style=style) for text in sheet.texts]
        won = " ".join(" ".join(text.fit.lines) for text in texts if text.tone is Tone.WON)
        return {entrant.name for entrant in state.entrants.values() if entrant.name in won}

    state = report(report(begin(4), 1, winner=1), 2, winner=2)
    assert bold(state) == {"P1", "P2"}
    assert bold(report(state, 3, winner=2)) == {"P2"}


def test_a_pyramid_still_shows_who_won_before_they_went_out():
    (sheet,) = bracket(play_out(begin(4)), Style.PYRAMID)
    before = len(bracket(begin(4), Style.PYRAMID)[0].strokes[Pen.RULE])
    assert len(sheet.strokes[Pen.RULE]) - before == 3


# A pyramid of two trees has no room for them.
@pytest.mark.parametrize("style", [Style.SIDEWAYS, Style.TWO_SIDED, Style.CARDS])
def test_where_a_loser_goes_is_said_until_the_match_is_played(style):
    state = begin(4, "double_elimination")
    note = f"Loser to {state.onward[LoserOf(numbered(state, 1).key)].number}"
    assert words(bracket(state, style)).count(note) == 2
    played = report(state, 1, winner=numbered(state, 1).sides[0])
    assert words(bracket(played, style)).count(note) == 1


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("count", sweep([3, 16, 37], quick=[3, 37]))
def test_a_badge_stands_at_each_name(count, style):
    state = half_played(begin(named(count)))
    notes = Notes(badges={id: Artwork(str(id), 1.4) for id in state.entrants if id != 2})
    choices, seen = Choices("bracket-only", style=style), set()
    for sheet in Job(state, choices, Masthead("Cup"), notes=notes).sheets():
        assert_tidy(sheet)
        for image in sheet.images:
            name = state.entrants[int(image.artwork.name)].name
            around = image.box.inset_all(-image.box.width)
            assert any(t.fit.lines == (name,) and t.box.meets(around) for t in sheet.texts), name
            seen.add(int(image.artwork.name))
    assert seen == set(notes.badges)


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("count", sweep([100, 128, 143], quick=[100]))
def test_a_name_is_in_the_same_section_on_screen_and_paper(count, style):
    state = begin([Entrant(f"Name {n}") for n in range(count)])
    *sections, _ = (figure[0] for figure in figures.on_screen(state))
    titles = {text: sheet.title for sheet in bracket(state, style) for text in words([sheet])}
    for number, section in enumerate(sections, 1):
        assert str(section.title) == f"Section {number} of {len(sections)}"
        for id in {id for match in section.matches(state) for id in match.entrants}:
            _, numbers, _, count_on_paper, *_ = titles[state.entrants[id].name].split()
            first, _, last = numbers.partition("–")
            assert int(first) <= number <= int(last or first)
            assert int(count_on_paper) == len(sections)
