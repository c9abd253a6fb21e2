"""Storing a hall's planned times. They are planned again only when what they rest on changes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.db import transaction

from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.scheduler import Slot
from tournaments.engine.scheduling.timetable import Times, Timetable
from tournaments.files.backup import stored
from tournaments.models import Division, Event, PlannedTimes
from tournaments.services.storage import halls
from tournaments.services.storage.hall import Hall


def follow(
    before: Hall, after: Hall, joining: Sequence[Hall] = (), settled: Timetable | None = None
) -> int:
    """Plan again if the scheduler's input differs. Says how many times that people saw moved.

    `joining` are the halls of tournaments that had times of their own until now.
    `settled` is the new timetable, if `with_times_kept` has made it.
    """
    old, new = _as_planned(before), settled or _as_planned(replace(after, planned=None))
    is_same_hall = before.positions == after.positions
    if old and new and is_same_hall and old.is_as_stored and _input(old) == _input(new):
        return 0
    _keep_all(after, new)
    if new is None:
        return 0
    now = _moments(after, new)
    return sum(
        now.get((id, key)) != was
        for hall in (before, *joining)
        # Once the desk is calling, people go by the estimates.
        if hall.timetable and not hall.timetable.calls
        for (id, key), was in _moments(hall, hall.timetable).items()
        if (own := after.snapshot_of(id)) and key in own.state.on_courts
    )


def with_times_kept(before: Hall, after: Hall) -> Timetable | None:
    """The new timetable, in which a match keeps its court and time wherever they still fit.

    None before play, when all is planned afresh, and once people go by the desk's estimates.
    """
    old, new = before.timetable, _as_planned(replace(after, planned=None))
    if not (old and new) or old.calls:
        return None
    if not any(division.state.record.results for division in before.divisions):
        return None
    kept = {
        (position, key): Slot(court, minute, minute + old.plan.match_minutes)
        for position, times in enumerate(old.times)
        for key, (court, minute) in times.starts.items()
        if key in new.divisions[position].state.on_courts
    }
    settled = replace(new, kept=kept)
    # A time that is only kept must not cost a pin, or leave a match without a time.
    is_worse = settled.clashes.keys() - new.clashes.keys() or settled.left_over > new.left_over
    return new if is_worse else settled


def retimed(before: Hall, settled: Timetable) -> list[str]:
    """The numbers of the matches that get another court or time, though the same sides meet."""
    old = before.timetable
    assert old

    def is_retimed(id: MatchId) -> bool:
        position, key = id
        match = settled.divisions[position].state.on_courts.get(key)
        if match is None or match.sides != old.match(id).sides or match.is_over:
            return False
        return settled.times[position].starts.get(key) != old.times[position].starts[key]

    return [old.number(id) for id in old.order_of_play if is_retimed(id)]


def moves_others(before: Hall, after: Hall, own: Division) -> bool:
    """Whether planning again would give another division's match a new court or time."""
    old, new = _as_planned(before), _as_planned(replace(after, planned=None))
    if not (old and new):
        return False
    now = _moments(after, new)
    return any(
        now.get((id, key)) != was
        for (id, key), was in _moments(before, old).items()
        if id != own.public_id
    )


def _as_planned(hall: Hall) -> Timetable | None:
    if hall.timetable and hall.timetable.calls:
        return replace(hall.timetable, follows_calls=False)
    return hall.timetable


def _input(timetable: Timetable) -> object:
    plan = replace(timetable.plan, courts=("",) * len(timetable.plan.courts), scorers_call=False)
    return plan, timetable.wanted_pins, timetable.jobs.indexes, timetable.jobs.all


def _moments(hall: Hall, timetable: Timetable) -> dict[tuple[str, str], object]:
    """The court and the time, by tournament and match."""
    return {
        (id, key): (court, timetable.plan.moment_of(minute))
        for id, times in zip(hall.positions, timetable.times, strict=True)
        for key, (court, minute) in times.starts.items()
    }


def plan_afresh(event: Event) -> None:
    """For one that is new."""
    _plan(event, halls.read(event))


@transaction.atomic
def plan_what_is_missing() -> None:
    """Releases up to migration 0002 stored no times. The scheduler gives the ones they showed."""
    unplanned = Division.objects.filter(is_drawn=True, planned_times=None)
    for event in Event.objects.filter(divisions__in=unplanned).exclude(plan=None).distinct():
        hall = halls.read(event)
        by_name = [replace(each, matched=None) for each in hall.divisions]
        _plan(event, replace(hall, divisions=by_name))


def _plan(event: Event, hall: Hall) -> None:
    _keep_all(hall, _as_planned(replace(hall, planned=None, now=halls.next_minute())))
    halls.cache.forget(event.public_id)


def _keep_all(hall: Hall, timetable: Timetable | None) -> None:
    times = timetable.times if timetable else [None] * len(hall.positions)
    keep(dict(zip(hall.positions, times, strict=True)))


def keep(planned: Mapping[str, Times | None]) -> None:
    """By a division's public id."""
    ids = dict(Division.objects.filter(public_id__in=planned).values_list("public_id", "pk"))
    PlannedTimes.objects.filter(division__in=ids.values()).delete()
    PlannedTimes.objects.bulk_create(
        PlannedTimes(division_id=ids[key], **stored.TIMES.dump(times))
        for key, times in planned.items()
        if times
    )
