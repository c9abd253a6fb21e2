"""Storing the times that an earlier release showed and did not store.

Release 1.0 stored none. Release 1.1 planned all that was left anew after every call and result.
"""

from dataclasses import replace

from django.db import transaction
from django.db.models import Q

from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.jobs import Jobs
from tournaments.engine.scheduling.times import Times
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.files.legacy import scheduler as old
from tournaments.models import Division, Event
from tournaments.services.storage import halls, planning


@transaction.atomic
def keep_for_every_event() -> None:
    is_earlier = Q(planned_times=None) | Q(planned_times__is_from_release_1=True)
    divisions = Division.objects.filter(is_earlier, is_drawn=True)
    for event in Event.objects.filter(divisions__in=divisions).exclude(plan=None).distinct():
        keep_for(event)


def keep_for(event: Event) -> None:
    hall = halls.read(event, now=halls.next_minute())
    table = hall.timetable
    assert table
    if not all(map(hall.times_of, hall.positions)):
        # Release 1.0 knew people by name and club.
        by_name = replace(table, divisions=[replace(d, matched=None) for d in table.divisions])
        table = replace(table, planned=_scheduled(by_name, follows_calls=False))
    shown = table.planned
    if table.calls:
        estimated = _scheduled(table, follows_calls=True)
        shown = list(map(_with_the_uncalled, estimated, table.planned, table.divisions))
    planning.keep(dict(zip(hall.positions, shown, strict=True)))
    halls.cache.forget(event.public_id)


def _with_the_uncalled(estimated: Times, planned: Times, division: ScheduledDivision) -> Times:
    """They keep their planned times, which show again if every call is undone."""
    over = {key for key, match in division.state.on_courts.items() if match.is_over}
    uncalled = {
        key: at for key, at in planned.starts.items() if key not in estimated.starts and key in over
    }
    last = max([estimated.length, *(minute for _, minute in uncalled.values())])
    starts = {**uncalled, **estimated.starts}
    return replace(estimated, starts=starts, length=last, uncalled=tuple(sorted(uncalled)))


def _scheduled(table: Timetable, *, follows_calls: bool) -> list[Times]:
    plan, terms = table.plan, table.terms
    jobs = Jobs(table.divisions, plan, follows_results=follows_calls)
    facts = table.facts if follows_calls else {}
    slots = old.schedule_around_pins(
        [
            old.Job(
                [*job.after, *job.follows],
                *(job.number, job.occupies, job.needs, job.needs_court, job.not_before, job.weight),
            )
            for job in jobs.all
        ],
        old.Terms(
            *(terms.courts, plan.match_minutes, terms.rest, terms.breaks),
            max(0, table.minute_now) if follows_calls else 0,
            [old.Opening(*opening) for opening in terms.openings],
        ),
        {jobs.index(id): old.Slot(*slot) for id, slot in facts.items()},
        {
            jobs.index(id): old.Slot(court, start, start + plan.match_minutes)
            for id, (court, start) in table.pinned.items()
        },
    )
    length = max([0, *(slot.end for slot in slots if slot is not old.NO_ROOM)])
    return [
        Times(
            {key: (c, slots[i].start) for key, i in own.index.items() if (c := slots[i].court)},
            length,
            sum(slots[i] is old.NO_ROOM and jobs.all[i].needs_court for i in jobs.span(position)),
        )
        for position, own in enumerate(jobs.by_division)
    ]
