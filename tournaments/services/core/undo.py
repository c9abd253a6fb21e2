"""Taking a change back. It is a write like any other, and is logged as one."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from tournaments.engine.core.record import Record
from tournaments.engine.history.patch import Patch
from tournaments.engine.history.undoing import BuiltOn, record_without
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.files.backup import stored
from tournaments.models import Change, Role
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
from tournaments.services.core.history import describe, standing
from tournaments.services.core.overruling import own_changes
from tournaments.services.core.undo_in_the_event import event_without, with_later_names
from tournaments.services.core.write import write
from tournaments.services.storage import finding

_MOST_NAMED = 4
_PLANNING = (Action.TIMETABLE_SET, Action.REPLANNED)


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
        if change.action == Action.REPLANNED:
            actor.at_event.require(Role.ORGANISER)
        if change.undone:
            return None

        try:
            _check_later_timings(change, backwards, now)
            record = _record_without(change, backwards, now) if now.is_a_division else None
            event = None
            if backwards.changes_the_event:
                event = event_without(change, backwards, now, record)
        except BuiltOn as error:
            raise _built_on(change, error.later, error.reason) from None
        change.undone = True
        change.save(update_fields=["undone"])
        details = {"action": change.action, "details": change.details}
        edit = Edit(event or now.own_record, Action.UNDONE, details, False, undoes=change)
        edit = replace(edit, restores=backwards.times)
        return replace(edit, record=record, event=event) if record else edit

    return write(actor, decide, consent)


def _check_later_timings(change: Change, backwards: Patch, now: Locked) -> None:
    """A whole timetable comes back only if no other has been planned since."""
    if change.action in _PLANNING and backwards.times:
        since = standing(now.place.event.history).filter(position__gt=change.position)
        if later := list(since.filter(action__in=_PLANNING)):
            raise BuiltOn(later)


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
    if now.place.event.is_a_season and not any(map(backwards.overlaps, later.values())):
        backwards = with_later_names(backwards, change, now.state.record)
    record = record_without(now.state, backwards, later, changed_since)
    creating.check_time_zone(record.settings.time_zone)
    return record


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
