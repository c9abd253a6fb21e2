"""The standings, with each tie-break explained."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine import wording
from tournaments.engine.core.standing import Standing, StandingsTable
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.groups.awards import unfinished_in_words
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.standings.columns import COLUMNS, written
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.going_through import going_through
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Cell, Column, Row, Table, add_table


def standings(booklet: Booklet, state: State) -> None:
    for title, table in standings_tables(booklet, state):
        add_table(booklet, title, table)


def standings_tables(booklet: Booklet, state: State) -> Iterator[tuple[Phrase, Table]]:
    """Each with its title."""
    tables = state.standings_tables()
    by_points = [table for table in tables if table.rows[0].points is not None]
    if by_points:
        yield Phrase("Standings"), as_one_table(booklet, state, by_points)
    for table in tables:
        is_settled = any(row.rank for row in table.rows)
        if table.rows[0].points is None and (is_settled or not by_points):
            untitled = replace(table, title=None)
            yield Phrase("Final places"), as_one_table(booklet, state, [untitled])


def as_one_table(booklet: Booklet, state: State, tables: Sequence[StandingsTable]) -> Table:
    say, figures = booklet.say, list(tables[0].rows[0].figures)
    everyone = [row for table in tables for row in table.rows]
    has_clubs = any(entrant.affiliation for entrant in state.entrants.values())
    through = going_through(state) if figures else {}
    has_marks = any(r.entrant in through or state.entrants[r.entrant].withdrawn for r in everyone)
    has_reasons = any(row.reason for row in everyone)

    columns = [Column(say(Phrase("Place")), "right"), Column(say(Phrase("Name")), stretches=True)]
    if has_clubs:
        columns.append(Column(say(Phrase("Club"))))
    columns += [Column(say(COLUMNS[key].short), "right", least=1.2) for key in figures]
    if has_marks:
        columns.append(Column(""))
    if has_reasons:
        columns.append(Column(say(Phrase("Tie-break")) if figures else ""))

    def cells(row: Standing) -> Iterator[Cell]:
        entrant = state.entrants[row.entrant]
        yield Cell(str(row.rank or ""))
        yield Cell(entrant.name, badge=booklet.notes.badges.get(entrant.id))
        if has_clubs:
            yield Cell(entrant.affiliation, Tone.QUIET)
        for key in figures:
            figure = written(key, row.figures[key]) if key in row.figures else ""
            yield Cell(figure, Tone.WON if key == row.points_are else Tone.INK)
        if has_marks and entrant.withdrawn:
            yield Cell(say(Phrase("Withdrawn")), Tone.QUIET)
        elif has_marks:
            yield Cell(say(through[entrant.id]) if entrant.id in through else "", Tone.WON)
        if has_reasons:
            yield Cell(say(row.reason) if row.reason else "", Tone.QUIET)

    rows: list[Row] = []
    if between_the_clubs := wording.between_the_clubs(state):
        rows.append(say(between_the_clubs))
    for table in tables:
        if table.title:
            rows.append(say(Joined(filter(None, [table.title, table.note]), " · ")))
        rows += [list(cells(row)) for row in table.rows]
    groups = state.stage(Groups)
    if figures and groups and any(m.result and m.result.gave_up for m in groups.matches.values()):
        rows.append(say(unfinished_in_words(groups.rules)))
    return Table(columns, rows)
