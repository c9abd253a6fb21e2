"""Keeping one team's line-up from the other, who could otherwise pick their opponents.

A state is derived with such names left out of `Rubber.players`, so nothing shows them by mistake.
"""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State


def sealed(record: Record, match: Match, rubbers: Sequence[Match]) -> tuple[Match, ...]:
    """Until both teams have named the same rubbers, or the match has begun."""
    abouts = [rubber.rubber for rubber in rubbers if rubber.rubber]
    are_both_in = all(bool(about.named[0]) == bool(about.named[1]) for about in abouts)
    calls = (record.calls.get(rubber.key) for rubber in rubbers)
    if are_both_in or match.entered or any(call and call.sides == match.sides for call in calls):
        return tuple(rubbers)
    return tuple(
        replace(rubber, rubber=replace(about, players=((), ())))
        for rubber, about in zip(rubbers, abouts, strict=True)
    )


def sealed_teams(match: Match) -> list[int]:
    """Those that have handed in a line-up which is still hidden."""
    abouts = [rubber.rubber for rubber in match.rubbers if rubber.rubber]
    return [
        team
        for side, team in enumerate(match.sides)
        if isinstance(team, int) and any(about.is_sealed(side) for about in abouts)
    ]


def opened(match: Match) -> Match:
    """With every name, for the organiser."""
    if match.rubber:
        return replace(match, rubber=replace(match.rubber, players=match.rubber.named))
    return replace(match, rubbers=tuple(map(opened, match.rubbers))) if match.rubbers else match


def all_opened(state: State) -> State:
    return replace(state, matches={key: opened(match) for key, match in state.matches.items()})
