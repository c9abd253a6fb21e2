"""Whose result a match holds, and telling them when another device takes it away."""

from collections.abc import Sequence

from django.db.models import QuerySet

from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Result
from tournaments.engine.core.state import State
from tournaments.models import Change, Division
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import ENTERING_ACTIONS


def is_own(actor: Actor, match: Match) -> bool:
    entry = Change.objects.filter(pk__in=_entries(actor.division, [match]))
    return bool(actor.device) and entry.filter(device=actor.device).exists()


def lost_entries(division: Division, old: State, new: State) -> list[int]:
    """The changes whose results are replaced, removed or cleared in the new state."""
    lost = [
        match
        for match in old.with_rubbers.values()
        if new.with_rubbers.get(match.key) is not match
        if match.stored and not _survives(match.stored, new.record.results.get(match.key))
    ]
    return _entries(division, lost)


def overrule(changes: Sequence[int], by: Change) -> None:
    others = Change.objects.filter(pk__in=changes).exclude(device__in=["", by.device])
    others.update(overruled_by=by, is_acknowledged=False)


def own_changes(actor: Actor) -> QuerySet[Change]:
    """The latest first. In an event, the desk takes results of every division."""
    own = Change.objects.filter(device=actor.device)
    if not (actor.scores and actor.device):
        return own.none()
    own = own.filter(event=actor.event).order_by("-pk")
    return own if actor.at_event.scores else own.exclude(division=None)


def untold(actor: Actor) -> QuerySet[Change]:
    """This browser's entries that no longer stand, until it has said that it has seen them."""
    return own_changes(actor).filter(overruled_by__undone=False, is_acknowledged=False)


def acknowledge(actor: Actor, shown: Sequence[int]) -> None:
    own_changes(actor).filter(pk__in=shown).update(is_acknowledged=True)


def _survives(old: Result, new: Result | None) -> bool:
    """Adding the score to a tapped win takes nothing away."""
    if new is None:
        return False
    return old in (new, Result(new.sides, new.winner)) and old.is_tie == new.is_tie


def _entries(division: Division, matches: Sequence[Match]) -> list[int]:
    """The change that entered each one's result. A withdrawal's forfeit has none."""
    wanted = [
        (match.number, match.rubber and match.rubber.number)
        for match in matches
        if match.stored and not match.stored.by_withdrawal
    ]
    if not wanted:
        return []
    entries = division.changes.filter(
        undone=False, action__in=ENTERING_ACTIONS, details__number__in=[n for n, _ in wanted]
    )
    found = entries.order_by("revision").values_list("details__number", "details__rubber", "pk")
    latest = {(number, rubber): pk for number, rubber, pk in found}
    return [latest[each] for each in wanted if each in latest]
