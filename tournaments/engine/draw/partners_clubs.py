"""Keeping clubs apart where doubles partners come from different clubs.

The draws spread one club for each entrant. This then exchanges drawn entrants, two at a time,
for as long as that spreads all their clubs better.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil

from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Entrant

Zones = Sequence[int]  # for each place, the match, quarter or group that it is in

# These bound the time for a large field. Changing them changes the draw that a code gives.
_TRIES_IN_ALL = 6000
_TRIES_FOR_ONE = 64


def spread_partners(
    places: Sequence[Entrant | None], drawn: Collection[Entrant], levels: Sequence[Zones], code: str
) -> list[Entrant | None]:
    """`levels` starts with the zones in which it is worst for club-mates to be together."""
    if all(len(entrant.club_keys) < 2 for entrant in places if entrant):
        return list(places)
    drawn_ids = {entrant.id for entrant in drawn}
    movable = [place for place, e in enumerate(places) if e and e.id in drawn_ids]
    spread = _Spread(places, levels)
    spread.improve(Lots(code).shuffled(movable))
    return spread.places


class _Spread:
    def __init__(self, places: Sequence[Entrant | None], levels: Sequence[Zones]) -> None:
        self.places = list(places)
        self.levels = levels
        self.counts: list[Counter[tuple[int, str]]] = [Counter() for _ in levels]
        self.sizes = Counter(club for place in range(len(places)) for club in self.clubs(place))
        self.tries = 0
        for place in range(len(places)):
            self.tally(place, 1)

    def clubs(self, place: int) -> frozenset[str]:
        entrant = self.places[place]
        return entrant.club_keys if entrant else frozenset()

    def tally(self, place: int, step: int) -> None:
        for zones, counts in zip(self.levels, self.counts, strict=True):
            for club in self.clubs(place):
                counts[zones[place], club] += step

    def improve(self, movable: Sequence[int]) -> None:
        has_improved = True
        while has_improved:
            has_improved = False
            for zones, counts in zip(self.levels, self.counts, strict=True):
                zone_count = len(set(zones))
                for place in movable:
                    if self.tries >= _TRIES_IN_ALL:
                        return
                    is_crowded = any(
                        counts[zones[place], club] > ceil(self.sizes[club] / zone_count)
                        for club in self.clubs(place)
                    )
                    if is_crowded and self.move_away(place, movable):
                        has_improved = True

    def move_away(self, place: int, movable: Sequence[int]) -> bool:
        for _ in range(min(len(movable), _TRIES_FOR_ONE)):
            other = movable[self.tries % len(movable)]
            self.tries += 1
            if self.would_help(place, other):
                self.exchange(place, other)
                return True
        return False

    def would_help(self, first: int, second: int) -> bool:
        """Whether fewer club-mates would share a zone, at the first level where that changes."""
        leaving = self.clubs(first) - self.clubs(second)
        arriving = self.clubs(second) - self.clubs(first)
        for zones, counts in zip(self.levels, self.counts, strict=True):
            here, there = zones[first], zones[second]
            if here == there:
                return False
            change = sum(counts[there, club] - counts[here, club] + 1 for club in leaving)
            change += sum(counts[here, club] - counts[there, club] + 1 for club in arriving)
            if change:
                return change < 0
        return False

    def exchange(self, first: int, second: int) -> None:
        for place in (first, second):
            self.tally(place, -1)
        self.places[first], self.places[second] = self.places[second], self.places[first]
        for place in (first, second):
            self.tally(place, 1)
