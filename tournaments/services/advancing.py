"""Going on to whatever comes next: a Swiss round, or the knockout after the groups."""

from tournaments.engine.swiss.part import PairedRounds
from tournaments.engine.swiss.rounds import draft_of, outdated
from tournaments.services import groups, store, swiss
from tournaments.services.access import Actor
from tournaments.services.write import Outcome


def advance(actor: Actor, group: str | None = None) -> Outcome:
    state = store.load_latest(actor.tournament).state
    if not state.part(PairedRounds):
        return groups.confirm_qualifiers(actor, group)
    if draft_of(state.record) and not outdated(state):
        return swiss.publish_round(actor)
    return swiss.pair_round(actor, publish=True)
