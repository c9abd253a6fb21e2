"""Storing a hall's planned times. They are planned again only when what they rest on changes."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from tournaments.engine.courts.timetable import Times, Timetable
from tournaments.engine.patch import Patch
from tournaments.exchange import stored
from tournaments.models import Event, PlannedTimes, Tournament
from tournaments.services import halls, store
from tournaments.services.halls import Hall, event_hall, hall_of


def may_move_times(patch: Patch) -> bool:
    """Results and calls move only the estimates."""
    return not replace(patch, calls={}).is_results_only


def follow(before: Hall, after: Hall) -> int:
    """Plan again if the scheduler's input differs. Says how many times that people saw moved."""
    old, new = _as_planned(before), _as_planned(after)
    if old and new and old.is_as_stored and _input(old) == _input(new):
        return 0
    keep(_tournaments(after), new.times if new else None)
    if not (old and new and before.timetable) or before.timetable.calls:
        return 0
    return sum(
        _moment(old, was, key) != _moment(new, now, key)
        for was, now in zip(old.times, new.times, strict=True)
        for key in was.starts.keys() & now.starts.keys()
    )


def _as_planned(hall: Hall) -> Timetable | None:
    if hall.timetable and hall.timetable.calls:
        return replace(hall.timetable, follows_calls=False)
    return hall.timetable


def _input(timetable: Timetable) -> object:
    plan = replace(timetable.plan, courts=("",) * len(timetable.plan.courts))
    return plan, timetable.wanted_pins, timetable.jobs.indexes, timetable.jobs.all


def _moment(timetable: Timetable, times: Times, key: str) -> object:
    court, minute = times.starts[key]
    return court, timetable.plan.moment_of(minute)


def plan_afresh(place: Tournament | Event) -> None:
    """For a new hall, or one whose divisions have changed."""
    hall = event_hall(place) if isinstance(place, Event) else hall_of(store.load(place))
    timetable = _as_planned(replace(hall, planned=None))
    keep(_tournaments(hall), timetable.times if timetable else None)
    halls.cache.forget(place.public_id)


@transaction.atomic
def plan_what_is_missing() -> None:
    """Releases up to migration 0002 stored no times. The scheduler gives the ones they showed."""
    unplanned = Tournament.objects.filter(planned_times=None)
    for tournament in unplanned.filter(event=None).exclude(plan=None):
        plan_afresh(tournament)
    for event in Event.objects.filter(divisions__in=unplanned).exclude(plan=None).distinct():
        plan_afresh(event)


def _tournaments(hall: Hall) -> list[Tournament]:
    return [snapshot.tournament for snapshot in hall.snapshots]


def keep(tournaments: Sequence[Tournament], planned: Sequence[Times] | None) -> None:
    PlannedTimes.objects.filter(tournament__in=tournaments).delete()
    PlannedTimes.objects.bulk_create(
        PlannedTimes(tournament_id=tournament.pk, **stored.TIMES.dump(times))
        for tournament, times in zip(tournaments, planned or (), strict=False)
    )
