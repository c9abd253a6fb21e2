"""Joining tournaments that exist into an event, and parting them from it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from django.db import transaction

from tournaments.engine import wording
from tournaments.engine.event import divisions
from tournaments.engine.event.entrants import with_draws
from tournaments.engine.event.integrity import checked_settings
from tournaments.engine.event.record import EventDivision, EventRecord
from tournaments.engine.language.checks import check_division_count
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.courts import following_on
from tournaments.engine.scheduling.timing import Plan, checked_plan
from tournaments.models import Event, Role
from tournaments.services.core import creating
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.court_changes import on_court
from tournaments.services.core.edits import Edit, Locked
from tournaments.services.core.write import write
from tournaments.services.events import moving
from tournaments.services.storage import finding, halls, store
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot


class WouldDisplace(Conflict):
    """Joining or parting would not leave every match in play on its court."""

    matches: Sequence[Phrase]
    digest: str
    is_joining: bool


@transaction.atomic
def arrange(
    actor: Actor,
    name: str,
    short_names: Sequence[tuple[Actor, str]],
    *,
    time_zone: str = "",
    agreed: str = "",
) -> Event:
    """Name an event, new or old, and make exactly these its drawn divisions.

    `agreed` is the digest of the `WouldDisplace` that the organiser was shown.
    """
    actor.require(Role.ORGANISER)
    is_new = actor.event.pk is None
    if is_new:
        actor.event.save()
    halls_before: list[Hall] = []

    def decide(now: Locked) -> Edit:
        hall = now.hall
        newcomers = _newcomers(hall, [own for own, _ in short_names])
        joining = [halls.hall_of(snapshot) for snapshot in newcomers]
        halls_before.extend([hall, *joining])
        wanted = {own.division.public_id: short_name for own, short_name in short_names}
        record = _with_divisions(hall.event, wanted, newcomers)
        zone = time_zone or record.settings.time_zone
        if is_new and not time_zone:
            zone = newcomers[0].division.time_zone
        creating.check_time_zone(zone)
        rules = (joining[0].event if is_new else record).settings.prizes
        settings = checked_settings(
            replace(record.settings, name=name, time_zone=zone, prizes=rules)
        )
        for snapshot in newcomers:
            moving.take_in(snapshot.division, now.place.event)
        for snapshot in hall.snapshots:
            if snapshot.division.public_id not in wanted:
                moving.let_go(finding.find_division(snapshot.division.public_id))
        return Edit(
            replace(record, settings=settings, plan=_shared_plan(record.plan, joining)),
            Action.EVENT_CREATED if is_new else Action.DIVISIONS_ARRANGED,
            can_be_undone=record.divisions.keys() == hall.event.divisions.keys(),
            joining=joining,
        )

    event = write(actor, decide).event
    _ask_before_displacing(halls_before, agreed)
    return event


def _newcomers(hall: Hall, wanted: Sequence[Actor]) -> list[Snapshot]:
    """Locked, and the oldest first."""
    newcomers = []
    for own in sorted(wanted, key=lambda each: each.division.pk):
        own.require(Role.ORGANISER)
        if own.division.public_id not in hall.positions:
            snapshot = store.load_locked(own.division)
            if not snapshot.division.event.is_lone:
                raise Conflict(
                    "“{name}” is already a division of another event.", name=own.division.name
                )
            newcomers.append(snapshot)
    return newcomers


def _with_divisions(
    record: EventRecord, short_names: Mapping[str, str], newcomers: Sequence[Snapshot]
) -> EventRecord:
    for key, division in record.in_order.items():
        if division.is_drawn and key not in short_names:
            record = divisions.without_division(record, key)
    count = len(record.divisions) + len(newcomers)
    if not (count or record.is_a_season):
        raise Refused(
            "Give a short name, such as MS or U12, to each tournament that belongs to the event."
        )
    check_division_count(count, is_a_season=record.is_a_season)
    last = max((division.position for division in record.divisions.values()), default=0)
    for position, snapshot in enumerate(newcomers, last + 1):
        joined = EventDivision(snapshot.division.name, "", position, is_drawn=True)
        record = record.with_division(snapshot.division.public_id, joined)
    for key, short_name in short_names.items():
        named = replace(record.divisions[key], short_name=short_name)
        record = record.with_division(key, divisions.checked_division(named))
    divisions.check_short_names(record)
    return with_draws(record, {own.division.public_id: own.state.record for own in newcomers})


def _shared_plan(plan: Plan | None, joining: Sequence[Hall]) -> Plan | None:
    """The event's, or else the oldest's. It gains any further courts that are in use."""
    for hall in joining:
        if hall.plan is None:
            continue
        [key] = hall.positions
        own = hall.plan.with_divisions_renamed({"": key})
        if plan is None:
            plan = own
            continue
        more = own.courts[len(plan.courts) : max(on_court(hall).values(), default=0)]
        if not set(filter(None, more)) & set(plan.courts):
            plan = following_on(plan, replace(plan, courts=plan.courts + more))
        # Its people are away under any plan. Its limits make sense only on the same courts.
        limits = own.limits if own.courts == plan.courts else ()
        plan = replace(
            plan,
            limits=tuple(dict.fromkeys([*plan.limits, *limits])),
            absences=tuple(dict.fromkeys([*plan.absences, *own.absences])),
        )
    return plan and checked_plan(plan)


def _ask_before_displacing(before: Sequence[Hall], agreed: str) -> None:
    """For a change that is stored, and is rolled back by the question."""
    displaced = []
    for hall in before:
        for (id, key), court in on_court(hall).items():
            after = halls.hall_at(finding.find_division(id))
            own = after.snapshot_of(id)
            assert hall.plan
            assert own
            match, was = own.state.match(key), hall.plan.court_name(court)
            about = {
                "number": after.divisions[after.positions[id]].number(match),
                "meeting": wording.meeting(own.state, match),
                "court": was,
            }
            if not after.plan or (id, key) not in on_court(after):
                displaced.append(Phrase("{number}, {meeting}, is taken off {court}.", **about))
            elif str(now := after.plan.court_name(on_court(after)[id, key])) != str(was):
                displaced.append(
                    Phrase(
                        "{number}, {meeting}, moves from {court} to {other}.", other=now, **about
                    )
                )
    digest = sha256(str(list(map(str, displaced))).encode()).hexdigest()[:16]
    if displaced and agreed != digest:
        question = WouldDisplace("Some matches in play cannot stay on their courts")
        question.matches, question.digest = displaced, digest
        question.is_joining = len(before) > 1
        raise question


@transaction.atomic
def dissolve(actor: Actor, agreed: str = "") -> None:
    """The drawn divisions go on as separate tournaments."""
    actor.require(Role.ORGANISER)
    now = Locked.at(actor.event)
    before = now.hall
    for key in before.positions:
        moving.let_go(finding.find_division(key))
    _ask_before_displacing([before], agreed)
    now.place.delete()
