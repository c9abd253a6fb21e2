"""Calling matches to a court."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils import timezone

from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.record import Booking
from tournaments.engine.core.results import playing
from tournaments.engine.language.errors import Conflict
from tournaments.engine.scheduling.desk import Desk
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import naming
from tournaments.services.core.write import write
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot


def call(actor: Actor, key: str, court: int | None, *, waives_rest: bool = False) -> Outcome:
    """Send a match to a court or, with None, take it off again."""
    actor.require(Role.SCORER)

    def decide(now: Locked) -> Edit | None:
        hall = now.hall
        actor.require_a_caller(hall.plan)
        record, match = now.state.record, _to_call(hall, now.snapshot, key, court)
        timetable, id = hall.required_timetable(), hall.id_of(now.snapshot.division, match.key)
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
        if hindrance := desk.hindrance(id):
            details["waived" if hindrance.is_a_rest else "against_a_limit"] = True
        if shown := desk.shown_for(id):
            details["shown_for"] = shown.astimezone(hall.zone).strftime("%H:%M")
        if pause := desk.break_ahead():
            details["into_break"] = pause[0].astimezone(hall.zone).strftime("%H:%M")
        booking = Booking(
            timetable.plan.id_of(court), desk.time_of_a_call(id, court), playing(match)
        )
        return Edit(
            replace(record, calls=_with(record.calls, match.key, booking)), Action.CALLED, details
        )

    return write(actor, decide)


def _to_call(hall: Hall, snapshot: Snapshot, key: str, court: int | None) -> Match:
    """For a team match: its rubber that is on this court already, or else the next that waits."""
    match, on_court = snapshot.state.match(key), hall.required_timetable().on_court
    courts = {id: number for number, id in on_court.items()}
    ready = [rubber for rubber in match.rubbers if rubber.status is Status.READY]
    where = {rubber.key: courts.get(hall.id_of(snapshot.division, rubber.key)) for rubber in ready}
    there = [r for r in ready if where[r.key] and court in (None, where[r.key])]
    waiting = [rubber for rubber in ready if not where[rubber.key]]
    return next(iter((*there, *waiting, *match.on_courts)))


def _with(bookings: Mapping[str, Booking], key: str, booking: Booking | None) -> dict[str, Booking]:
    others = {other: kept for other, kept in bookings.items() if other != key}
    return {**others, key: booking} if booking else others
