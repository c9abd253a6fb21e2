"""Entering, correcting and removing results."""

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Record, Result
from tournaments.engine.core.results import Report, judge
from tournaments.engine.core.state import State
from tournaments.engine.entrants import withdrawals
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.reporting import reports
from tournaments.models import Role
from tournaments.services.core import history, overruling
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.storage.store import Snapshot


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
    is_tap: bool = False,
) -> Outcome:
    """A tap names only the winner. If they have won already, it does not wipe out how."""
    actor.require(Role.SCORER)

    def decide(now: Locked) -> Edit | None:
        state = now.state
        match = state.match(key)
        # What a scorer says settles whatever the players have reported.
        record = state.record.with_reports(match.key, ())
        is_recorded = _is_recorded(match, report)
        if is_recorded and match.result and reports.is_disputed(state, match):
            return Edit(record, Action.RESULT_AGREED, history.of_a_match(match))
        # A retried tap carries the old version, and is harmless.
        if is_recorded or (is_tap and _agrees(match.result, report)):
            return None
        is_unseen = is_stale(now.snapshot, match, version, consent)
        result = judge(match, report)
        withdrawals.check_winner(state, match, result)
        # A form shows the result that it replaces. A name on a bracket may have changed just now.
        is_anothers = is_tap and match.entered and not overruling.is_own(actor, match)
        rubbers = _added_up(match) if match.result else []
        return Edit(
            _without(state.record if result.in_play else record, rubbers).with_result(key, result),
            action_for(result),
            history.of_a_result(state, match, result) | first_reported(state, match, result),
            clears=rubbers,
            replaces=match if is_unseen or is_anothers else None,
        )

    return write(actor, decide, consent)


def remove_result(
    actor: Actor, key: str, version: int | None = None, consent: Consent = NOT_GIVEN
) -> Outcome:
    actor.require(Role.SCORER)

    def decide(now: Locked) -> Edit | None:
        state = now.state
        match = state.match(key)
        if match.entered is None:
            return None
        is_unseen = is_stale(now.snapshot, match, version, consent)
        for entrant in (state.shown[side] for side in match.entered.gave_up):
            if entrant.withdrawn and match.entered.by_withdrawal:
                raise Conflict(
                    "{name} has withdrawn. Bring them back to reopen this match.", name=entrant.name
                )
        return Edit(
            _without(state.record, [match, *_added_up(match)]),
            Action.RESULT_REMOVED,
            history.of_a_match(match),
            replaces=match if is_unseen else None,
            clears=_added_up(match),
        )

    return write(actor, decide, consent)


def _added_up(match: Match) -> list[Match]:
    """The rubbers that its result comes from, which can only go if they do."""
    return [rubber for rubber in match.rubbers if rubber.stored] if match.is_from_rubbers else []


def _without(record: Record, matches: list[Match]) -> Record:
    for match in matches:
        record = record.without_result(match.key).with_reports(match.key, ())
    return record


def _agrees(result: Result | None, report: Report) -> bool:
    return result is not None and (result.winner, result.is_tie) == (report.winner, report.tie)


def _is_recorded(match: Match, report: Report) -> bool:
    try:
        return match.entered is not None and judge(match, report) == match.entered
    except Refused:
        return False


def is_stale(snapshot: Snapshot, match: Match, version: int | None, consent: Consent) -> bool:
    """A page can ask what to do about it. The API is refused."""
    if version in (None, snapshot.versions[match.key]):
        return False
    if consent.on_page:
        return True
    state = snapshot.state
    raise Stale(
        "Someone changed match {number} first. It now stands as: {standing}.",
        number=match.reference,
        standing=wording.outcome(state, match) or wording.meeting(state, match),
    )


def first_reported(state: State, match: Match, result: Result) -> dict[str, object]:
    """For the history, if this result agrees with a player's report."""
    agreed = [each.by for each in reports.open_reports(state, match) if each.result == result]
    return {"reported_by": state.shown[agreed[0]].name} if agreed else {}


def action_for(result: Result) -> Action:
    if result.in_play:
        return Action.IN_PLAY
    if result.winner:
        return Action.WON
    if result.penalised:
        return Action.PENALISED
    return Action.BOTH_ABSENT if result.absent else Action.TIED
