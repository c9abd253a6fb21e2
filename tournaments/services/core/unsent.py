"""Second thoughts about a tap that got no answer, and may or may not have arrived."""

from collections.abc import Sequence

from tournaments.models import Change
from tournaments.services.core import once
from tournaments.services.core.access import Actor
from tournaments.services.core.history import standing


def supersede(actor: Actor, keys: Sequence[str]) -> int | None:
    """Says at which revision the last of them was saved, if any was."""
    return next((change.revision for change in saved_after_all(actor, keys)), None)


def saved_after_all(actor: Actor, keys: Sequence[str]) -> list[Change]:
    """The latest first. Those that have not arrived never will."""
    if not keys:
        return []
    for key in keys:
        once.revoke(key)
    in_force = standing(actor.place.own_changes).order_by("-revision")
    return list(in_force.filter(device=actor.device, request_key__in=keys))
