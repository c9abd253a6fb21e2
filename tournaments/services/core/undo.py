"""Taking a change back. It is a write like any other, and is logged as one."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from tournaments.engine.core.record import Record
from tournaments.engine.event.divisions import with_new_keys
from tournaments.engine.event.entrants import lone_event, with_their_settings
from tournaments.engine.event.integrity import check_event
from tournaments.engine.event.record import EventRecord
from tournaments.engine.history.patch import Patch, with_people_as_before
from tournaments.engine.history.undoing import BuiltOn, record_without
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.scheduling.replanning import check_new_plan
from tournaments.files.backup import stored
from tournaments.models import Change, Division, Role, new_public_id
from tournaments.services.core import creating
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import (
    CALLING_ACTIONS,
    CHECKING_ACTIONS,
    RESULT_ACTIONS,
    Action,
)
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import describe
from tournaments.services.core.overruling import own_changes
from tournaments.services.core.write import write
from tournaments.services.storage import finding, public_ids, store

_MOST_NAMED = 4


def standing(changes: QuerySet[Change]) -> QuerySet[Change]:
    """Those still in force that could be undone."""
    return changes.filter(undone=False, before__isnull=False)


def own_last_change(actor: Actor) -> Change | None:
    """What this browser's Undo button offers: never another scorer's tap.

    After a change that has no Undo, such as a new logo, it offers nothing, or it would seem to take
    that change back. The history still offers the earlier ones.
    """
    own = own_changes(actor).filter(undone=False).exclude(action=Action.UNDONE)
    last = own.select_related("division", "event", "overruled_by").defer("after").first()
    if last is None or last.before is None:
        return None
    is_overruled = last.overruled_by and not last.overruled_by.undone
    return None if is_overruled else last


@transaction.atomic
def _undo_the_latest(actor: Actor, consent: Consent) -> Outcome:
    """At an event, that may be a change in any of its divisions."""
    change = standing(finding.lock(actor.place).history).first()
    if change is None:
        raise Conflict("There is nothing to undo.")
    if change.division and change.division != actor.place:
        actor = actor.in_division(change.division)
    return undo(actor, change.revision, consent)


def undo(actor: Actor, revision: int | None = None, consent: Consent = NOT_GIVEN) -> Outcome:
    actor.require(Role.SCORER)
    if revision is None:
        return _undo_the_latest(actor, consent)

    def decide(now: Locked) -> Edit | None:
        change = now.place.own_changes.filter(revision=revision, before__isnull=False).first()
        if change is None:
            raise Conflict("There is nothing to undo.")
        backwards = stored.PATCH.load(change.before)
        if change.action in CALLING_ACTIONS and backwards == Patch(calls=backwards.calls):
            actor.require_a_caller(now.hall.plan)
        elif not _is_a_scorers(change, backwards):
            actor.require(Role.ORGANISER)
        if backwards.divisions:
            actor.at_event.require(Role.ORGANISER)  # a refusal can name the event's sign-ups
        if change.undone:
            return None

        record = _record_without(change, backwards, now) if now.is_a_division else None
        event = (
            _event_without(change, backwards, now, record) if backwards.changes_the_event else None
        )
        change.undone = True
        change.save(update_fields=["undone"])
        details = {"action": change.action, "details": change.details}
        edit = Edit(event or now.own_record, Action.UNDONE, details, False, undoes=change)
        return replace(edit, record=record, event=event) if record else edit

    return write(actor, decide, consent)


def _is_a_scorers(change: Change, backwards: Patch) -> bool:
    if change.action == Action.LINED_UP:
        return backwards == Patch(lineups=backwards.lineups)
    if change.action in CHECKING_ACTIONS:
        return backwards == Patch(people=backwards.people)
    return change.action in RESULT_ACTIONS and backwards.is_a_scorers


def _record_without(change: Change, backwards: Patch, now: Locked) -> Record:
    after_it = standing(now.place.history).filter(revision__gt=change.revision).defer("before")
    later = {each: stored.PATCH.load(each.after) for each in after_it}
    changed_since = {key for key, at in now.snapshot.versions.items() if at > change.revision}
    try:
        record = record_without(now.state, backwards, later, changed_since)
    except BuiltOn as error:
        raise _built_on(change, error.later, error.reason) from None
    creating.check_time_zone(record.settings.time_zone)
    return record


def _event_without(
    change: Change, backwards: Patch, now: Locked, record: Record | None
) -> EventRecord | None:
    """`record` is what its division's becomes. None if the event stays as it is."""
    forwards = stored.PATCH.load(change.after)
    if backwards.entrants and not backwards.changes_what_is_shared:
        return with_people_as_before(now.event, backwards, forwards)

    if record and not (backwards.divisions or now.event.is_lone):
        _undo_on_its_own(backwards, now.snapshot.division, record)
        return None

    in_force = standing(now.place.event.history)
    later = in_force[: list(in_force.values_list("pk", flat=True)).index(change.pk)]
    draws = {own.division.public_id: own.state.record for own in now.hall.snapshots}
    is_as_it_was_left = _applied(forwards, now.event, draws) == now.event
    if record:
        draws[now.place.public_id] = record
    event = _applied(backwards, now.event, draws)
    if not (is_as_it_was_left and _is_sound(event, draws)) or _is_in_use(now, event, later):
        raise _built_on(change, _resting_on(forwards, later, draws.keys() - set(event.drawn)))
    if event.is_lone and not now.event.is_lone:
        # Whoever has only the event's links would be locked out.
        shared, own = now.place.event, now.place
        own.organiser_key, own.scorer_key = shared.organiser_key, shared.scorer_key
    if event.plan != now.event.plan and later.exists():
        check_new_plan(now.hall.timetable, event.plan, now.hall.divisions)

    # A division's id was free for others to take while it was removed.
    taken = public_ids.taken(event.divisions.keys() - now.event.divisions.keys())
    return with_new_keys(event, {key: new_public_id() for key in taken})


