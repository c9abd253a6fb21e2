"""Results that the players report themselves."""

from collections.abc import Callable
from dataclasses import replace

from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import PlayerReport
from tournaments.engine.core.results import Report, judge
from tournaments.engine.core.state import State
from tournaments.engine.entrants import withdrawals
from tournaments.engine.formats import setup
from tournaments.engine.language.errors import Conflict
from tournaments.engine.reporting import reports
from tournaments.engine.reporting.reports import Fate
from tournaments.engine.settings.declarations import OFF
from tournaments.files.backup import stored
from tournaments.models import Change, Role
from tournaments.services.core import history
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, WouldClear
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.play import results

_ACTIONS = {Fate.WAITS: Action.REPORTED, Fate.DIFFERS: Action.DISPUTED}


def allow(actor: Actor, mode: str) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record = now.state.record
        wanted = record.with_options(replace(record.options, players_report=mode))
        settings = setup.checked_settings(wanted.settings)
        return Edit(replace(record, settings=settings), Action.REPORTING_CHANGED)

    return write(actor, decide)


def reporter_of(actor: Actor, state: State, match: Match) -> int | None:
    """The entrant for whom this player may report it."""
    if state.record.options.players_report == OFF:
        return None
    own = [entrant for entrant in match.entrants if entrant in actor.plays]
    # On one phone with both links, the second report is the other side's.
    own.sort(key=lambda entrant: reports.of_the_side(state, match, entrant) is not None)
    return next(iter(own), None)


def require_a_reporter(actor: Actor, state: State, match: Match) -> int:
    if state.record.options.players_report == OFF:
        raise Forbidden("Players do not report their own results here. Tell a scorer.")
    if (entrant := reporter_of(actor, state, match)) is None:
        raise Forbidden("A player’s link can only report their own matches.")
    return entrant


def report(actor: Actor, key: str, typed: Report, version: int | None = None) -> Outcome:
    def decide(now: Locked) -> Edit:
        state = now.state
        match = state.match(key)
        entrant = require_a_reporter(actor, state, match)
        if not match.result:
            # Another opponent may have come to it since the form was opened.
            results.is_stale(now.snapshot, match, version, NOT_GIVEN)
        result = judge(match, typed)
        withdrawals.check_winner(state, match, result)
        record, fate = reports.reported(state, match, PlayerReport(entrant, result))
        by = {"by": state.shown[entrant].name}
        if fate is Fate.AGREES:
            return Edit(record, Action.RESULT_AGREED, history.of_a_match(match) | by)
        details = history.of_a_result(state, match, result) | by
        if fate is Fate.COUNTS:
            details |= results.first_reported(state, match, result)
        return Edit(record, _ACTIONS.get(fate) or results.action_for(result), details)

    return _without_asking(actor, decide)


def take_back(actor: Actor, key: str) -> Outcome:
    def decide(now: Locked) -> Edit:
        state = now.state
        match = state.match(key)
        entrant = require_a_reporter(actor, state, match)
        reporters = (each.by for each in reports.open_reports(state, match))
        entrant = next((each for each in reporters if each in actor.plays), entrant)
        details = history.of_a_match(match) | {"by": state.shown[entrant].name}
        return Edit(reports.taken_back(state, match, entrant), Action.REPORT_TAKEN_BACK, details)

    return _without_asking(actor, decide)


def discard(actor: Actor, change: Change) -> Outcome:
    """A report whose sender got no answer, and no longer wants it."""
    if change.action not in _ACTIONS.values():
        raise Conflict("That report did arrive, and now only a scorer can change it.")
    [key] = stored.PATCH.load(change.after).reports
    return take_back(actor, key)


def _without_asking(actor: Actor, decide: Callable[[Locked], Edit]) -> Outcome:
    try:
        return write(actor, decide)
    except WouldClear:
        raise Conflict("This result would change other matches. Give it to a scorer.") from None


def is_waiting(actor: Actor, state: State, key: str) -> bool:
    """Whether this player has a report of that match which does not count."""
    match = state.match(key)
    own = (each for each in reports.open_reports(state, match) if each.by in actor.plays)
    return any(each.result != match.result for each in own)
