"""Setting the timetable, pinning matches, and calling them to a court."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils import timezone

from tournaments.engine.courts.desk import Desk
from tournaments.engine.courts.timetable import Timetable
from tournaments.engine.courts.timing import Booking, Plan, check_moment, checked_plan
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.results import playing
from tournaments.models import Role
from tournaments.services.access import Actor
from tournaments.services.halls import Hall, hall_of
from tournaments.services.history import Action
from tournaments.services.store import Snapshot
from tournaments.services.write import Edit, Outcome, write


def set_plan(actor: Actor, plan: Plan) -> Outcome:
    """In an event, the plan is the whole event's."""
    actor.require(Role.ORGANISER)
    plan = checked_plan(plan)

    def decide(snapshot: Snapshot) -> Edit:
        record, hall = snapshot.state.record, hall_of(snapshot)
        if before := hall.timetable:
            _refuse_removing_busy_courts(before, plan)
        _refuse_new_clashes(before, Timetable(plan, hall.divisions))
        if snapshot.tournament.event:
            return Edit(record, Action.TIMETABLE_SET, can_be_undone=False, event_plan=plan)
        return Edit(replace(record, plan=plan), Action.TIMETABLE_SET)

    return write(actor, decide)


def pin(actor: Actor, key: str, booking: Booking | None) -> Outcome:
    """Fix a match's court and time or, with None, leave them to the scheduler again."""
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        state, hall = snapshot.state, hall_of(snapshot)
        match, before = state.match(key), _timetable(hall)
        record = replace(state.record, pins=_with(state.record.pins, key, booking))
        if booking is None:
            return Edit(record, Action.UNPINNED, {"number": match.number})
        check_moment(booking.at)
        after = _timetable(
            hall.with_division(replace(snapshot, state=replace(state, record=record)))
        )
        is_kept = hall.id_of(snapshot.tournament, key) not in after.clashes
        _refuse_new_clashes(before if is_kept else None, after)
        return Edit(record, Action.PINNED, {"number": match.number})

    return write(actor, decide)


def call(actor: Actor, key: str, court: int | None) -> Outcome:
    """Send a match to a court or, with None, take it off again."""
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit | None:
        record, match, hall = snapshot.state.record, snapshot.state.match(key), hall_of(snapshot)
        timetable, id = _timetable(hall), hall.id_of(snapshot.tournament, key)
        # A retried tap is harmless.
        if court == (timetable.calls[id].court if id in timetable.calls else None):
            return None
        booking = None
        if court is not None:
            desk = Desk(timetable, timezone.now())
            desk.check_call(id, court)
            booking = Booking(court, desk.time_of_a_call(court), playing(match))
        elif match.result:
            raise Conflict("Match {number} has ended, and is off court.", number=match.number)
        called = replace(record, calls=_with(record.calls, key, booking))
        return Edit(
            called, Action.CALLED if booking else Action.TAKEN_OFF, {"number": match.number}
        )

    return write(actor, decide)


def _with(bookings: Mapping[str, Booking], key: str, booking: Booking | None) -> dict[str, Booking]:
    others = {other: kept for other, kept in bookings.items() if other != key}
    return {**others, key: booking} if booking else others


def _timetable(hall: Hall) -> Timetable:
    if hall.timetable is None:
        raise Conflict("Set the courts and times first.")
    return hall.timetable


def _refuse_removing_busy_courts(timetable: Timetable, plan: Plan) -> None:
    for court, id in timetable.on_court.items():
        if court > len(plan.courts):
            raise Conflict(
                "Match {number} is on a court that this would remove.", number=timetable.number(id)
            )


def _refuse_new_clashes(before: Timetable | None, after: Timetable) -> None:
    for id, clash in after.clashes.items():
        if before is None or id not in before.clashes:
            raise Refused("{clash} The timetable was left as it was.", clash=clash)
