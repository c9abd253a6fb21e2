"""The organiser's own names for rounds, and the numbers that they are stored under.

The rounds that can be named stand in one row, in which 1 is the first and −1 the last. Side
brackets, such as a consolation or a match for third place, are not in it.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from tournaments.engine.core.graph import Round, Section
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Joined
from tournaments.engine.language.text import clean
from tournaments.engine.language.titles import group_title

Value = TypeVar("Value")

_ROW = (
    Section.GROUP,
    Section.SWISS,
    Section.ROTATION,
    Section.MAIN,
    Section.LOSERS,
    Section.FINAL,
)


def round_keys(state: State) -> list[str]:
    """The row of rounds, with those that are still to be paired."""
    keys = []
    for stage in state.stages:
        rounds = {(match.round.section, match.round.number) for match in stage.matches.values()}
        rounds.update(stage.rounds_to_come())
        keys += [
            f"{stage.outline.settings.prefix}{section}-{number}"
            for section in (_ROW if stage.outline.is_for_the_title else ())
            for number in sorted(number for own, number in rounds if own == section)
        ]
    return keys


def by_round_key(state: State, by_number: Mapping[int, Value]) -> dict[str, Value]:
    """Of two values for one round, the one that counts from the end holds.

    A redraw can leave one whose round has gone. It is kept, but not shown.
    """
    keys = round_keys(state)
    return {
        keys[number - 1 if number > 0 else number]: by_number[number]
        for number in sorted(by_number, reverse=True)
        if abs(number) <= len(keys)
    }


def names_by_key(state: State) -> dict[str, str]:
    return by_round_key(state, state.record.settings.details.round_names)


@about("round_names")
def renaming(state: State, changes: Mapping[int, str | None]) -> dict[int, str | None]:
    names = {number: clean(name or "") for number, name in changes.items()}
    return replacing(state, state.record.settings.details.round_names, names)


def replacing(
    state: State, stored: Mapping[int, Value], changes: Mapping[int, Value | None]
) -> dict[int, Value | None]:
    """The changes, with a blank for each value that they replace under a round's other number."""
    count = len(round_keys(state))
    replaced: dict[int, Value | None] = {}
    for number, value in changes.items():
        if 1 <= abs(number) <= count:
            replaced[number - count - 1 if number > 0 else number + count + 1] = None
        elif value and value != stored.get(number):
            raise Refused(
                "There is no round {number}. This tournament has rounds 1 to {count}, "
                "or -{count} to -1 from the end.",
                number=number,
                count=count,
            )
    return replaced | dict(changes)


def number_to_store(state: State, key: str) -> int:
    """For a heading that was tapped: the number that stays with it if the bracket gets deeper."""
    keys = round_keys(state)
    if key not in keys:
        raise Refused("That round is no longer there, or cannot be renamed.")
    # The losers' rounds lie between the winners' rounds and the end, and their count varies.
    if f"{Section.MAIN}-" in key and f"{Section.FINAL}-" in keys[-1]:
        return keys.index(key) + 1
    return keys.index(key) - len(keys)


def with_round_names(state: State) -> State:
    if not state.record.settings.details.round_names:
        return state
    names = names_by_key(state)
    rounds = {match.round for match in state.matches.values()}
    named = {round: _named(round, names[round.key]) for round in rounds if round.key in names}

    def renamed(match: Match) -> Match:
        if match.round not in named:
            return match
        return replace(match, round=named[match.round], rubbers=tuple(map(renamed, match.rubbers)))

    matches = {key: renamed(match) for key, match in state.matches.items()}
    stages = [
        replace(stage, matches={key: matches[key] for key in stage.matches})
        for stage in state.stages
    ]
    return replace(state, stages=stages, matches=matches)


def _named(round: Round, name: str) -> Round:
    group = [group_title(round.group)] if round.group else []
    return replace(
        round, title=Joined([*group, name], " · "), short_title=Joined([name]), own_name=name
    )
