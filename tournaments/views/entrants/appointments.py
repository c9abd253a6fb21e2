"""A match as the person who plays it wants it: when, where, and against whom."""

from collections.abc import Hashable, Sequence

from tournaments.engine import wording
from tournaments.engine.courts.diary import Appointment
from tournaments.engine.phrases import Joined, Phrase
from tournaments.runtime.language import say
from tournaments.services.halls import Hall
from tournaments.views.frame.page import Context


def line_of(hall: Hall, appointment: Appointment) -> Context:
    match, division, (_, entrant) = appointment.match, appointment.division, appointment.seat
    opponent = wording.side_name(division.state, match, 1 - appointment.side)
    return {
        "title": say(
            Joined([wording.called(match, division.short_name), match.round.title], " · ")
        ),
        "own": division.state.shown[entrant].name,
        "opponent": say(opponent),
        "time": _time(hall, appointment),
        "court": _court(hall, appointment),
        "outcome": say(wording.outcome(division.state, match)),
        "is_on_court": appointment.is_on_court,
        "is_over": match.is_over,
        "has_won": match.winner == entrant,
    }


def _time(hall: Hall, appointment: Appointment) -> str:
    fixture = appointment.fixture
    if fixture is None or appointment.match.is_over:
        return ""
    time = hall.live_time(fixture)
    return say(Phrase("About {time}", time=time)) if _is_an_estimate(hall, appointment) else time


def _court(hall: Hall, appointment: Appointment) -> str:
    """The desk calls to whichever is free, so an estimate names none."""
    fixture = appointment.fixture
    if fixture is None or appointment.match.is_over or _is_an_estimate(hall, appointment):
        return ""
    assert hall.plan
    return say(hall.plan.court_name(fixture.court))


def _is_an_estimate(hall: Hall, appointment: Appointment) -> bool:
    fixture, table = appointment.fixture, hall.timetable
    return bool(table and fixture and table.calls and not (fixture.is_called or fixture.is_pinned))


def what_is_shown(hall: Hall, appointments: Sequence[Appointment]) -> Hashable:
    """Cheaply, all that pages of these matches take from the hall."""
    table = hall.timetable
    divisions = [hall.snapshots[each.seat[0]].tournament.edition for each in appointments]
    times = [
        (fixture.starts_at, fixture.court, fixture.is_called, table.is_overdue(fixture))
        for each in appointments
        if table and (fixture := each.fixture)
    ]
    return tuple(divisions), tuple(times), table and (bool(table.calls), hall.is_on_one_day)
