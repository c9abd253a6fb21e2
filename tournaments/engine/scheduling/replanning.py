"""What a new plan, or a new pin, may not do to the timetable that there is."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo

from tournaments.engine.language import dates
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import Plan

_A_WEEK = timedelta(days=7)


def check_new_plan(
    before: Timetable | None, plan: Plan | None, divisions: Sequence[ScheduledDivision]
) -> None:
    if before:
        _refuse_removing_busy_courts(before, len(plan.courts) if plan else 0)
    if plan:
        refuse_new_clashes(before, Timetable(plan, divisions, now=before.now if before else None))


def _refuse_removing_busy_courts(timetable: Timetable, courts: int) -> None:
    for court, id in timetable.on_court.items():
        if court > courts:
            raise Conflict(
                "Match {number} is on a court that this would remove.", number=timetable.number(id)
            )


def refuse_new_clashes(before: Timetable | None, after: Timetable) -> None:
    for id, clash in after.clashes.items():
        if before is None or id not in before.clashes:
            raise Refused("{clash} The timetable was left as it was.", clash=clash)


def check_days_of_breaks(plan: Plan, divisions: Sequence[ScheduledDivision], zone: tzinfo) -> None:
    """In a form, a break on a day without play is a slip of the finger."""
    if not plan.breaks:
        return
    if plan.periods:
        spans = [(period.starts_at, period.ends_at) for period in plan.periods]
    else:
        timetable = Timetable(plan, divisions, follows_calls=False)
        # Before the draw, nobody knows how many days it will take.
        spans = [(plan.starts_at, timetable.ends_at if divisions else plan.starts_at + _A_WEEK)]

    def day(moment: datetime) -> date:
        return moment.astimezone(zone).date()

    for start, end in plan.breaks:
        if not any(day(start) <= day(last) and day(first) <= day(end) for first, last in spans):
            raise Refused(
                "There is no play on {day}, the day of a break. Play begins on {first}.",
                day=dates.days(day(start)),
                first=dates.days(plan.first_day(zone)),
            )
