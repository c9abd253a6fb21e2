"""Which sign-ups have a place in their division, which wait for one, and which need none."""

from dataclasses import dataclass

from tournaments.engine import limits
from tournaments.engine.core.partners import is_own_partner
from tournaments.engine.event.record import EventRecord
from tournaments.engine.event.repeats import Earlier


@dataclass(frozen=True)
class SignUp:
    number: int | None = None  # on the waiting list
    repeats: int | None = None  # the entry that has the same people
    overlaps: int | None = None  # the entry that has one of its people, with another partner

    @property
    def counts(self) -> bool:
        """Nobody holds two places. The others are kept, since they may be a namesake's."""
        return self.repeats is None and self.overlaps is None


def sign_ups(record: EventRecord, division: str) -> dict[int, SignUp]:
    """Those not accepted yet, in order of arrival."""
    accepted, capacity = record.accepted_in(division), record.division(division).capacity
    waiting = {id: e.entrant for id, e in record.entries_in(division).items() if id not in accepted}
    if not waiting:
        return {}
    room = len(waiting) if capacity is None else max(0, capacity - len(accepted))
    earlier, ahead = Earlier(accepted), 0
    found: dict[int, SignUp] = {}
    for id, entrant in waiting.items():
        if first := earlier.repeated_by(entrant):
            found[id] = SignUp(found[first].number if first in found else None, repeats=first)
            continue
        number = ahead - room + 1 if ahead >= room else None
        found[id] = SignUp(number, overlaps=earlier.sharing_a_person_with(entrant))
        earlier.add(id, entrant, holds_a_place=found[id].counts)
        ahead += found[id].counts
    return found


def is_full(record: EventRecord, division: str) -> bool:
    capacity = record.division(division).capacity
    if capacity is None:
        return False
    waiting = sum(each.counts for each in sign_ups(record, division).values())
    return len(record.accepted_in(division)) + waiting >= capacity


def sign_ups_with_room(record: EventRecord) -> list[int]:
    """What the organiser can accept all at once."""
    found = []
    for key, division in record.in_order.items():
        if not division.is_drawn:
            wanted = [
                id
                for id, each in sign_ups(record, key).items()
                if each.counts and not (each.number or is_own_partner(record.entries[id].entrant))
            ]
            found += wanted[: max(0, limits.ENTRANTS - len(record.accepted_in(key)))]
    return found
