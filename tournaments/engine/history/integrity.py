"""Whether a record that came from outside is one that the rules could have made."""

import re
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.partnerships import ABOVE_ANY_ENTRANT, entrants_in
from tournaments.engine.core.record import Booking, Official, Pin, Record, Result
from tournaments.engine.core.results import Report, judge
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.formats import format_named, setup, state_of
from tournaments.engine.language.checks import check_range
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.scheduling.times import Times
from tournaments.engine.scheduling.timing import Plan, check_moment
from tournaments.engine.teams.lineups import has_possible_lineups
from tournaments.engine.teams.rubbers import is_rubber_key

_LARGEST_ID = ABOVE_ANY_ENTRANT
_LAST_MINUTE = 200_000_000  # a pin can lie two centuries after the start
_MATCH_KEY = re.compile(r"[A-Za-z0-9_-]{1,48}")


def verified(record: Record) -> State:
    """Stray results are no damage in themselves. The caller says whether it expects any."""
    state = derived_safely(record)
    is_in_order = state.record == record and len(state.matches) <= limits.MATCHES
    if not (is_in_order and has_only_possible_results(state)):
        raise Refused("Its results do not match its draw.")
    return state


def derived_safely(record: Record) -> State:
    """`state_of` trusts its record, so anything that it would trip over is refused first."""
    _check_entrants(record)
    format = format_named(record.settings.format)
    if not (format.is_sound(record) and trf_extras_of(record).is_sound):
        raise Refused("Its draw does not match its entrants.")
    format.check(record)
    _check_bookings(record)
    setup.check_rubber_count(record)
    # A rubber has the number of its match.
    numbers = [number for key, number in record.numbers.items() if not is_rubber_key(key)]
    if (
        len(set(numbers)) != len(numbers)
        or not all(0 < number < _LARGEST_ID for number in record.numbers.values())
        or not all(map(_MATCH_KEY.fullmatch, (*record.numbers, *record.pins, *record.calls)))
    ):
        raise Refused("Its match numbers are damaged.")
    for key, result in record.results.items():
        if key not in record.numbers or not _can_be_stored(result, record):
            raise Refused("Its results do not match its draw.")
    state = state_of(record)
    if not has_possible_lineups(state):
        raise Refused("Its line-ups are damaged.")
    if not _has_possible_reports(state):
        raise Refused("Its results do not match its draw.")
    return state


def _has_possible_reports(state: State) -> bool:
    for key, reports in state.record.reports.items():
        match = state.with_rubbers[key]
        if len({match.side_of(each.by) for each in reports}) < len(reports):
            return False
        for each in reports:
            if each.by not in match.entrants or not _can_be_stored(each.result, state.record):
                return False
    return True


def _can_be_stored(result: Result, record: Record) -> bool:
    """This is all that can be asked of a stray, which has no match to be judged by."""
    named = [*filter(None, (result.winner, result.retired)), *result.absent, *result.penalised]
    pairs = filter(None, (result.score, result.penalties, *result.sets))
    return (
        all(entrant in record.entrants for side in result.sides for entrant in entrants_in(side))
        and len(named) == len(set(named) & set(result.sides))
        and all(0 <= value <= limits.SCORE for pair in pairs for value in pair)
    )


def has_only_possible_results(state: State) -> bool:
    try:
        return all(
            judge(_as_playable(match), Report.of(match.stored))
            == replace(match.stored, by_withdrawal=False)
            for match in state.with_rubbers.values()
            if match.stored
        )
    except Refused:
        return False


def _as_playable(match: Match) -> Match:
    """A rubber keeps its score so far when the others have made it needless."""
    return replace(match, status=Status.READY) if match.rubber else match


def _check_entrants(record: Record) -> None:
    entrants = record.entrants
    setup.check_entrant_count(len(entrants))
    if (
        setup.checked_settings(record.settings) != record.settings
        or any(entrant.id != id or not 0 < id < _LARGEST_ID for id, entrant in entrants.items())
        or any(setup.checked_entrant(entrant) != entrant for entrant in entrants.values())
        or sorted(e.seed for e in entrants.values()) != list(range(1, len(entrants) + 1))
    ):
        raise Refused("Its entrants or its title are damaged.")


def _check_bookings(record: Record) -> None:
    for pin in record.pins.values():
        if (pin.court is None) != (pin.at is None) or not _is_an_official(pin.official):
            raise Refused("Its timetable is damaged.")
        if pin.at:
            check_moment(pin.at)
    bookings: list[Pin | Booking] = [*record.pins.values(), *record.calls.values()]
    for booking in bookings:
        if booking.court is not None:
            check_range(Phrase("The court"), booking.court, 1, limits.COURT_IDS)
    for moment in (*record.ended.values(), *(call.at for call in record.calls.values())):
        if moment.tzinfo is None or not limits.FIRST_YEAR <= moment.year < limits.LAST_YEAR:
            raise Refused("Its timetable is damaged.")


def check_times(times: Times, plan: Plan | None) -> None:
    if (
        plan is None
        or not 0 <= times.length <= _LAST_MINUTE
        or not 0 <= times.left_over <= _LARGEST_ID
        or not all(map(_MATCH_KEY.fullmatch, times.starts))
        or not all(1 <= court <= len(plan.ids) for court, _ in times.starts.values())
        or not all(-_LAST_MINUTE <= minute <= times.length for _, minute in times.starts.values())
        or not all(map(_MATCH_KEY.fullmatch, (*times.officials, *times.uncalled, *times.rounds)))
        or not all(abs(minute) <= _LAST_MINUTE for minute in times.rounds.values())
        or not all(map(_is_an_official, times.officials.values()))
    ):
        raise Refused("Its timetable is damaged.")


def _is_an_official(official: Official | None) -> bool:
    if isinstance(official, str):
        return official == clean(official) and len(official) <= limits.NAME_LENGTH
    return official is None or 0 < official < _LARGEST_ID
