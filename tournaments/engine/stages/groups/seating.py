"""Who holds each qualifier's place, and the smallest moves that change it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tournaments.engine.core.graph import GroupPlace, Qualifier, Side, Vacancy, Wildcard
from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.stages.groups import finals
from tournaments.engine.stages.groups.pieces import group_of


class Seating:
    """One of the next-placed holds two places: their group's, and a wildcard's slot."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.holders = dict(record.qualifiers)
        places = finals.places_in(record, finals.MAIN, finals.LOWER)
        self._wildcards = [place for place in places if isinstance(place, Wildcard)]

    def record(self) -> Record:
        return replace(self._record, qualifiers=self.holders)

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

    def admit_wildcards(self, best: Sequence[int]) -> None:
        """Give the main bracket's wildcard slots to `best`, each newcomer a leaver's."""
        places = [wildcard.key for wildcard in self._wildcards if wildcard.is_best]
        held = [self.holders[place] for place in places]
        newcomers = [entrant for entrant in best if entrant not in held]
        for place in places:
            if self.holders[place] not in best and newcomers:
                self.give_wildcard(place, newcomers.pop(0))

    def give_wildcard(self, place: str, newcomer: int) -> None:
        """The leaver takes the newcomer's slot in the lower bracket, if there is one."""
        self._seat_in_the_next_place(newcomer)
        for wildcard in self._wildcards:
            if self.holders.get(wildcard.key) == newcomer:
                self.holders[wildcard.key] = self.holders[place]
        self.holders[place] = newcomer

    def _seat_in_the_next_place(self, entrant: int) -> None:
        """After a replacement in their group, its leaver may be holding that place."""
        found = group_of(self._record, entrant)
        assert found
        next_place = GroupPlace(found[0] or "", self._record.options.qualifiers + 1)
        self.exchange(self.holders.get(next_place.key, entrant), entrant)


@dataclass(frozen=True)
class Move:
    """A slot that has changed hands."""

    place: Qualifier
    leaver: Side
    newcomer: Side


def moves(before: Record, after: Record) -> list[Move]:
    return [
        move
        for move in _changes(before, after)
        if Vacancy.UNKNOWN not in (move.leaver, move.newcomer)
    ]


def arrivals(before: Record, after: Record) -> list[Move]:
    """The slots that a confirmation gives their first holder."""
    return [move for move in _changes(before, after) if move.leaver is Vacancy.UNKNOWN]


def _changes(before: Record, after: Record) -> list[Move]:
    now_in = _reseeded(before, after)
    if before.qualifiers == after.qualifiers and not now_in:
        return []
    places = sorted(finals.places_in(after, finals.MAIN, finals.LOWER), key=_in_order_of_place)
    changes = [Move(p, before.holder_of(p), after.holder_of(now_in.get(p, p))) for p in places]
    return [move for move in changes if move.leaver != move.newcomer]


def _reseeded(before: Record, after: Record) -> dict[Qualifier, Qualifier]:
    """For each place that has lost its slot in a seeded play-off, the place that has it now."""
    if not finals.compares_groups(before) or finals.awaits_seeding(before):
        return {}
    old, new = finals.places_in(before, finals.MAIN), finals.places_in(after, finals.MAIN)
    if set(old) != set(new):
        return {}
    return {was: now for was, now in zip(old, new, strict=True) if was != now}


def _in_order_of_place(place: Qualifier) -> tuple[int, int, str]:
    """A1, B1 and so on to AA1, then A2."""
    return place.place, len(place.key), place.key
