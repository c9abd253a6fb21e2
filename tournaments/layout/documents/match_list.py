"""The numbered match list."""

from collections.abc import Iterable
from itertools import groupby

from tournaments.engine import wording
from tournaments.engine.phrases import Phrase, Say
from tournaments.engine.state import Match, State
from tournaments.layout.sheet import Tone
from tournaments.layout.table import Cell, Column, Row, Table


def match_table(state: State, matches: Iterable[Match], say: Say) -> Table:
    columns = [
        Column(say(Phrase("No.")), "right"),
        Column(say(Phrase("Match")), stretches=True, least=6),
        Column("", stretches=True, least=6),
        Column(say(Phrase("Result")), "right", least=3),
    ]
    rows: list[Row] = []
    for round, in_round in groupby(matches, key=lambda match: match.round):
        rows.append(say(round.title))
        rows.extend(
            [
                Cell(str(m.number)),
                side_cell(state, m, 0, say),
                side_cell(state, m, 1, say),
                _score(m, say),
            ]
            for m in in_round
        )
    return Table(columns, rows)


def side_cell(state: State, match: Match, index: int, say: Say) -> Cell:
    name, side = say(wording.side_name(state, match, index)), match.sides[index]
    if not isinstance(side, int):
        return Cell(name, Tone.QUIET)
    # The tick keeps the winner plain in black and white.
    return Cell(f"{name}\N{NO-BREAK SPACE}✓", Tone.WON) if side == match.winner else Cell(name)


def _score(match: Match, say: Say) -> Cell:
    score = wording.result_text(match)
    return Cell(say(score) if score else "")