def _undo_on_its_own(backwards: Patch, division: Division, record: Record) -> None:
    """A change to its courts or prizes from when it was lone counts for when it is lone again."""
    own = store.on_its_own(division)
    event = backwards.applied_to_event(lone_event(division.public_id, record, own))
    check_event(event, {division.public_id: record})
    own = replace(own, plan=event.plan, prizes=event.settings.prizes)
    division.on_its_own = stored.ON_ITS_OWN.dump(own)


def _applied(patch: Patch, event: EventRecord, draws: dict[str, Record]) -> EventRecord:
    event = patch.applied_to_event(event)
    return with_their_settings(event, {key: draws[key] for key in event.drawn if key in draws})


def _is_in_use(now: Locked, becomes: EventRecord, later: QuerySet[Change]) -> bool:
    """Whether anything has happened in a draw that would be deleted, or an event that would go."""
    if becomes.is_lone and not now.event.is_lone:
        return any(change.division_id != now.place.pk for change in later)
    going = [own for own in now.hall.snapshots if own.division.public_id not in becomes.drawn]
    return any(own.state.record.results or standing(own.division.history).exists() for own in going)


def _is_sound(event: EventRecord, draws: dict[str, Record]) -> bool:
    try:
        creating.check_time_zone(event.settings.time_zone)
        check_event(event, draws)
    except Refused:
        return False
    return True


def _resting_on(own: Patch, later: QuerySet[Change], going: set[str]) -> list[Change]:
    """The later changes to the same things, and any in a division whose draw would go."""
    changes = list(later.select_related("division", "event").defer("before"))
    resting = [
        other
        for other in changes
        if stored.PATCH.load(other.after).overlaps_in_the_event(own)
        or other.place.public_id in going
    ]
    return resting or changes


def _built_on(change: Change, later: Sequence[Change], reason: Refused | None = None) -> Conflict:
    """`later` are the changes that rest on it, the latest first, which is the order to undo."""
    if not later:
        return Conflict(
            "“{change}” can no longer be undone. {reason}",
            change=describe(change),
            reason=reason.phrase if reason else Phrase("Play has gone on from it."),
        )
    named = [Phrase("“{change}”", change=describe(each)) for each in later[:_MOST_NAMED]]
    if more := len(later) - len(named):
        named.append(Phrase("{count} more", count=more))
    return Conflict(
        "“{change}” cannot be undone, because later changes build on it. "
        "First undo, in History: {later}.",
        change=describe(change),
        later=Joined(named),
    )
