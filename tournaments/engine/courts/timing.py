"""What the organiser decides about courts and times."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo

from tournaments.engine import dates, limits
from tournaments.engine.checks import check_range
from tournaments.engine.errors import Refused
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.text import within

MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Plan:
    courts: tuple[str, ...]  # a blank name means "Court 3"
    match_minutes: int
    rest_minutes: int
    starts_at: datetime
    breaks: tuple[tuple[datetime, datetime], ...] = ()

    def court_name(self, court: int) -> Phrase:
        name = self.courts[court - 1]
        return Joined([name]) if name else Phrase("Court {number}", number=court)

    def minute_of(self, moment: datetime) -> int:
        return (moment - self.starts_at) // MINUTE

    def moment_of(self, minute: int) -> datetime:
        return self.starts_at + minute * MINUTE

    def first_day(self, zone: tzinfo | None) -> date:
        return self.starts_at.astimezone(zone).date()

    def clock(self, moment: datetime, zone: tzinfo | None, *, with_day: bool = False) -> Phrase:
        """The time of day, and always with the day if it is not the first."""
        local = moment.astimezone(zone)
        return dates.clock(local, with_day=with_day or local.date() != self.first_day(zone))


@dataclass(frozen=True)
class Booking:
    """A court and a time that the organiser chose: a pin, or a call to play."""

    court: int  # from 1
    at: datetime
    sides: tuple[int, int] | None = None  # a call lapses if others come to play the match


def numbered_courts(count: int) -> tuple[str, ...]:
    _check_court_count(count)
    return ("",) * count


def _check_court_count(count: int) -> None:
    check_range(Phrase("The number of courts"), count, 1, limits.COURTS)


def check_moment(moment: datetime) -> None:
    if moment.tzinfo is None or not 2000 <= moment.year < 2200:
        raise Refused("A time needs its offset from UTC, and a year from 2000 to 2199.")


def checked_plan(plan: Plan) -> Plan:
    _check_court_count(len(plan.courts))
    check_range(Phrase("The minutes for a match"), plan.match_minutes, 1, limits.MINUTES)
    check_range(Phrase("The minutes of rest"), plan.rest_minutes, 0, limits.MINUTES)
    check_range(Phrase("The number of breaks"), len(plan.breaks), 0, limits.BREAKS)
    for moment in (plan.starts_at, *(moment for pause in plan.breaks for moment in pause)):
        check_moment(moment)
    if any(start >= end for start, end in plan.breaks):
        raise Refused("A break must end after it begins.")
    courts = tuple(within(name, limits.LABEL_LENGTH, Phrase("The court")) for name in plan.courts)
    named = list(filter(None, courts))
    if len(set(named)) < len(named):
        raise Refused("Two courts have the same name.")
    return replace(plan, courts=courts)
