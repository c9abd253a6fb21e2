"""Second thoughts about a tap that got no answer, and may or may not have arrived."""

from collections.abc import Sequence

from tournaments.models import Change
from tournaments.services import once, undo
from tournaments.services.access import Actor
from tournaments.services.write import Outcome


def supersede(actor: Actor, keys: Sequence[str]) -> int | None:
    """Says at which revision the last of them was saved, if any was."""
    return next((change.revision for change in _saved_after_all(actor, keys)), None)


def discard(actor: Actor, keys: Sequence[str]) -> Outcome | None:
    """None if there was nothing to take back."""
    outcome = None
    for change in _saved_after_all(actor, keys):
        outcome = undo.undo(actor, change.revision)
    return outcome


def _saved_after_all(actor: Actor, keys: Sequence[str]) -> list[Change]:
    """The latest first. Those that have not arrived never will."""
    if not keys:
        return []
    for key in keys:
        once.revoke(key)
    standing = undo.standing_changes(actor.tournament)
    return list(standing.filter(device=actor.device, request_key__in=keys))
