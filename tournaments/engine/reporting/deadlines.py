"""The dates by which rounds are to be played. Rounds are numbered as for their names."""

from collections.abc import Mapping
from datetime import date

from tournaments.engine.core.graph import Round
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.state import State
from tournaments.engine.formats.round_names import by_round_key, replacing, round_keys
from tournaments.engine.language import dates
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.reporting.reports import open_reports


def deadlines(state: State) -> dict[Round, date]:
    """A round of a side bracket, such as the match for third place, has the last round's."""
    if not (stored := state.record.settings.details.play_by):
        return {}
    keys, days = round_keys(state), by_round_key(state, stored)
    rounds = {match.round for match in state.matches.values()}
    found = {round: days.get(round.key if round.key in keys else keys[-1]) for round in rounds}
    return {round: day for round, day in found.items() if day}


def overdue(state: State, today: date) -> list[tuple[Match, date]]:
    """Those that could have been played, and that nobody has reported."""
    days = deadlines(state)
    return [
        (match, days[match.round])
        for match in (state.in_number_order if days else ())
        if match.status is Status.READY and days.get(match.round, today) < today
        if not open_reports(state, match)
    ]


def next_deadline(state: State) -> tuple[Round, date] | None:
    """The earliest of the rounds that are being played."""
    days = deadlines(state)
    rounds = (match.round for match in state.in_number_order if match.status is Status.READY)
    due = [(round, days[round]) for round in rounds if round in days] if days else []
    return min(due, key=lambda each: each[1], default=None)


def play_by(day: date) -> Phrase:
    return Phrase("Play by {day}", day=dates.day(day))


@about("play_by")
def new_deadlines(state: State, changes: Mapping[int, date | None]) -> dict[int, date | None]:
    stored = state.record.settings.details.play_by
    whole = replacing(state, stored, changes)
    _check_order(state, {number: day for number, day in {**stored, **whole}.items() if day})
    return whole


def _check_order(state: State, stored: Mapping[int, date]) -> None:
    """A round that is due before the last is most likely in the wrong year."""
    days, latest = by_round_key(state, stored), dict[str, date]()
    for key in filter(days.__contains__, round_keys(state)):
        section = key.rpartition("-")[0]
        if days[key] < latest.get(section, days[key]):
            raise Refused(
                "A round cannot be due on {day}, when the one before it is due on {other}.",
                day=dates.days(days[key]),
                other=dates.days(latest[section]),
            )
        latest[section] = days[key]
