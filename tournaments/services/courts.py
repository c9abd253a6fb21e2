"""Setting the timetable, pinning matches, and calling them to a court."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils import timezone

from tournaments.engine.courts.desk import Desk
from tournaments.engine.courts.timetable import Timetable
from tournaments.engine.courts.timing import Booking, Plan, check_moment, checked_plan
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.record import Record
from tournaments.engine.results import playing
from tournaments.exchange import stored
from tournaments.models import Role
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.history import Action
from tournaments.services.store import Snapshot
from tournaments.services.write import Edit, Outcome, write


def set_plan(actor: Actor, plan: Plan) -> Outcome:
    """In an event, the plan is the whole event's."""
    actor.require(Role.ORGANISER)
    plan = checked_plan(plan)

    def decide(snapshot: Snapshot) -> Edit:
        record, event = snapshot.state.record, snapshot.tournament.event
        before = hall_of(snapshot).timetable
        for fixture in before.fixtures.values() if before else ():
            if fixture.is_on_court and fixture.court > len(plan.courts):
                raise Conflict(
                    "Match {number} is on a court that this would remove.", number=fixture.number
                )
        if event:
            event.plan = stored.PLAN.dump(plan)
        else:
            record = replace(record, timing=replace(record.timing, plan=plan))
        _refuse_new_clashes(before, _timetable(snapshot, record))
        return Edit(record, Action.TIMETABLE_SET, can_be_undone=event is None)

    return write(actor, decide)


def pin(actor: Actor, key: str, booking: Booking | None) -> Outcome:
    """Fix a match's court and time or, with None, leave them to the scheduler again."""
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        record, match = snapshot.state.record, snapshot.state.match(key)
        before = _timetable(snapshot, record)
        record = replace(
            record, timing=replace(record.timing, pins=_with(record.timing.pins, key, booking))
        )
        if booking:
            check_moment(booking.at)
            after = _timetable(snapshot, record)
            id = hall_of(snapshot).id_of(snapshot.tournament, key)
            _refuse_new_clashes(None if id in after.clashes else before, after)
        return Edit(record, Action.PINNED if booking else Action.UNPINNED, {"number": match.number})

    return write(actor, decide)


def call(actor: Actor, key: str, court: int | None) -> Outcome:
    """Send a match to a court or, with None, take it off again."""
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit | None:
        record, match = snapshot.state.record, snapshot.state.match(key)
        timetable = _timetable(snapshot, record)
        id = hall_of(snapshot).id_of(snapshot.tournament, key)
        # A retried tap is harmless.
        if court == (timetable.calls[id].court if id in timetable.calls else None):
            return None
        booking, now = None, timezone.now()
        if court is not None:
            Desk(timetable, now).check_call(id, court)
            booking = Booking(court, now, playing(match))
        record = replace(
            record, timing=replace(record.timing, calls=_with(record.timing.calls, key, booking))
        )
        return Edit(
            record, Action.CALLED if booking else Action.TAKEN_OFF, {"number": match.number}
        )

    return write(actor, decide)


def _with(bookings: Mapping[str, Booking], key: str, booking: Booking | None) -> dict[str, Booking]:
    return {k: b for k, b in {**bookings, key: booking}.items() if b}


def _timetable(snapshot: Snapshot, record: Record) -> Timetable:
    """As it would be with this record, which differs only in its timing."""
    timetable = hall_of(replace(snapshot, state=replace(snapshot.state, record=record))).timetable
    if timetable is None:
        raise Conflict("Set the courts and times first.")
    return timetable


def _refuse_new_clashes(before: Timetable | None, after: Timetable) -> None:
    for id, clash in after.clashes.items():
        if before is None or id not in before.clashes:
            raise Refused("{clash} The timetable was left as it was.", clash=clash)
