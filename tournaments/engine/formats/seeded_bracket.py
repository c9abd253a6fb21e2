"""What the formats share that begin by placing everyone in one bracket."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from tournaments.engine.draw import place_as_listed, place_by_seed_and_lot
from tournaments.engine.elimination.stages import Bracket, slots_beside_byes
from tournaments.engine.formats.base import Format
from tournaments.engine.options import PLACING
from tournaments.engine.phrases import Counted, Phrase
from tournaments.engine.record import Entrant, Record
from tournaments.engine.seeding import slot_count
from tournaments.engine.state import State


def bracket_of(record: Record) -> Bracket:
    return record.drawn(Bracket.KEY, Bracket)


class SeededBracket(Format):
    board_title = Phrase("Bracket")
    options: ClassVar[tuple[str, ...]] = PLACING
    stage_keys: ClassVar[set[str]] = {Bracket.KEY}

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        if record.options.as_listed:
            slots = place_as_listed(lines, record.options)
        else:
            slots = place_by_seed_and_lot(record.by_seed(), record.options)
        return record.with_stage(Bracket.KEY, Bracket(slots))

    def is_sound(self, record: Record) -> bool:
        bracket = record.stage(Bracket.KEY, Bracket)
        if bracket is None or record.stages.keys() != self.stage_keys:
            return False
        size = len(bracket.slots)
        placed = [slot for slot in bracket.slots if slot is not None]
        return (
            size == slot_count(size)
            and sorted(placed) == sorted(record.entrants)
            and any(bracket.slots[: size // 2])
            and any(bracket.slots[size // 2 :])
        )

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """Each bye whose holder has not played, the weakest holder's first."""
        record, played = state.record, state.record.have_played()
        bracket = bracket_of(record)
        with_a_bye = {bracket.slots[slot]: slot for slot in slots_beside_byes(bracket.sources)}
        for holder in reversed(record.by_seed()):
            if holder.id in with_a_bye and holder.id not in played:
                slots = list(bracket.slots)
                slots[with_a_bye[holder.id] ^ 1] = entrant.id
                yield record.with_entrant(entrant).with_stage(Bracket.KEY, Bracket(tuple(slots)))

    def shape(self, state: State) -> list[Phrase]:
        slots = bracket_of(state.record).slots
        byes = Counted("{count} bye", "{count} byes", slots.count(None))
        return [Phrase("{count} slots", count=len(slots)), byes]
