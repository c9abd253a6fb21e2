"""Tournaments in the engine alone. An entrant's id is their seed."""

from tournaments.engine.formats import state_of
from tournaments.engine.options import Options
from tournaments.engine.record import Entrant, Settings
from tournaments.engine.results import Report, judge
from tournaments.engine.setup import start
from tournaments.engine.state import Status


def begin(entrants, format="knockout", **options):
    if isinstance(entrants, int):
        entrants = [f"P{seed}" for seed in range(1, entrants + 1)]
    listed = [Entrant(entrant) if isinstance(entrant, str) else entrant for entrant in entrants]
    return start(Settings("Cup", format, Options(**options)), listed)


def numbered(state, number):
    return next(match for match in state.matches.values() if match.number == number)


def report(state, number, **what):
    match = numbered(state, number)
    return state_of(state.record.with_result(match.key, judge(match, Report(**what))))


def ready(state):
    return [match for match in state.in_number_order if match.status is Status.READY]


def play_out(state, pick=min):
    while matches := ready(state):
        record = state.record
        for match in matches:
            record = record.with_result(match.key, judge(match, Report(winner=pick(match.sides))))
        state = state_of(record)
    return state


def slots(state):
    return list(state.format.slots(state))


def ranks(state):
    return [row.rank for row in state.standings]
