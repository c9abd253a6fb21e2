"""When a result that a player reports counts."""

from enum import Enum, auto

from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.record import PlayerReport, Record, Result
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.settings.declarations import TRUSTED


class Fate(Enum):
    """What becomes of a report."""

    COUNTS = auto()
    WAITS = auto()  # for the other side
    DIFFERS = auto()  # from the other side's, so a scorer must decide
    AGREES = auto()  # with the result that stands


def reported(state: State, match: Match, report: PlayerReport) -> tuple[Record, Fate]:
    """A side's new report takes the place of its last. No report changes a result."""
    _check_is_a_players(match, report.result)
    record, others = state.record, of_the_other_side(state, match, report.by)
    if match.result:
        return _about_a_result(state, match, report)
    if others and others.result == report.result:
        return record.with_result(match.key, report.result).with_reports(match.key, ()), Fate.COUNTS
    if others:
        return record.with_reports(match.key, _in_order(match, others, report)), Fate.DIFFERS
    record = record.with_reports(match.key, [report])
    if record.options.players_report == TRUSTED:
        # The report is kept, to show that the other side has not had its say.
        return record.with_result(match.key, report.result), Fate.COUNTS
    return record, Fate.WAITS


def _about_a_result(state: State, match: Match, report: PlayerReport) -> tuple[Record, Fate]:
    record, counted = state.record, disputable(state, match, report.by)
    if report.result == match.result:
        return record.with_reports(match.key, ()) if counted else record, Fate.AGREES
    if counted is None:
        raise _has_a_result(match)
    return record.with_reports(match.key, _in_order(match, counted, report)), Fate.DIFFERS


def _has_a_result(match: Match) -> Conflict:
    return Conflict(
        "Match {number} has a result, which only a scorer can change.", number=match.reference
    )


def _in_order(match: Match, *reports: PlayerReport) -> list[PlayerReport]:
    return sorted(reports, key=lambda report: match.side_of(report.by))


def _check_is_a_players(match: Match, result: Result) -> None:
    if result.in_play:
        raise Refused("That score does not end the match. Report it when it is over.")
    if result.penalised:
        raise Refused("Only a scorer can enter an arbiter’s penalty.")
    if not match.result and any(rubber.stored for rubber in match.rubbers):
        raise Conflict("Some of its rubbers have results, so report the others one by one.")


def taken_back(state: State, match: Match, entrant: int) -> Record:
    """Without their side's report, unless that is the result."""
    own = of_the_side(state, match, entrant)
    if own and own.result == match.result:
        raise _has_a_result(match)
    others = [each for each in state.record.reports.get(match.key, ()) if each is not own]
    return state.record.with_reports(match.key, others)


def open_reports(state: State, match: Match) -> tuple[PlayerReport, ...]:
    """They lie dormant while a withdrawal, or other rubbers, have ended the match."""
    is_open = match.status is Status.READY or (match.stored and match.was_begun and match.result)
    return state.record.reports.get(match.key, ()) if is_open else ()


def of_the_side(state: State, match: Match, entrant: int) -> PlayerReport | None:
    side = match.side_of(entrant)
    return next((r for r in open_reports(state, match) if match.side_of(r.by) == side), None)


def of_the_other_side(state: State, match: Match, entrant: int) -> PlayerReport | None:
    side = match.side_of(entrant)
    return next((r for r in open_reports(state, match) if match.side_of(r.by) != side), None)


def disputable(state: State, match: Match, entrant: int) -> PlayerReport | None:
    """The other side's report, if the result rests on that alone."""
    others = of_the_other_side(state, match, entrant)
    return others if others and others.result == match.result else None


def is_disputed(state: State, match: Match) -> bool:
    results = {report.result for report in open_reports(state, match)}
    return bool(results) and len({*results, *filter(None, [match.result])}) > 1


def disputed(state: State) -> list[Match]:
    return [match for match in _reported(state) if is_disputed(state, match)]


def unconfirmed(state: State) -> list[Match]:
    """Those that one side has reported, and that wait for the other."""
    return [
        match
        for match in _reported(state)
        if match.status is Status.READY and len(state.record.reports[match.key]) == 1
    ]


def _reported(state: State) -> list[Match]:
    matches = (state.with_rubbers[key] for key in state.record.reports)
    return sorted(matches, key=lambda match: (match.number, match.key))
