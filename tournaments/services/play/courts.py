"""Setting the timetable, pinning matches, and calling them to a court."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils import timezone

from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.record import Booking
from tournaments.engine.core.results import playing
from tournaments.engine.language.errors import Conflict
from tournaments.engine.scheduling.desk import Desk
from tournaments.engine.scheduling.replanning import check_new_plan, refuse_new_clashes
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import Plan, check_moment, checked_plan
from tournaments.models import Role
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import naming
from tournaments.services.core.write import write
from tournaments.services.storage import planning
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot


def require_a_planner(actor: Actor) -> None:
    actor.require(Role.ORGANISER)
    if not actor.at_event.organises:
        raise Forbidden(
            "The courts and times are the whole event’s. "
            "Only the event’s organiser can change them."
        )


def set_plan(actor: Actor, plan: Plan) -> Outcome:
    require_a_planner(actor)
    plan = checked_plan(plan)

    def decide(now: Locked) -> Edit:
        check_new_plan(now.hall.timetable, plan, now.hall.divisions)
        return Edit(replace(now.event, plan=plan), Action.TIMETABLE_SET)

    return write(actor.at_event, decide)


def pin(actor: Actor, key: str, booking: Booking | None) -> Outcome:
    """Fix a match's court and time or, with None, leave them to the scheduler again."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        state, hall = now.state, now.hall
        match, before = state.match(key), _timetable(hall)
        if match.rubbers:
            raise Conflict("Each rubber of a team match has a court and a time of its own.")
        record = replace(state.record, pins=_with(state.record.pins, key, booking))
        after = hall.with_changes([replace(now.snapshot, state=replace(state, record=record))])
        if booking:
            check_moment(booking.at)
            is_kept = hall.id_of(now.snapshot.division, key) not in _timetable(after).clashes
            refuse_new_clashes(before if is_kept else None, _timetable(after))
        if not actor.at_event.organises and planning.moves_others(
            hall, after, now.snapshot.division
        ):
            raise Forbidden(
                "This would move matches of another division. Only the event’s organiser can do it."
            )
        return Edit(record, Action.PINNED if booking else Action.UNPINNED, naming(match))

    return write(actor, decide)


def call(actor: Actor, key: str, court: int | None, *, waives_rest: bool = False) -> Outcome:
    """Send a match to a court or, with None, take it off again."""
    actor.require(Role.SCORER)

    def decide(now: Locked) -> Edit | None:
        hall = now.hall
        actor.require_a_caller(hall.plan)
        record, match = now.state.record, _to_call(hall, now.snapshot, key, court)
        timetable, id = _timetable(hall), hall.id_of(now.snapshot.division, match.key)
        # A retried tap is harmless.
        if court == (timetable.calls[id].court if id in timetable.calls else None):
            return None
        details = naming(match)
        if court is None:
            if match.result:
                raise Conflict(
                    "Match {number} has ended, and is off court.", number=match.reference
                )
            return Edit(
                replace(record, calls=_with(record.calls, match.key, None)),
                Action.TAKEN_OFF,
                details,
            )
        desk = Desk(timetable, timezone.now())
        desk.check_call(id, court, waives_rest=waives_rest)
        if desk.hindrance(id):
            details["waived"] = True
        if pause := desk.break_ahead():
            details["into_break"] = pause[0].astimezone(hall.zone).strftime("%H:%M")
        booking = Booking(court, desk.time_of_a_call(id, court), playing(match))
        return Edit(
            replace(record, calls=_with(record.calls, match.key, booking)), Action.CALLED, details
        )

    return write(actor, decide)


def _to_call(hall: Hall, snapshot: Snapshot, key: str, court: int | None) -> Match:
    """For a team match: its rubber that is on this court already, or else the next that waits."""
    match, on_court = snapshot.state.match(key), _timetable(hall).on_court
    courts = {id: number for number, id in on_court.items()}
    ready = [rubber for rubber in match.rubbers if rubber.status is Status.READY]
    where = {rubber.key: courts.get(hall.id_of(snapshot.division, rubber.key)) for rubber in ready}
    there = [r for r in ready if where[r.key] and court in (None, where[r.key])]
    waiting = [rubber for rubber in ready if not where[rubber.key]]
    return next(iter((*there, *waiting, *match.on_courts)))


def _with(bookings: Mapping[str, Booking], key: str, booking: Booking | None) -> dict[str, Booking]:
    others = {other: kept for other, kept in bookings.items() if other != key}
    return {**others, key: booking} if booking else others


def _timetable(hall: Hall) -> Timetable:
    if hall.timetable is None:
        raise Conflict("Set the courts and times first.")
    return hall.timetable
