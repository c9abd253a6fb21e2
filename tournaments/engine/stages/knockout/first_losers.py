"""Who comes into a first-match consolation, and where.

The draw keeps a place for the loser of each match that is someone's first. A walkover is nobody's
first match, so its place is kept for its winner until they have played.
"""

from collections.abc import Collection

from tournaments.engine.core.graph import LoserOf, Section, Side, Source, Vacancy, WinnerOf
from tournaments.engine.core.matches import Match, Play


def first_losers(drawn: Play) -> dict[Source, Side]:
    """By place in the consolation. `drawn` was walked as if every match had been played."""
    consolation = [m for m in drawn.matches.values() if m.round.section == Section.CONSOLATION]
    begun = {side for m in consolation for side in _stored_sides(drawn, m)}
    holders: dict[Source, Side] = {}
    for match in consolation:
        for source, as_drawn in zip(match.sources, match.sides, strict=True):
            if isinstance(source, LoserOf):
                holder = _holder(drawn, drawn.matches[source.match])
                # Others have played on from it, so it stays as it is.
                is_closed = holder not in begun and _leads_to_a_result(drawn, match)
                holders[source] = as_drawn if is_closed else holder
    return holders


def _holder(drawn: Play, match: Match) -> Side:
    """Of the place that is kept for this match's loser."""
    if match.winner is Vacancy.UNKNOWN:
        return Vacancy.UNKNOWN
    newcomers = [
        side
        for side, source in zip(match.sides, match.sources, strict=True)
        if not isinstance(source, WinnerOf | LoserOf)
    ]
    if match.was_played:
        return match.loser if match.loser in newcomers else Vacancy.NOBODY
    entrant, first = match.winner, drawn.after_walkovers(match)
    if entrant not in newcomers or first is None or not _can_console(drawn, first):
        return Vacancy.NOBODY
    if first.winner is Vacancy.UNKNOWN:
        return Vacancy.UNKNOWN
    return entrant if first.loser == entrant else Vacancy.NOBODY


def _can_console(drawn: Play, match: Match) -> bool:
    """Not the final, nor a semi-final whose loser plays for third place."""
    onward = drawn.onward.get(LoserOf(match.key))
    is_final = WinnerOf(match.key) not in drawn.onward
    return not is_final and (onward is None or onward.round.section == Section.CONSOLATION)


def _stored_sides(drawn: Play, match: Match) -> Collection[int]:
    """Those of any result that is stored for it or its rubbers, whether or not they reach it."""
    results = (drawn.record.results.get(each.key) for each in (match, *match.rubbers))
    return [side for result in results if result for side in result.sides]


def _leads_to_a_result(drawn: Play, match: Match) -> bool:
    if match.entered:
        return set(_stored_sides(drawn, match)) == set(match.sides)
    onward = drawn.onward.get(WinnerOf(match.key))
    return onward is not None and match.is_over and _leads_to_a_result(drawn, onward)
