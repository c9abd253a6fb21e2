"""The ladder lottery (사다리타기): go down a rail, and cross every rung that you meet.

The rungs are built to lead to the draw that the code gives, so they add no chance of their own.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from tournaments.engine import limits
from tournaments.engine.ceremony.showing import Place, drawn_places, places
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats import state_of
from tournaments.engine.formats.setup import was_drawn

_LEVELS_BY_LOT = 3  # at the top, and again at the foot, so that no path can be read at a glance

Level = set[int]  # the left rail of each of its rungs. No two share a rail


class Rung(NamedTuple):
    level: int  # from 1 at the top
    left: int  # the rail at its left end, from 0


@dataclass(frozen=True)
class Ladder:
    entrants: Sequence[int]  # over the rails, in the order of the list
    places: Sequence[Place]  # under the rails
    rungs: Sequence[Rung]  # from the top

    @property
    def foot(self) -> int:
        """The level at which the rails end."""
        return self.rungs[-1].level + 1

    def path(self, rail: int) -> list[tuple[int, int]]:
        """The rail and level of each of its corners."""
        corners = [(rail, 0)]
        for level, left in self.rungs:
            if rail in (left, left + 1):
                corners.append((rail, level))
                rail = left + 1 if rail == left else left
                corners.append((rail, level))
        return [*corners, (rail, self.foot)]


def ladder_of(state: State) -> Ladder | None:
    """None if too many are drawn, or if the draw has been changed since its code gave it."""
    if not was_drawn(state.record):
        return None
    drawn = drawn_places(state)
    if not 2 <= len(drawn) <= limits.LADDER or not _is_as_drawn(state):
        return None
    entrants = sorted((place.entrant for place in drawn), key=lambda e: state.entrants[e].seed)
    ends = {place.entrant: rail for rail, place in enumerate(drawn)}
    lots = Lots(f"ladder {state.record.options.draw_code}")
    levels = _levels([ends[entrant] for entrant in entrants], lots)
    rungs = [Rung(level, left) for level, lefts in enumerate(levels, 1) for left in sorted(lefts)]
    return Ladder(entrants, drawn, rungs)


def _is_as_drawn(state: State) -> bool:
    record = state.record
    lines = [entrant.id for entrant in record.by_seed()]
    again = state_of(state.format.draw(Record(record.settings, record.entrants), lines))

    def standing(of: State) -> list[tuple[int, str | None]]:
        return [(place.entrant, place.group) for place in places(of)]

    return standing(again) == standing(state)


def _levels(ends: list[int], lots: Lots) -> list[Level]:
    """`ends` holds the rail at which the path from each rail must end.

    The rungs at the top and the foot come by lot. Those between sort the paths, by crossing
    neighbours that are the wrong way round.
    """
    top, foot = _by_lot(len(ends), lots), _by_lot(len(ends), lots)
    # Which end each rail leads to, from just over the foot's rungs.
    leads_to = list(range(len(ends)))
    for level in reversed(foot):
        _cross(leads_to, level)
    bound_for = [leads_to.index(end) for end in ends]
    for level in top:
        _cross(bound_for, level)
    between: list[Level] = []
    for first in cycle((0, 1)):
        if bound_for == sorted(bound_for):
            break
        gaps = range(first, len(ends) - 1, 2)
        if level := {left for left in gaps if bound_for[left] > bound_for[left + 1]}:
            _cross(bound_for, level)
            between.append(level)
    return [*top, *between, *foot]


def _by_lot(rails: int, lots: Lots) -> list[Level]:
    """The gaps that have the fewest rungs are served first, so that every gap gets one."""
    levels: list[Level] = []
    for _ in range(_LEVELS_BY_LOT):
        had = Counter(left for level in levels for left in level)
        level: Level = set()
        for left in sorted(lots.shuffled(range(rails - 1)), key=had.__getitem__):
            if level.isdisjoint((left - 1, left + 1)):
                level.add(left)
        levels.append(level)
    return levels


def _cross(on_rails: list[int], level: Level) -> None:
    for left in level:
        on_rails[left], on_rails[left + 1] = on_rails[left + 1], on_rails[left]
