"""Whether a record that came from outside is one that the rules could have made."""

from dataclasses import replace

from tournaments.engine import limits, setup
from tournaments.engine.courts.timing import check_moment, checked_plan
from tournaments.engine.errors import Refused
from tournaments.engine.formats import format_named, state_of
from tournaments.engine.options import check_range
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Record
from tournaments.engine.results import Report, judge
from tournaments.engine.state import State

_LARGEST_ID = 1_000_000


def verified(record: Record) -> State:
    setup.check_entrant_count(len(record.entrants))
    entrants = record.entrants
    if (
        setup.checked_settings(record.settings) != record.settings
        or any(e.id != id or not 0 < id < _LARGEST_ID for id, e in entrants.items())
        or any(setup.checked_entrant(e) != e for e in entrants.values())
        or sorted(e.seed for e in entrants.values()) != list(range(1, len(entrants) + 1))
    ):
        raise Refused("Its entrants or its title are damaged.")
    format = format_named(record.settings.format)
    if not format.is_sound(record):
        raise Refused("Its draw does not match its entrants.")
    format.check(record)
    timing = record.timing
    if timing.plan and checked_plan(timing.plan) != timing.plan:
        raise Refused("Its timetable is damaged.")
    for booking in (*timing.pins.values(), *timing.calls.values()):
        check_moment(booking.at)
        check_range(Phrase("The court"), booking.court, 1, limits.COURTS)
    numbers = set(record.numbers.values())
    if len(numbers) != len(record.numbers) or not all(0 < n < _LARGEST_ID for n in numbers):
        raise Refused("Its match numbers are damaged.")
    for result in record.results.values():
        if result.winner not in (None, *result.sides):
            raise Refused("Its results do not match its draw.")
    state = state_of(record)
    if state.record != record or len(state.matches) > limits.MATCHES:
        raise Refused("Its results do not match its draw.")
    for match in state.matches.values():
        if (r := match.result) and judge(match, Report.of(r)) != replace(r, by_withdrawal=False):
            raise Refused("Its results do not match its draw.")
    return state
