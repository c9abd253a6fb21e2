"""The timetable on paper, by court and by entrant."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime

from tournaments.engine import wording
from tournaments.engine.courts.timetable import Timetable
from tournaments.engine.phrases import Phrase
from tournaments.engine.text import alphabetical
from tournaments.layout.booklet import Booklet
from tournaments.layout.documents.match_list import meeting_cells, meeting_columns
from tournaments.layout.sheet import Tone
from tournaments.layout.table import Cell, Column, Row, Table, add_table

Clock = Callable[[datetime], str]


def by_court(booklet: Booklet, timetable: Timetable, clock: Clock) -> None:
    say = booklet.say
    columns = [
        Column(say(Phrase("Time"))),
        Column(say(Phrase("No.")), "right"),
        *meeting_columns(),
    ]
    on_court: defaultdict[int, list[Row]] = defaultdict(list)
    for f in timetable.fixtures.values():
        sides = meeting_cells(f.division.state, f.match, say)
        on_court[f.court].append([Cell(clock(f.starts_at), Tone.WON), Cell(f.number), *sides])
    rows = [
        row
        for court in sorted(on_court)
        for row in (say(timetable.plan.court_name(court)), *on_court[court])
    ]
    add_table(booklet, Phrase("Timetable by court"), Table(columns, rows))


def by_entrant(booklet: Booklet, timetable: Timetable, clock: Clock) -> None:
    say = booklet.say
    titles = (Phrase("Time"), Phrase("Court"), Phrase("No."))
    columns = [
        Column(say(Phrase("Name")), stretches=True),
        *(Column(say(title), least=3.5) for title in titles),
        Column(say(Phrase("Opponent")), stretches=True),
    ]
    lines = [
        (f.division.state.shown[side].name, f, index)
        for f in timetable.fixtures.values()
        for index, side in enumerate(f.match.sides)
        if isinstance(side, int)
    ]
    rows = [
        [
            Cell(name),
            Cell(clock(f.starts_at), Tone.WON),
            Cell(say(timetable.plan.court_name(f.court))),
            Cell(f.number),
            Cell(say(wording.side_name(f.division.state, f.match, 1 - index)), Tone.QUIET),
        ]
        for name, f, index in sorted(lines, key=lambda line: alphabetical(line[0]))
    ]
    add_table(booklet, Phrase("Timetable by entrant"), Table(columns, rows))
