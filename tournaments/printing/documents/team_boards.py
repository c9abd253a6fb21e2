"""Team matches board by board, and the best players on each board."""

from collections.abc import Iterator

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import PAIR
from tournaments.engine.teams.board_prizes import board_tables, how_boards_are_ranked
from tournaments.printing.documents.standings import on_paper
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Cell, Column, Row, Table, add_table


def board_by_board(booklet: Booklet, state: State) -> None:
    """Of a Swiss's latest round."""
    say, round = booklet.say, state.in_round_order[-1].round
    side = [Column(""), Column(say(Phrase("Name")), stretches=True)]
    columns = [Column("", "right"), *side, Column(say(Phrase("Result")), "centre", least=5), *side]
    matches = [match for match in state.in_number_order if match.round.key == round.key]
    rows = [row for match in matches for row in _rows(booklet, state, match)]
    title = Joined([round.title, Phrase("Rubber by rubber")], " · ")
    add_table(booklet, title, Table(columns, rows, keeps_sections_whole=True))


def _rows(booklet: Booklet, state: State, match: Match) -> Iterator[Row]:
    say = booklet.say
    heading = [match.label, wording.meeting(state, match), wording.result_text(state, match)]
    yield say(Joined(filter(None, heading), " · "))

    def player(rubber: Match, side: int) -> list[Cell]:
        assert rubber.rubber
        colour = say(wording.colour_of(rubber, side)) if rubber.has_colours else ""
        tone = Tone.WON if rubber.result and rubber.winner == rubber.sides[side] else Tone.INK
        return [Cell(colour, Tone.QUIET), Cell(PAIR.join(rubber.rubber.players[side]), tone)]

    for rubber in match.rubbers:
        result = Cell(say(wording.result_text(state, rubber) or Joined([])))
        yield [Cell(str(rubber.label), Tone.QUIET), *player(rubber, 0), result, *player(rubber, 1)]


def board_prizes(booklet: Booklet, state: State) -> None:
    table = on_paper(booklet, board_tables(state), {})
    rows = [*table.rows, booklet.say(how_boards_are_ranked())]
    add_table(booklet, Phrase("Rubber prizes"), Table(table.columns, rows))
