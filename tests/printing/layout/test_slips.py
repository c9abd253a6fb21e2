import pytest

from tests.playing import begin, numbered, play_out
from tests.reading_paper import assert_tidy, field, named, sheets, words


def test_slips_are_tidy():
    printed = sheets(begin(field(14, long=True)), document="slips")
    assert len(printed) == 3
    for sheet in printed:
        assert_tidy(sheet)


@pytest.mark.parametrize(
    ("options", "boxes"),
    [
        ({}, ["Total", "Winner"]),
        ({"best_of": 3}, ["1", "2", "3", "Total", "Winner"]),
        ({"best_of": 7}, [*"1234567", "Total", "Winner"]),
    ],
)
def test_a_slip_has_boxes_for_the_total_and_the_winner(options, boxes):
    state = begin(named(2, "latin"), **options)
    (sheet,) = sheets(state, document="slips")
    assert_tidy(sheet)
    printed = words([sheet])
    end = printed.index("Winner") + 1
    assert printed[end - len(boxes) : end] == boxes
    assert {entrant.name for entrant in state.entrants.values()} <= set(printed)


def test_a_chess_slip_puts_each_colour_beside_its_player():
    state = begin(2, "round_robin", rules="chess")
    white, black = (state.entrants[side].name for side in numbered(state, 1).sides)
    (sheet,) = sheets(state, document="slips")
    from_the_top = [text.fit.lines[0] for text in sorted(sheet.texts, key=lambda text: text.box.y)]
    rows = [word for word in from_the_top if word in ("White", "Black", white, black)]
    assert (set(rows[:2]), set(rows[2:])) == ({"White", white}, {"Black", black})


@pytest.mark.parametrize("document", ["slips", "ready-slips"])
def test_a_finished_tournament_says_why_it_has_no_slips(document):
    printed = words(sheets(play_out(begin(4)), document=document))
    assert "Every match has been played, so there are no slips to print." in printed


def test_so_does_one_whose_knockout_waits_to_be_confirmed():
    state = play_out(begin(6, "groups_knockout", groups=2))
    printed = " ".join(words(sheets(state, document="ready-slips")))
    assert "No match is ready to be played" in printed
