"""One person's matches in the order of time, through all the divisions that they play in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from tournaments.engine.core.matches import Match
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.players import people_in
from tournaments.engine.scheduling.timetable import Fixture, Timetable

Seat = tuple[int, int]  # a division's position, and an entrant in it

_LAST = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Appointment:
    division: ScheduledDivision
    match: Match
    seat: Seat
    fixture: Fixture | None  # None without a timetable, or without a place in it
    is_postponed: bool = False

    @property
    def side(self) -> int:
        _, entrant = self.seat
        return self.match.side_of(entrant)

    @property
    def is_on_court(self) -> bool:
        return self.fixture is not None and self.fixture.is_on_court


def appointments_of(
    divisions: Sequence[ScheduledDivision],
    timetable: Timetable | None,
    seats: Iterable[Seat],
    person: int | None = None,
) -> list[Appointment]:
    """What has been played, then what is on court, then what is to come.

    One person's leaves out the rubbers for which their team has named others.
    """
    appointments = [
        Appointment(
            divisions[position],
            match,
            (position, entrant),
            timetable.fixture((position, match.key)) if timetable else None,
            timetable is not None and timetable.is_postponed((position, match.key)),
        )
        for position, entrant in seats
        for match in divisions[position].matches_by_entrant.get(entrant, ())
        if not (person and match.rubber) or person in people_in(divisions[position], match, entrant)
    ]
    return sorted(appointments, key=_place_in_the_day)


def _place_in_the_day(appointment: Appointment) -> tuple[bool, bool, datetime]:
    match, fixture = appointment.match, appointment.fixture
    if match.is_over:
        at = appointment.division.state.record.ended.get(match.key, _LAST)
    else:
        at = fixture.starts_at if fixture else _LAST
    return not match.is_over, not appointment.is_on_court, at


def next_of(appointments: Iterable[Appointment]) -> Appointment | None:
    coming = (each for each in appointments if not (each.match.is_over or each.is_postponed))
    return next(coming, None)
