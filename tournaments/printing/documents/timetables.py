"""The timetable on paper: by time, by court, by person and by official."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import datetime, tzinfo
from itertools import groupby
from typing import NamedTuple

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.language import dates
from tournaments.engine.language.phrases import Joined, Phrase, Say
from tournaments.engine.language.text import alphabetical
from tournaments.engine.scheduling.duties import duties_in, duties_of
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.players import people_in
from tournaments.engine.scheduling.timetable import Fixture, Timetable, Untimed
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
        *_meeting_columns(timetable, say),
    ]

    def time(moment: datetime) -> str:
        return say(dates.clock(moment.astimezone(zone), with_day=False))

    def row(fixture: Fixture) -> Row:
        court = say(timetable.plan.court_name(fixture.court))
        sides = _meeting_cells(timetable, fixture.id, say)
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
    for reason in Untimed:
        own_ids = [
            id for id in timetable.without_a_time if timetable.why_without_a_time(id) is reason
        ]
        if own_ids:
            rows.append(say(reason.value))
        for id in own_ids:
            about = [Cell(timetable.number(id)), _round(timetable.match(id), say)]
            rows.append([Cell(""), Cell(""), *about, *_meeting_cells(timetable, id, say)])
    add_table(booklet, Phrase("Timetable"), Table(columns, rows))


def _has_officials(timetable: Timetable) -> bool:
    return any(times.officials for times in timetable.times)


def _meeting_columns(timetable: Timetable, say: Say) -> list[Column]:
    """Who plays, and who officiates."""
    listed = [(fixture.division.state, fixture.match) for fixture in timetable.fixtures.values()]
    official = [Column(say(Phrase("Official")))] if _has_officials(timetable) else []
    return [*meeting_columns(say, listed), *official]


def _meeting_cells(timetable: Timetable, id: MatchId, say: Say) -> list[Cell]:
    position, key = id
    division = timetable.divisions[position]
    cells = meeting_cells(division.state, timetable.match(id), say)
    if _has_officials(timetable):
        official = timetable.times[position].officials.get(key)
        cells.append(Cell(division.name_of(official), Tone.QUIET))
    return cells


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
        *_meeting_columns(timetable, say),
    ]
    on_court: defaultdict[int, list[_Line]] = defaultdict(list)
    for f in timetable.fixtures.values():
        sides = _meeting_cells(timetable, f.id, say)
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
                    *[Cell("")] * (len(columns) - 4),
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


def by_official(booklet: Booklet, timetable: Timetable, zone: tzinfo, clock: Clock) -> None:
    """Everyone's duties one under another, or one official's own."""
    say, key = booklet.say, booklet.notes.own_official
    titles = (Phrase("Time"), Phrase("Court"), Phrase("No."), Phrase("Round"))
    columns = [*(Column(say(title)) for title in titles), *meeting_columns(say)]
    columns.append(Column(say(Phrase("Result")), "right", least=3))
    rows: list[Row] = []
    for duties in [duties_of(timetable, key)] if key else duties_in(timetable).values():
        rows.append(" · ".join(filter(None, [duties.name, duties.division])))
        rows += [
            [
                Cell(clock(f.starts_at), Tone.WON),
                Cell(say(timetable.plan.court_name(f.court))),
                Cell(f.number),
                _round(f.match, say),
                *meeting_cells(f.division.state, f.match, say),
                Cell(say(wording.result_text(f.division.state, f.match) or Joined([]))),
            ]
            for f in duties.fixtures
        ]
    add_table(booklet, Phrase("Officials’ duties"), Table(columns, rows))


KINDS = {
    "by-time": (Phrase("Timetable by time"), by_time),
    "by-court": (Phrase("Timetable by court"), by_court),
    "by-entrant": (Phrase("Timetable by entrant"), by_entrant),
    "by-official": (Phrase("Officials’ duties"), by_official),
}


def kinds_for(timetable: Timetable) -> dict[str, tuple[Phrase, Callable[..., None]]]:
    has_officials = timetable.plan.has_officials
    return {key: kind for key, kind in KINDS.items() if has_officials or key != "by-official"}
