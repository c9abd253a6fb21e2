"""What the formats share that begin by placing everyone in one bracket."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from tournaments.engine import limits
from tournaments.engine.core.format import Format
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.draw.slots import place_as_listed, place_by_seed_and_lot
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.settings.options import PLACING
from tournaments.engine.stages.knockout.pieces import Bracket, slots_beside_byes
from tournaments.engine.stages.knockout.shapes import slot_to_meet

_KEPT_KEY = re.compile(r"[a-z_]{1,16}-[0-9v-]{1,24}")


def bracket_of(record: Record) -> Bracket:
    return record.drawn(Bracket.KEY, Bracket)


class SeededBracket(Format):
    board_title = Phrase("Bracket")
    can_be_arranged = True
    options: ClassVar[tuple[str, ...]] = PLACING
    piece_keys: ClassVar[set[str]] = {Bracket.KEY}

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        if record.options.as_listed:
            slots = place_as_listed(lines, record.options)
        else:
            slots = place_by_seed_and_lot(record.by_seed(), record.options)
        return record.with_piece(Bracket.KEY, Bracket(slots))

    def is_sound(self, record: Record) -> bool:
        bracket = record.piece(Bracket.KEY, Bracket)
        if bracket is None or record.draw.keys() != self.piece_keys:
            return False
        size = len(bracket.slots)
        placed = [slot for slot in bracket.slots if slot is not None]
        return (
            size == slot_count(size)
            and size <= 1 << limits.BRACKET_ROUNDS
            and len(set(bracket.keys.values())) == len(bracket.keys)
            and all(map(_KEPT_KEY.fullmatch, bracket.keys.values()))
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
                slots, own = list(bracket.slots), with_a_bye[holder.id]
                slots[slot_to_meet(slots, own) if bracket.is_by_hand else own ^ 1] = entrant.id
                opened = replace(bracket, slots=tuple(slots))
                yield record.with_entrant(entrant).with_piece(Bracket.KEY, opened)

    def shape(self, state: State) -> list[Phrase]:
        bracket = bracket_of(state.record)
        byes = 0 if bracket.is_by_hand else bracket.slots.count(None)
        return [Counted("{count} bye", "{count} byes", byes)] if byes else []
