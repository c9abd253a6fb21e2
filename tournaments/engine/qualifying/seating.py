"""Who holds each qualifier's place, and the smallest moves that change it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tournaments.engine.core.graph import Wildcard
from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.qualifying.qualifying import Qualifying


class Seating:
    """Of one stage. Whoever is compared holds two places: their group's, and a wildcard's slot."""

    def __init__(self, of: Qualifying, record: Record) -> None:
        self._of, self._record = of, record
        self._wildcards = [place for place in of.seats if isinstance(place, Wildcard)]
        own = [of.place(name, n + 1) for name, size in of.stage.sizes.items() for n in range(size)]
        stored = record.qualifiers
        keys = [*(place.key for place in own), *(place.key for place in self._wildcards)]
        self.holders = {key: stored[key] for key in keys if key in stored}

    def record(self) -> Record:
        return replace(self._record, qualifiers={**self._record.qualifiers, **self.holders})

    def reorder(self, old: Sequence[int], new: Sequence[int]) -> None:
        """Each of `new` takes whatever the one at the same index in `old` held."""
        successor = dict(zip(old, new, strict=True))
        self.holders = {key: successor.get(holder, holder) for key, holder in self.holders.items()}

    def exchange(self, first: int, second: int) -> None:
        self.reorder([first, second], [second, first])

    def fill_gaps(self, wanted: Mapping[str, int]) -> None:
        """An upgraded record has no holder for a place that was in doubt at the time."""
        held = {self.holders[place] for place in wanted if place in self.holders}
        empty = [place for place in wanted if place not in self.holders]
        unplaced = [entrant for entrant in wanted.values() if entrant not in held]
        self.holders.update(zip(empty, unplaced, strict=False))

    def admit(self, places: Sequence[str], entrants: Sequence[int]) -> list[int]:
        """Give these places to these entrants, each newcomer a leaver's. Returns who stayed."""
        held = [self.holders[place] for place in places if self.holders[place] != NO_ONE]
        leavers = [entrant for entrant in held if entrant not in entrants]
        newcomers = [entrant for entrant in entrants if entrant not in (NO_ONE, *held)]
        for leaver, newcomer in zip(leavers, newcomers, strict=False):
            self.exchange(leaver, newcomer)
        return [entrant for entrant in held if entrant in entrants]

    def admit_wildcards(self, wildcards: Sequence[Wildcard], wanted: Sequence[int]) -> None:
        """Give these slots to those who are wanted, each newcomer a leaver's."""
        held = [self.holders[wildcard.key] for wildcard in wildcards]
        newcomers = [entrant for entrant in wanted if entrant not in held]
        for wildcard in wildcards:
            if self.holders[wildcard.key] not in wanted and newcomers:
                self.give_wildcard(wildcard, newcomers.pop(0))

    def give_wildcard(self, wildcard: Wildcard, newcomer: int) -> None:
        """The leaver takes the newcomer's slot in another stage, if there is one."""
        self._seat_in(wildcard.place, newcomer)
        for other in self._wildcards:
            if self.holders.get(other.key) == newcomer:
                self.holders[other.key] = self.holders[wildcard.key]
        self.holders[wildcard.key] = newcomer

    def fill_wildcards(self, place: int, holders: Mapping[str, int]) -> None:
        for entrant in filter(None, holders.values()):
            self._seat_in(place, entrant)
        self.holders |= holders

    def _seat_in(self, place: int, entrant: int) -> None:
        """After a replacement in their group, its leaver may be holding that place."""
        in_their_group = self._of.place(self._of.group_of(entrant), place)
        self.exchange(self.holders.get(in_their_group.key) or entrant, entrant)
