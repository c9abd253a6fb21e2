"""The ladder lottery (사다리타기): go down a rail, and cross every rung that you meet.

The rungs are built to lead to the draw that the code gives, so they add no chance of their own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tournaments.engine import limits
from tournaments.engine.ceremony import Place, drawn_places, places
from tournaments.engine.formats import state_of
from tournaments.engine.lots import Lots
from tournaments.engine.record import Record
from tournaments.engine.setup import was_drawn
from tournaments.engine.state import State

_LEAST_RUNGS = 12  # so that even a ladder of two cannot be read at a glance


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
    return Ladder(entrants, drawn, _levelled(list(_crossings([ends[e] for e in entrants], lots))))


def _is_as_drawn(state: State) -> bool:
    record = state.record
    lines = [entrant.id for entrant in record.by_seed()]
    again = state_of(state.format.draw(Record(record.settings, record.entrants), lines))

    def standing(of: State) -> list[tuple[int, str | None]]:
        return [(place.entrant, place.group) for place in places(of)]

    return standing(again) == standing(state)


def _crossings(ends: list[int], lots: Lots) -> Iterator[int]:
    """The left rail of each rung. `ends` holds where whoever is now on each rail must end up."""
    gaps = range(len(ends) - 1)

    def cross(left: int) -> int:
        ends[left], ends[left + 1] = ends[left + 1], ends[left]
        return left

    # First by lot, in every gap. Then only where two neighbours are the wrong way round.
    for _ in range(max(1, _LEAST_RUNGS // len(ends) // 2)):
        yield from map(cross, lots.shuffled(gaps))
        yield from map(cross, lots.shuffled(gaps)[: (len(gaps) + 1) // 2])
    while ends != sorted(ends):
        for left in lots.shuffled(gaps):
            if ends[left] > ends[left + 1]:
                yield cross(left)


def _levelled(crossings: Sequence[int]) -> list[Rung]:
    """Each rung goes just under the last one that shares a rail with it."""
    lowest: dict[int, int] = {}
    rungs = []
    for left in crossings:
        level = 1 + max(lowest.get(left, 0), lowest.get(left + 1, 0))
        lowest[left] = lowest[left + 1] = level
        rungs.append(Rung(level, left))
    return sorted(rungs)
