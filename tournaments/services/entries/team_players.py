"""What a chess report says of the players in teams."""

from collections.abc import Mapping
from dataclasses import replace

from tournaments.files.trf.teams.squads import players_of, with_typed_details
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write


def change_details(actor: Actor, typed: Mapping[int, Mapping[str, str]]) -> Outcome:
    """Of several players at once, by start rank."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit | None:
        before, record = players_of(now.state), with_typed_details(now.state, typed)
        after = players_of(replace(now.state, record=record))
        changed = [rank for rank in typed if after.entrants[rank] != before.entrants[rank]]
        return Edit(record, Action.EDITED, {"name": str(after.names(changed))}) if changed else None

    return write(actor, decide)
