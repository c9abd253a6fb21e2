"""Entering, correcting and removing results."""

from tournaments.engine import wording
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.matches import Match
from tournaments.engine.record import Result
from tournaments.engine.results import Report, judge
from tournaments.engine.state import State
from tournaments.exchange import stored
from tournaments.models import Role
from tournaments.services.access import Actor
from tournaments.services.consent import NOT_GIVEN, Consent
from tournaments.services.history import Action
from tournaments.services.store import Snapshot
from tournaments.services.write import Edit, Outcome, write


class Stale(Conflict):
    """Someone else got to this match first."""

    code = "stale"


def enter_result(
    actor: Actor,
    key: str,
    report: Report,
    version: int | None = None,
    consent: Consent = NOT_GIVEN,
    *,
    keep_score: bool = False,
) -> Outcome:
    """With `keep_score`, naming the same winner again does not wipe out how they won."""
    actor.require(Role.SCORER)

    def decide(snapshot: Snapshot) -> Edit | None:
        state = snapshot.state
        match = state.match(key)
        # A retried tap carries the old version, and is harmless.
        if _is_recorded(match, report) or (keep_score and _agrees(match.result, report)):
            return None
        _require_current(snapshot, match, version)
        return _edit(state, match, judge(match, report))

    return write(actor, decide, consent)


def remove_result(
    actor: Actor, key: str, version: int | None = None, consent: Consent = NOT_GIVEN
) -> Outcome:
    actor.require(Role.SCORER)

    def decide(snapshot: Snapshot) -> Edit | None:
        state = snapshot.state
        match = state.match(key)
        if match.result is None:
            return None
        _require_current(snapshot, match, version)
        for entrant in map(state.record.entrant, match.result.absent):
            if entrant.withdrawn and match.result.by_withdrawal:
                raise Conflict(
                    "{name} has withdrawn. Bring them back to reopen this match.", name=entrant.name
                )
        return Edit(
            state.record.without_result(key),
            Action.RESULT_REMOVED,
            {"number": match.number, "board": match.board, "round": match.round.number},
        )

    return write(actor, decide, consent)


def _agrees(result: Result | None, report: Report) -> bool:
    return result is not None and (result.winner, result.is_tie) == (report.winner, report.tie)


def _is_recorded(match: Match, report: Report) -> bool:
    try:
        return match.result is not None and judge(match, report) == match.result
    except Refused:
        return False


def _require_current(snapshot: Snapshot, match: Match, version: int | None) -> None:
    if version not in (None, snapshot.versions[match.key]):
        state = snapshot.state
        raise Stale(
            "Someone changed match {number} first. It now stands as: {standing}.",
            number=match.number,
            standing=wording.outcome(state, match) or wording.meeting(state, match),
        )


def _edit(state: State, match: Match, result: Result) -> Edit:
    first, second = sorted(result.sides, key=lambda side: side != result.winner)
    details = {
        "number": match.number,
        "board": match.board,
        "round": match.round.number,
        "first": state.shown[first].name,
        "second": state.shown[second].name,
        "result": stored.RESULT.dump(result),
    }
    return Edit(state.record.with_result(match.key, result), _action(result), details)


def _action(result: Result) -> Action:
    if result.winner:
        return Action.WON
    if result.penalised:
        return Action.PENALISED
    return Action.BOTH_ABSENT if result.absent else Action.TIED
