"""Taking a change back. It is a write like any other, and is logged as one."""

from django.db.models import QuerySet

from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.integrity import verified
from tournaments.engine.patch import Patch
from tournaments.engine.record import Record
from tournaments.engine.state import State
from tournaments.exchange import stored
from tournaments.models import Change, Role, Tournament
from tournaments.services import creating
from tournaments.services.access import Actor
from tournaments.services.consent import Consent
from tournaments.services.history import RESULT_ACTIONS, Action, describe
from tournaments.services.store import Snapshot
from tournaments.services.write import Edit, Outcome, write


def standing_changes(tournament: Tournament) -> QuerySet[Change]:
    """The changes still in force that could be undone, latest first."""
    return tournament.changes.filter(undone=False, before__isnull=False).order_by("-revision")


def own_last_change(actor: Actor) -> Change | None:
    """What this browser's Undo button offers: never another scorer's tap."""
    if not (actor.scores and actor.device):
        return None
    return standing_changes(actor.tournament).filter(device=actor.device).first()


def undo(actor: Actor, revision: int | None = None) -> Outcome:
    actor.require(Role.SCORER)

    def decide(snapshot: Snapshot) -> Edit | None:
        change = _change_to_undo(snapshot.tournament, revision)
        backwards = stored.PATCH.load(change.before)
        if change.action not in RESULT_ACTIONS or not backwards.is_results_only:
            actor.require(Role.ORGANISER)
        if change.undone:
            return None
        record = backwards.applied_to(snapshot.state.record)
        if _is_built_on(change, backwards, snapshot.state, record):
            raise Conflict(
                "“{change}” cannot be undone, because later changes build on it. Undo those first.",
                change=describe(change),
            )
        change.undone = True
        change.save(update_fields=["undone"])
        details = {"action": change.action, "details": change.details}
        return Edit(record, Action.UNDONE, details, can_be_undone=False)

    # Whatever it clears, the change itself had put there.
    return write(actor, decide, Consent(given=True))


def _change_to_undo(tournament: Tournament, revision: int | None) -> Change:
    if revision is None:
        change = standing_changes(tournament).first()
    else:
        change = tournament.changes.filter(revision=revision, before__isnull=False).first()
    if change is None:
        raise Conflict("There is nothing to undo.")
    return change


def _is_built_on(change: Change, backwards: Patch, now: State, restored: Record) -> bool:
    later = standing_changes(change.tournament).filter(revision__gt=change.revision)
    patches = [stored.PATCH.load(after) for after in later.values_list("after", flat=True)]
    if any(_rests_on(patch, backwards) for patch in patches):
        return True
    try:
        then = verified(restored)
        creating.check_time_zone(restored.settings.time_zone)
    except Refused:
        return True
    # A later result or confirmation may rest on it without having touched the same match.
    has_new_misfits = not then.misfits.keys() <= now.misfits.keys()
    return bool(patches) and (has_new_misfits or then.format.consequences(now, then) is not None)


def _rests_on(later: Patch, backwards: Patch) -> bool:
    is_made_from_results = any(stage and stage.rests_on_results for stage in later.stages.values())
    return (
        later.overlaps(backwards)
        or (later.reshapes and backwards.reshapes)
        or (is_made_from_results and bool(backwards.results))
    )
