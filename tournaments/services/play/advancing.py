"""Going on to whatever comes next: a Swiss round, or the knockout after the groups."""

from tournaments.engine.core.matches import Status
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict
from tournaments.engine.stages.rotation.stage import RotatingPartners
from tournaments.engine.stages.swiss.rounds import draft_of, outdated
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.play import groups, swiss
from tournaments.services.storage import store


def advance(actor: Actor, group: str | None = None, consent: Consent = NOT_GIVEN) -> Outcome:
    state = store.load_latest(actor.division).state
    if _has_just_paired_itself(state):
        return pair_again(actor)
    if not state.stage(PairedRounds):
        return groups.confirm_qualifiers(actor, group, consent=consent)
    if draft_of(state.record) and not outdated(state):
        return swiss.publish_round(actor)
    return swiss.pair_round(actor, publish=True)


def pair_again(actor: Actor, round: int | None = None) -> Outcome:
    """A round from the table that has not begun. `round` is the one that the page showed."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit | None:
        night = now.state.stage(RotatingPartners)
        if night and night.stale_round and round in (None, night.stale_round):
            return Edit(night.paired_again(), Action.ROUND_PAIRED, {"round": night.stale_round})
        games = [m for m in now.state.matches.values() if m.round.number == round]
        if any(m.entered or m.key in now.state.record.calls for m in games):
            raise Conflict("Round {round} has begun, so it cannot be paired again.", round=round)
        return None

    return write(actor, decide)


def _has_just_paired_itself(state: State) -> bool:
    """A round from the table comes with the last result of the one before."""
    ready = [match.round for match in state.matches.values() if match.status is Status.READY]
    if state.record.options.pairing != "by_standings" or not ready:
        return False
    return not any(match.entered for match in state.matches.values() if match.round in ready)
