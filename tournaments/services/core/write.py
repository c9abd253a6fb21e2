"""The one write path: lock, decide, work out what follows, ask, save and log."""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from tournaments.engine.event.entrants import with_draws
from tournaments.engine.event.members import renamed_in_draws
from tournaments.engine.event.record import EventRecord
from tournaments.engine.formats import state_of
from tournaments.engine.formats.changing import after_change
from tournaments.engine.history.patch import Patch
from tournaments.files.backup import stored
from tournaments.models import Change, Event
from tournaments.services.core import creating, once, overruling, privacy
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.core.actions import TIMING_ACTIONS
from tournaments.services.core.consent import Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.effects import Effects
from tournaments.services.storage import division_rows, event_rows, renaming, store
from tournaments.services.storage.store import Snapshot


@transaction.atomic
def write(
    actor: Actor, decide: Callable[[Locked], Edit | None], consent: Consent | None = None
) -> Outcome:
    """`decide` gives None if there is nothing to do. It may change the row's keys and logo."""
    before = Locked.at(actor.place)
    heading = _heading(before.place.event)
    edit, now = decide(before), timezone.now()
    if edit is None:
        return Outcome(before.place)

    effects = _follow_through(before, edit, now)
    if effects.patch == Patch() and edit.can_be_undone and not effects.changes_times:
        return Outcome(before.place)
    if effects.patch.changes_what_is_shared:
        _require_the_events_organiser(actor, before.place.event)
    if not edit.undoes:
        privacy.refuse_new_contacts(effects.patch, effects.published_texts())
    if edit.action in TIMING_ACTIONS:
        _require_leave_to_move(actor, effects)
    effects.ask(consent)
    details = {**edit.details, **effects.on_certificates()}

    _save(before, effects, now)
    if _heading(before.place.event) != heading:
        # Their pages and sheets show it, and are cached by their own last change.
        before.place.event.divisions.update(changed_at=now)
    change = _log(actor, before, effects, details | effects.carry_out())
    return Outcome(before.place, change, effects.changed, effects.is_results_only, effects.moves)


def _follow_through(before: Locked, edit: Edit, now: datetime) -> Effects:
    """From what was decided to all that changes with it: later matches, entries and people."""
    record, event = edit.record, edit.event
    state, patch = None, Patch()
    if isinstance(record, EventRecord):
        event = record
    else:
        # An undo's record is complete: it holds what followed from the changes before it.
        state = state_of(record) if edit.undoes else after_change(before.state, record, now)
        patch = Patch.between(before.state.record, state.record)
        if event or patch.entrants or patch.settings:
            event = with_draws(event or before.event, {before.place.public_id: state.record})
    if event is None or event == before.event:
        return Effects(before, edit, patch, state, None)
    return Effects(before, edit, patch.and_between(before.event, event), state, event)


def _require_the_events_organiser(actor: Actor, event: Event) -> None:
    # A tournament may have joined another event since the actor's keys were looked at.
    if not (actor.at_event.organises and actor.event == event):
        raise Forbidden("This is the whole event’s. Only the event’s organiser can change it.")


def _require_leave_to_move(actor: Actor, effects: Effects) -> None:
    moves_others = any(each.division != actor.place.public_id for each in effects.new_times)
    if moves_others and not actor.at_event.organises:
        raise Forbidden(
            "This would move matches of another division. Only the event’s organiser can do it."
        )


def _heading(event: Event) -> object:
    starts_at = event.plan and event.plan["starts_at"]
    return event.name, event.details, event.logo_digest, starts_at, event.is_a_season


def _save(before: Locked, effects: Effects, now: datetime) -> None:
    event, patch = before.place.event, effects.patch
    event.revision, event.changed_at = event.revision + 1, now
    if patch.may_move_times or effects.changes_times:
        event.planned_at = event_rows.stamp_after(event.planned_at)
    if effects.event:
        renamed = renamed_in_draws(before.event, effects.event, patch.entries)
        renamed.pop(before.place.public_id, None)
        if renamed:
            renaming.in_other_nights(event, renamed)
        event_rows.save(event, effects.event, patch)
        store.remember_event(event, effects.event)
    else:
        event.save(update_fields=["revision", "changed_at", "planned_at"])

    for key, state in effects.edit.draws.items():
        creating.store_draw(event.divisions.get(public_id=key), state)

    if before.is_a_division:
        old, state = before.snapshot, effects.state or before.state
        division = old.division
        division.revision, division.changed_at = division.revision + 1, now
        stamped = {match.key: division.revision for match in effects.changed}
        if patch.divisions:
            division.refresh_from_db(fields=event_rows.LISTED_FIELDS)
        division_rows.save(division, state.record, patch, stamped)
        versions = {key: stamped.get(key) or old.versions[key] for key in state.with_rubbers}
        store.remember(Snapshot(division, state, versions))


def _log(actor: Actor, before: Locked, effects: Effects, details: dict[str, object]) -> Change:
    place, edit = before.place, effects.edit
    change = Change(
        event=place.event,
        division=before.snapshot.division if before.is_a_division else None,
        revision=place.revision,
        position=place.event.revision,
        at=place.changed_at,
        role=actor.role,
        device=actor.device,
        request_key=once.current_key(),
        action=edit.action,
        details=details,
    )
    if edit.can_be_undone:
        change.before = stored.PATCH.dump(effects.backwards)
        change.after = stored.PATCH.dump(effects.patch)
    losers = []
    if change.division and effects.state:
        losers = (
            [edit.undoes.pk]
            if edit.undoes
            else overruling.lost_entries(change.division, before.state, effects.state)
        )
    change.save()
    overruling.overrule(losers, change)
    return change
