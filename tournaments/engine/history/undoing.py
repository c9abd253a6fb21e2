"""A division's record without one earlier change, unless later ones build on it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from tournaments.engine.core.graph import LoserOf, WinnerOf
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.entrants import withdrawals
from tournaments.engine.history.integrity import derived_safely, verified
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.errors import Refused

Change = TypeVar("Change")


class BuiltOn(Exception):
    def __init__(self, later: Sequence[Any], reason: Refused | None = None) -> None:
        self.later, self.reason = later, reason


def record_without(
    now: State, backwards: Patch, later: Mapping[Change, Patch], changed_since: Collection[str]
) -> Record:
    """`later` are the changes since then that are in force, and `changed_since` match keys."""
    if resting := [each for each, patch in later.items() if _rests_on(patch, backwards)]:
        raise BuiltOn(resting)
    try:
        restored = _without_stray_forfeits(now, backwards.applied_to(now.record))
        then = verified(derived_safely(restored).record)
    except Refused as reason:
        raise BuiltOn(_likely_causes(later, backwards, now), reason) from None

    forfeits = [m for m in _forfeits_to_reopen(now, restored) if m.key in changed_since]
    if not later:
        # Nothing later is in force, so one that led to a result is an earlier withdrawal's.
        forfeits = [match for match in forfeits if not withdrawals.leads_to_a_result(now, match)]
        return withdrawals.reopened(restored, forfeits)

    # A later result or confirmation may rest on it without having touched the same match.
    played_on = [match for match in forfeits if withdrawals.was_played_on(now, match)]
    stray_results = then.stray_results.keys() - now.stray_results.keys()
    follows = then.format.consequences(now, then) is not None
    if played_on or stray_results or follows:
        keys = stray_results | _fed_by(now, played_on)
        resting = [
            each
            for each, patch in later.items()
            if keys & patch.results.keys()
            or ((follows or played_on) and (patch.qualifiers or patch.draw))
        ]
        raise BuiltOn(resting or list(later))
    return withdrawals.reopened(restored, forfeits)


def _likely_causes(later: Mapping[Change, Patch], backwards: Patch, now: State) -> list[Change]:
    """When the record would be unsound: the results of the matches or people that would go."""
    matches = {key for key, number in backwards.numbers.items() if number is None}
    for id, entrant in backwards.entrants.items():
        if entrant is None:
            matches.update(match.key for match in now.matches_of(id))
    return [each for each, patch in later.items() if matches & patch.results.keys()] or list(later)


def _fed_by(state: State, matches: Sequence[Match]) -> set[str]:
    """The keys of all the matches that their winners and losers can go on to."""
    keys = {match.key for match in matches}
    for match in state.matches.values():
        if any(isinstance(s, WinnerOf | LoserOf) and s.match in keys for s in match.sources):
            keys.update(each.key for each in (match, *match.rubbers))
    return keys - {match.key for match in matches}


def _without_stray_forfeits(now: State, restored: Record) -> Record:
    """A forfeit that came up after another undo is in no patch, and goes with its match."""
    forfeits = {key for key, result in restored.results.items() if result.by_withdrawal}
    forfeits -= now.stray_results.keys()
    if not forfeits:
        return restored
    for key in forfeits - restored.numbers.keys():
        restored = restored.without_result(key)
    for key in forfeits & derived_safely(restored).stray_results.keys():
        restored = restored.without_result(key)
    return restored


def _forfeits_to_reopen(now: State, restored: Record) -> list[Match]:
    """If a withdrawal is undone, its forfeits that are still there."""
    return [
        match
        for id, entrant in restored.entrants.items()
        if id in now.entrants and now.entrants[id].withdrawn and not entrant.withdrawn
        for match in withdrawals.forfeits_of(now, id)
        if restored.results.get(match.key) == match.result
    ]


def _rests_on(later: Patch, backwards: Patch) -> bool:
    is_made_from_results = any(piece and piece.rests_on_results for piece in later.draw.values())
    return (
        later.overlaps(backwards)
        or (later.reshapes and backwards.reshapes)
        or (is_made_from_results and bool(backwards.results))
    )
