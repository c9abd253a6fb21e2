"""What follows when a record is changed. Unlike a load, this may clear results."""

from dataclasses import replace
from datetime import datetime

from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats import format_named
from tournaments.engine.formats.derive import derive


def after_change(before: State, record: Record, now: datetime) -> State:
    format = format_named(record.settings.format)
    after = derive(format, _with_end_times(before, record, now), before)
    if followed := format.consequences(before, after):
        return derive(format, followed, before)
    return after


def _with_end_times(before: State, record: Record, now: datetime) -> Record:
    """A match ended when its result was first entered. Adding the score later does not count."""
    entered = {
        key: now
        for key, result in record.results.items()
        if key not in record.ended or before.stray_results.get(key, result) != result
    }
    return replace(record, ended={**record.ended, **entered})
