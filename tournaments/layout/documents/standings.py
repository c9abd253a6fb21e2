"""The standings, with each tie-break explained."""

from itertools import groupby

from tournaments.engine import wording
from tournaments.engine.phrases import Phrase
from tournaments.engine.standing import COLUMNS, Standing, written
from tournaments.engine.state import State
from tournaments.layout.booklet import Booklet
from tournaments.layout.sheet import Tone
from tournaments.layout.table import Cell, Column, Row, Table, add_table


def standings(booklet: Booklet, state: State) -> None:
    by_points = [row for row in state.standings if row.points is not None]
    by_place = [row for row in state.standings if row.points is None]
    if by_points:
        add_table(booklet, Phrase("Standings"), _table(booklet, state, by_points))
    if not by_points or any(row.rank for row in by_place):
        add_table(booklet, Phrase("Final places"), _table(booklet, state, by_place))


def _table(booklet: Booklet, state: State, standings: list[Standing]) -> Table:
    say, figures = booklet.say, list(standings[0].figures)
    columns = [Column(say(Phrase("Place")), "right"), Column(say(Phrase("Name")), stretches=True)]
    has_clubs = any(entrant.affiliation for entrant in state.entrants.values())
    has_reasons = any(row.reason for row in standings)
    columns += [Column(say(Phrase("Club")))] * has_clubs
    columns += [Column(say(COLUMNS[key].short), "right", least=1.2) for key in figures]
    columns += [Column(say(Phrase("Tie-break")))] * has_reasons
    rows: list[Row] = []
    for group, in_group in groupby(standings, key=lambda row: row.group):
        if group:
            rows.append(say(wording.group_title(group)))
        for row in in_group:
            entrant = state.entrants[row.entrant]
            cells = [Cell(str(row.rank or "")), Cell(entrant.name)]
            cells += [Cell(entrant.affiliation, Tone.QUIET)] * has_clubs
            cells += [
                Cell(written(key, row.figures[key]), Tone.WON if key == "points" else Tone.INK)
                for key in figures
            ]
            cells += [Cell(say(row.reason) if row.reason else "", Tone.QUIET)] * has_reasons
            rows.append(cells)
    return Table(columns, rows)
