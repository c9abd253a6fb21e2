"""The one write path: lock, load, apply the rules, save, log, raise the revision."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils import timezone

from tournaments import models
from tournaments.engine.changing import after_change
from tournaments.engine.courts.timing import Plan
from tournaments.engine.formats import state_of
from tournaments.engine.league.seating import Move, moves
from tournaments.engine.matches import Match
from tournaments.engine.patch import Patch
from tournaments.engine.record import Record
from tournaments.engine.state import State, cleared
from tournaments.exchange import stored
from tournaments.services import history, once, overruling, planning, rows, store
from tournaments.services.access import Actor
from tournaments.services.consent import NOT_GIVEN, Consent
from tournaments.services.halls import hall_of
from tournaments.services.history import Action
from tournaments.services.store import Snapshot

Details = Mapping[str, object]


@dataclass(frozen=True)
class Edit:
    """What a service wants the record to become, and how the history should put it."""

    record: Record
    action: Action
    details: Details = field(default_factory=dict)
    can_be_undone: bool = True
    may_clear: Collection[str] = ()  # the matches whose results it is asked in order to clear
    event_plan: Plan | None = None  # a new plan for the courts of its event
    replaces: Match | None = None  # one that someone else has changed, and that must be shown first
    undoes: models.Change | None = None


@dataclass(frozen=True)
class Outcome:
    snapshot: Snapshot
    changed: Sequence[Match] = ()  # those whose sides or result now differ
    change: models.Change | None = None  # None: it was already so
    is_results_only: bool = True
    moves: Sequence[Move] = ()


def write(
    actor: Actor, decide: Callable[[Snapshot], Edit | None], consent: Consent = NOT_GIVEN
) -> Outcome:
    with transaction.atomic():
        before = store.load_locked(actor.tournament.public_id)
        edit, now = decide(before), timezone.now()
        if edit is None:
            return Outcome(before)
        old = before.state
        # An undo's record is complete: it holds what followed from the changes before it.
        new = state_of(edit.record) if edit.undoes else after_change(old, edit.record, now)
        patch = Patch.between(old.record, new.record)
        if patch == Patch() and edit.can_be_undone:
            return Outcome(before)
        lost, moved = cleared(old, new), moves(old.record, new.record)
        in_question = [match for match in lost if match.key not in edit.may_clear]
        if in_question or moved or edit.replaces:
            cause = history.in_words(edit.action, edit.details)
            consent.require(before, in_question, moved, cause, edit.replaces)
        retimed = _plan_again(before, new, patch, edit.event_plan)

        tournament, changed = before.tournament, _changed(old, new)
        tournament.revision += 1
        tournament.changed_at = now
        stamped = {match.key: tournament.revision for match in changed}
        rows.save(tournament, new.record, patch, stamped)
        if event := tournament.event:
            if edit.event_plan:
                event.plan = stored.PLAN.dump(edit.event_plan)
            event.mark_changed()
        change = models.Change(
            tournament=tournament,
            revision=tournament.revision,
            at=now,
            role=actor.role,
            device=actor.device,
            request_key=once.current_key(),
            action=edit.action,
            details={**edit.details, **history.effects(old, in_question, moved, retimed)},
        )
        if edit.can_be_undone:
            change.before = stored.PATCH.dump(Patch.between(new.record, old.record))
            change.after = stored.PATCH.dump(patch)
        losers = [edit.undoes.pk] if edit.undoes else overruling.lost_entries(tournament, old, new)
        change.save()
        overruling.overrule(losers, change)
    versions = {key: stamped.get(key) or before.versions[key] for key in new.matches}
    after = store.remember(Snapshot(tournament, new, versions))
    is_results_only = patch.is_results_only and not patch.qualifiers and not old.misfits
    return Outcome(after, changed, change, is_results_only, moved)


def _plan_again(before: Snapshot, new: State, patch: Patch, event_plan: Plan | None) -> int:
    """Says how many planned times moved."""
    has_times = before.tournament.has_timetable or new.record.plan
    if not (event_plan or (has_times and planning.may_move_times(patch))):
        return 0
    hall = hall_of(before)
    changed = hall.with_division(replace(before, state=new))
    return planning.follow(hall, replace(changed, plan=event_plan or changed.plan))


def _changed(old: State, new: State) -> list[Match]:
    def facts(match: Match | None) -> object:
        return match and (match.sides, match.entered, match.number, match.status)

    return [m for m in new.in_number_order if facts(m) != facts(old.matches.get(m.key))]
