"""Storing a hall's planned times."""

from collections.abc import Mapping

from tournaments.engine.scheduling.planner import first_timetable
from tournaments.engine.scheduling.times import Times
from tournaments.files.backup import stored
from tournaments.models import Division, Event, PlannedTimes
from tournaments.services.storage import halls


def plan_afresh(event: Event) -> None:
    """For one that is new."""
    hall = halls.read(event, now=halls.next_minute())
    planned = first_timetable(hall.timetable).planned if hall.timetable else None
    keep({key: planned[position] if planned else None for key, position in hall.positions.items()})
    halls.cache.forget(event.public_id)


def keep(planned: Mapping[str, Times | None]) -> None:
    """By a division's public id."""
    ids = dict(Division.objects.filter(public_id__in=planned).values_list("public_id", "pk"))
    PlannedTimes.objects.filter(division__in=ids.values()).delete()
    PlannedTimes.objects.bulk_create(
        PlannedTimes(division_id=ids[key], **stored.TIMES.dump(times))
        for key, times in planned.items()
        if times
    )
