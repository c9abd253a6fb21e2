"""The clock of the round in play."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from tournaments.engine import limits
from tournaments.engine.core.matches import Play
from tournaments.engine.core.record import Record
from tournaments.engine.language.errors import Conflict
from tournaments.engine.stages.swiss.pieces import RoundClock

Move = Literal["start", "pause", "reset"]


def clock_of(play: Play) -> RoundClock | None:
    """None unless a round with a clock is in play."""
    minutes = play.record.options.round_minutes
    if not minutes or all(match.is_over for match in play.matches.values()):
        return None
    return play.record.piece(RoundClock.KEY, RoundClock) or RoundClock()


def seconds_left(play: Play, clock: RoundClock) -> int:
    """When it was last started or paused."""
    return max(0, 60 * (play.record.options.round_minutes or 0) - clock.seconds_used)


def ends_at(play: Play, clock: RoundClock) -> datetime | None:
    return clock.started_at and clock.started_at + timedelta(seconds=seconds_left(play, clock))


def moved(play: Play, move: Move, now: datetime) -> Record:
    """Starting a clock that runs changes nothing, so a second tap costs no time."""
    if (clock := clock_of(play)) is None:
        raise Conflict("No round with a clock is in play.")
    if move == "reset":
        return without_clock(play.record)
    if move == "start" and clock.started_at is None:
        return play.record.with_piece(RoundClock.KEY, replace(clock, started_at=now))
    if move == "pause" and clock.started_at:
        run = min(
            max(0, round((now - clock.started_at).total_seconds())), seconds_left(play, clock)
        )
        return play.record.with_piece(RoundClock.KEY, RoundClock(clock.seconds_used + run))
    return play.record


def without_clock(record: Record) -> Record:
    return replace(
        record, draw={k: piece for k, piece in record.draw.items() if k != RoundClock.KEY}
    )


def has_a_sound_clock(record: Record) -> bool:
    if RoundClock.KEY not in record.draw:
        return True
    clock = record.piece(RoundClock.KEY, RoundClock)
    if clock is None or not 0 <= clock.seconds_used <= 60 * limits.MINUTES:
        return False
    start = clock.started_at
    return start is None or (
        bool(start.tzinfo) and limits.FIRST_YEAR <= start.year < limits.LAST_YEAR
    )
