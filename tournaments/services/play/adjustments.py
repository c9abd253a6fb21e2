"""Giving and taking points."""

from dataclasses import replace

from tournaments.engine.core.record import Adjustment
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.formats.setup import checked_entrant
from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.engine.standings.adjustments import signed
from tournaments.models import Role
from tournaments.services.core import privacy
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write


def tables_with(state: State, entrant: int) -> list[Stage]:
    """The stages in which they collect points."""
    return [
        stage
        for stage in state.stages
        if isinstance(stage, Groups | PairedRounds)
        and any(entrant in group.members for group in stage.groups.values())
    ]


def adjust(
    actor: Actor,
    entrant_id: int,
    points: float,
    reason: str,
    consent: Consent = NOT_GIVEN,
    stage: int | None = None,
) -> Outcome:
    """By default in the latest table that they have reached."""
    actor.require(Role.ORGANISER)
    privacy.refuse_contacts([reason])

    def decide(now: Locked) -> Edit:
        record = now.state.record
        old = record.entrant(entrant_id)
        tables = [s for s in tables_with(now.state, entrant_id) if stage in (None, s.number)]
        if not tables:
            raise Conflict(
                "{name} is in no table of points here, so there is nothing to adjust.",
                name=old.name,
            )
        added = Adjustment(points, reason, tables[-1].record.key_prefix)
        new = checked_entrant(replace(old, adjustments=(*old.adjustments, added)))
        details = {"name": old.name, "points": signed(points), "reason": new.adjustments[-1].reason}
        return Edit(record.with_entrant(new), Action.ADJUSTED, details)

    return write(actor, decide, consent)


def remove(actor: Actor, entrant_id: int, adjustment: Adjustment, consent: Consent) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        old = now.state.record.entrant(entrant_id)
        if adjustment not in old.adjustments:
            raise NotFound("That adjustment has been removed already.")
        others = list(old.adjustments)
        others.remove(adjustment)
        record = now.state.record.with_entrant(replace(old, adjustments=tuple(others)))
        return Edit(record, Action.ADJUSTMENT_REMOVED, {"name": old.name})

    return write(actor, decide, consent)
