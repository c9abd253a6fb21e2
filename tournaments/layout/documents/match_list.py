"""The numbered match list."""

from collections.abc import Iterable
from itertools import groupby

from tournaments.engine import wording
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Phrase, Say
from tournaments.engine.state import State
from tournaments.layout.booklet import Booklet
from tournaments.layout.sheet import Tone
from tournaments.layout.table import Cell, Column, Row, Table


def match_table(booklet: Booklet, state: State, matches: Iterable[Match]) -> Table:
    say, whens = booklet.say, booklet.notes.whens
    columns = [
        Column(say(Phrase("No.")), "right"),
        Column(say(Phrase("Match")), stretches=True, least=6),
        Column("", stretches=True, least=6),
    ]
    if whens:
        columns.append(Column(say(Phrase("Time"))))
    columns.append(Column(say(Phrase("Result")), "right", least=3))

    def row(match: Match) -> Row:
        cells = [Cell(str(match.number)), *(side_cell(state, match, side, say) for side in (0, 1))]
        if whens:
            cells.append(Cell(say(whens[match.key]) if match.key in whens else "", Tone.QUIET))
        return [*cells, _score(state, match, say)]

    rows: list[Row] = []
    for round, in_round in groupby(matches, key=lambda match: match.round):
        rows += [say(round.title), *map(row, in_round)]
    return Table(columns, rows)


def side_cell(state: State, match: Match, index: int, say: Say) -> Cell:
    name, side = say(wording.side_name(state, match, index)), match.sides[index]
    if not isinstance(side, int):
        return Cell(name, Tone.QUIET)
    # The tick keeps the winner plain in black and white.
    return Cell(f"{name}\N{NO-BREAK SPACE}✓", Tone.WON) if side == match.winner else Cell(name)


def _score(state: State, match: Match, say: Say) -> Cell:
    score = wording.result_text(state, match)
    return Cell(say(score) if score else "")
