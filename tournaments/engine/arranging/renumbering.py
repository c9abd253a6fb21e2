"""Keeping a match's number above those of the matches that feed it, after a move during play."""

from collections.abc import Mapping
from dataclasses import replace

from tournaments.engine.core.graph import LoserOf, WinnerOf
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State


def numbered_in_order(old: State, new: State) -> Record:
    """Only the matches that the move has put out of order exchange their numbers."""
    record = new.record
    numbers = {key: match.number for key, match in new.matches.items()}
    # A late entrant's match was out of order before, and people know it by that number.
    allowed = _out_of_order(old, old.record.numbers)
    begun = {
        key
        for key, match in new.matches.items()
        if match.entered
        or any(each.key in record.calls or each.entered for each in match.on_courts)
    }
    exchanging: set[str] = set()
    while True:
        wrong = _out_of_order(new, numbers) - allowed
        found = {key for pair in wrong if begun.isdisjoint(pair) for key in pair}
        if found <= exchanging:
            return replace(record, numbers={**record.numbers, **numbers})
        exchanging |= found
        keys = [key for key in new.matches if key in exchanging]
        numbers.update(zip(keys, sorted(numbers[key] for key in keys), strict=True))


def _out_of_order(state: State, numbers: Mapping[str, int]) -> set[tuple[str, str]]:
    """The keys of each match that feeds one with a lower number, and of that one."""
    return {
        (source.match, key)
        for key, match in state.matches.items()
        for source in match.sources
        if isinstance(source, WinnerOf | LoserOf) and numbers[source.match] > numbers[key]
    }
