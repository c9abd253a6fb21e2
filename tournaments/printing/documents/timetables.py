"""The timetable on paper: by time, by court and by person."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import datetime, tzinfo
from itertools import groupby
from typing import NamedTuple

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.language import dates
from tournaments.engine.language.phrases import Phrase, Say
from tournaments.engine.language.text import alphabetical
from tournaments.engine.scheduling.players import people_in
from tournaments.engine.scheduling.timetable import Fixture, Timetable
from tournaments.printing.documents.match_list import meeting_cells, meeting_columns
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Cell, Column, Row, Table, add_table

Clock = Callable[[datetime], str]


class _Line(NamedTuple):
    at: datetime
    row: Row


def by_time(booklet: Booklet, timetable: Timetable, zone: tzinfo, clock: Clock) -> None:
    """Over several days, each day has its heading."""
    say = booklet.say
    columns = [
        Column(say(Phrase("Time"))),
        Column(say(Phrase("Court"))),
        Column(say(Phrase("No.")), "right"),
        Column(say(Phrase("Round"))),
        *meeting_columns(),
    ]

    def time(moment: datetime) -> str:
        return say(dates.clock(moment.astimezone(zone), with_day=False))

    def row(fixture: Fixture) -> Row:
        court = say(timetable.plan.court_name(fixture.court))
        sides = meeting_cells(fixture.division.state, fixture.match, say)
        when = Cell(time(fixture.starts_at), Tone.WON)
        return [when, Cell(court), Cell(fixture.number), _round(fixture.match, say), *sides]

    lines = [_Line(fixture.starts_at, row(fixture)) for fixture in timetable.fixtures.values()]
    breaks = [
        _Line(start, say(Phrase("Break, {start}–{end}", start=time(start), end=time(end))))
        for start, end in timetable.plan.breaks
    ]
    lines = _with_breaks(lines, breaks)
    days = [
        (day, list(own))
        for day, own in groupby(lines, lambda line: line.at.astimezone(zone).date())
    ]
    rows: list[Row] = []
    for day, own in days:
        if len(days) > 1:
            rows.append(say(dates.day(day)))
        rows += [line.row for line in own]
    if left_over := list(timetable.without_a_time()):
        rows.append(say(Phrase("No room in the playing periods")))
    for id in left_over:
        sides = meeting_cells(timetable.divisions[id[0]].state, timetable.match(id), say)
        rows.append(
            [
                Cell(""),
                Cell(""),
                Cell(timetable.number(id)),
                _round(timetable.match(id), say),
                *sides,
            ]
        )
    add_table(booklet, Phrase("Timetable"), Table(columns, rows))


def _round(match: Match, say: Say) -> Cell:
    """With its group, if it has one."""
    return Cell(say(match.round.title), Tone.QUIET)


def _with_breaks(lines: Sequence[_Line], breaks: Sequence[_Line]) -> list[_Line]:
    """Those that come before the last of these lines."""
    in_play = [pause for pause in breaks if lines and pause.at < lines[-1].at]
    return sorted([*in_play, *lines], key=lambda line: line.at)


def by_court(booklet: Booklet, timetable: Timetable, zone: tzinfo, clock: Clock) -> None:
    say = booklet.say
    columns = [
        Column(say(Phrase("Time"))),
        Column(say(Phrase("No.")), "right"),
        Column(say(Phrase("Round"))),
        *meeting_columns(),
    ]
    on_court: defaultdict[int, list[_Line]] = defaultdict(list)
    for f in timetable.fixtures.values():
        sides = meeting_cells(f.division.state, f.match, say)
        row = [Cell(clock(f.starts_at), Tone.WON), Cell(f.number), _round(f.match, say), *sides]
        on_court[f.court].append(_Line(f.starts_at, row))
    rows: list[Row] = []
    for court in sorted(on_court):
        rows.append(say(timetable.plan.court_name(court)))
        # As a subheading, a break would read as another court.
        breaks = [
            _Line(
                start,
                [
                    Cell(clock(start), Tone.QUIET),
                    Cell(""),
                    Cell(""),
                    Cell(say(Phrase("Break")), Tone.QUIET),
                    Cell(""),
                    Cell(""),
                ],
            )
            for start, _ in timetable.plan.breaks
        ]
        rows += [line.row for line in _with_breaks(on_court[court], breaks)]
    add_table(booklet, Phrase("Timetable by court"), Table(columns, rows))


def by_entrant(booklet: Booklet, timetable: Timetable, zone: tzinfo, clock: Clock) -> None:
    """Each partner of a pair is under their own name, with their matches of every division."""
    say = booklet.say
    titles = (Phrase("Time"), Phrase("Court"), Phrase("No."), Phrase("Round"))
    columns = [
        Column(say(Phrase("Name")), stretches=True),
        *(Column(say(title), least=3.5) for title in titles),
        Column(say(Phrase("Opponent")), stretches=True),
    ]
    names: dict[Hashable, str] = {}
    matches: defaultdict[Hashable, list[tuple[Fixture, int]]] = defaultdict(list)
    for fixture in timetable.fixtures.values():
        for entrant in fixture.match.entrants:
            for person, name in _people_of(fixture, entrant).items():
                names[person] = name
                matches[person].append((fixture, fixture.match.side_of(entrant)))
    rows = [
        [
            Cell(names[person]),
            Cell(clock(f.starts_at), Tone.WON),
            Cell(say(timetable.plan.court_name(f.court))),
            Cell(f.number),
            _round(f.match, say),
            Cell(say(wording.side_name(f.division.state, f.match, 1 - index)), Tone.QUIET),
        ]
        for person in sorted(names, key=lambda each: alphabetical(names[each]))
        for f, index in matches[person]
    ]
    add_table(booklet, Phrase("Timetable by entrant"), Table(columns, rows))


def _people_of(fixture: Fixture, entrant: int) -> Mapping[Hashable, str]:
    """An event knows who is who. A lone tournament knows only its entrants' names."""
    division = fixture.division
    if division.matched is not None:
        return people_in(division, fixture.match, entrant)
    people = division.state.entrants[entrant].people
    names = [person.name for person in people]
    if len(people) < 2 or fixture.match.rubber:
        names = [division.state.shown[entrant].name]
    return {(entrant, index): name for index, name in enumerate(names)}


KINDS = {
    "by-time": (Phrase("Timetable by time"), by_time),
    "by-court": (Phrase("Timetable by court"), by_court),
    "by-entrant": (Phrase("Timetable by entrant"), by_entrant),
}
