"""What the organiser decides about courts and times."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo

from tournaments.engine import limits
from tournaments.engine.language import dates
from tournaments.engine.language.checks import check_range
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import clean, within
from tournaments.engine.scheduling.periods import Period, Weekly, on_the_clock

MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Plan:
    courts: tuple[str, ...]  # a blank name means "Court 3"
    match_minutes: int
    rest_minutes: int
    starts_at: datetime
    breaks: tuple[tuple[datetime, datetime], ...] = ()
    periods: tuple[Period, ...] = ()  # none: one that begins at `starts_at` and has no end
    weekly: Weekly | None = None  # what the periods were made from, to show in the form again
    scorers_call: bool = False

    def court_name(self, court: int) -> Phrase:
        name = self.courts[court - 1]
        return Joined([name]) if name else Phrase("Court {number}", number=court)

    def minute_of(self, moment: datetime) -> int:
        return (moment - self.starts_at) // MINUTE

    def minute_from(self, moment: datetime) -> int:
        """The first whole minute that is not before this moment."""
        return -((self.starts_at - moment) // MINUTE)

    def moment_of(self, minute: int) -> datetime:
        return self.starts_at + minute * MINUTE

    def first_day(self, zone: tzinfo | None) -> date:
        return self.starts_at.astimezone(zone).date()

    def start_on(self, day: date, zone: tzinfo) -> datetime:
        """When play may begin on another day: at the same hour, or with that day's periods."""
        hour = time() if self.periods else self.starts_at.astimezone(zone).time()
        return on_the_clock(day, hour, zone)

    def has_several_days(self, zone: tzinfo | None) -> bool:
        days = (period.starts_at.astimezone(zone).date() for period in self.periods)
        return any(day != self.first_day(zone) for day in days)

    def clock(self, moment: datetime, zone: tzinfo | None, *, with_day: bool = False) -> Phrase:
        """The time of day, and always with the day if it is not the first."""
        local = moment.astimezone(zone)
        return dates.clock(local, with_day=with_day or local.date() != self.first_day(zone))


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
    return _with_checked_periods(replace(plan, courts=courts))


def _with_checked_periods(plan: Plan) -> Plan:
    """In order of time. The plan starts with the first."""
    if not plan.periods:
        return plan
    check_range(Phrase("The number of periods"), len(plan.periods), 1, limits.PERIODS)
    for period in plan.periods:
        check_moment(period.starts_at)
        check_moment(period.ends_at)
        if period.ends_at <= period.starts_at:
            raise Refused("A period must end after it begins.")
        for court in period.courts:
            if not 1 <= court <= len(plan.courts):
                raise Refused("There is no court {number}.", number=court)
    periods = tuple(sorted(plan.periods, key=lambda period: period.starts_at))
    return replace(plan, periods=periods, starts_at=periods[0].starts_at)


def courts_named(courts: Sequence[str], wanted: Iterable[str | int]) -> tuple[int, ...]:
    """The numbers of some of these courts, each given by its name or its number."""

    def number_of(court: str | int) -> int:
        if isinstance(court, int):
            return court
        if clean(court) in courts and clean(court):
            return courts.index(clean(court)) + 1
        if court.isdecimal() and len(court) < 5:
            return int(court)
        raise Refused("There is no court “{name}”.", name=clean(court)[:20])

    return tuple(sorted(set(map(number_of, wanted))))
