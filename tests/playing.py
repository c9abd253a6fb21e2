"""Tournaments in the engine alone. An entrant's id is their seed."""

from datetime import UTC, datetime

from tournaments.engine.core.matches import Status
from tournaments.engine.core.record import Entrant, Settings
from tournaments.engine.core.results import Report, judge
from tournaments.engine.formats.changing import after_change
from tournaments.engine.formats.setup import start
from tournaments.engine.qualifying.confirming import confirm, to_confirm
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.knockout.stage import Elimination


def begin(entrants, format="knockout", **options):
    if isinstance(entrants, int):
        entrants = [f"P{seed}" for seed in range(1, entrants + 1)]
    listed = [Entrant(entrant) if isinstance(entrant, str) else entrant for entrant in entrants]
    return start(Settings("Cup", format, Options(**options)), listed)


def changed(state, record):
    return after_change(state, record, datetime(2026, 5, 2, 9, tzinfo=UTC))


def members(state):
    return [group.members for group in state.stage(Groups).groups.values()]


def confirmed(state, group=None):
    return changed(state, confirm(to_confirm(state, group), group))


def numbered(state, number):
    return next(match for match in state.matches.values() if match.number == number)


def report(state, number, **what):
    match = numbered(state, number)
    return changed(state, state.record.with_result(match.key, judge(match, Report(**what))))


def ready(state):
    return [match for match in state.in_number_order if match.status is Status.READY]


def play_out(state, pick=min):
    while matches := ready(state):
        record = state.record
        for match in matches:
            record = record.with_result(match.key, judge(match, Report(winner=pick(match.sides))))
        state = changed(state, record)
    return state


def half_played(state):
    """With scores, up to half of the matches."""
    left = (len(state.matches) + 1) // 2
    while left and (matches := ready(state)[:left]):
        record = state.record
        for match in matches:
            score = (21, 17) if match.number % 3 else (9, 21)
            record = record.with_result(match.key, judge(match, Report(score=score)))
        state, left = changed(state, record), left - len(matches)
    return state


def slots(state):
    return state.stage(Elimination).slots()


def ranks(state):
    return [row.rank for row in state.standings]
