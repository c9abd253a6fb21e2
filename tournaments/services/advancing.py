"""Going on to whatever comes next: a Swiss round, or the knockout after the groups."""

from tournaments.engine.matches import Status
from tournaments.engine.state import State
from tournaments.engine.swiss.part import PairedRounds
from tournaments.engine.swiss.rounds import draft_of, outdated
from tournaments.services import groups, store, swiss
from tournaments.services.access import Actor
from tournaments.services.write import Outcome, write


def advance(actor: Actor, group: str | None = None) -> Outcome:
    state = store.load_latest(actor.tournament).state
    if _has_just_paired_itself(state):
        return write(actor, lambda _: None)
    if not state.part(PairedRounds):
        return groups.confirm_qualifiers(actor, group)
    if draft_of(state.record) and not outdated(state):
        return swiss.publish_round(actor)
    return swiss.pair_round(actor, publish=True)


def _has_just_paired_itself(state: State) -> bool:
    """A round from the table comes with the last result of the one before. Asking is harmless."""
    ready = [match.round for match in state.matches.values() if match.status is Status.READY]
    if state.record.options.pairing != "by_standings" or not ready:
        return False
    return not any(match.entered for match in state.matches.values() if match.round in ready)
