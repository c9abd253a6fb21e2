"""Single elimination: lose once and you are out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from tournaments.engine import elimination
from tournaments.engine.draw import place_as_listed, place_by_seed_and_lot
from tournaments.engine.formats.base import Cost, Format
from tournaments.engine.graph import Node, Source, Vacancy
from tournaments.engine.phrases import Counted, Phrase
from tournaments.engine.record import Bracket, Entrant, Record
from tournaments.engine.seeding import round_count, slot_count
from tournaments.engine.standing import Standing
from tournaments.engine.state import Bye, State

PLACING = ("fixed_seeds", "draw_code", "clubs_apart", "seed_two_at_bottom", "as_listed")


class Knockout(Format):
    key = "knockout"
    title = Phrase("Knockout")
    board_title = Phrase("Bracket")
    options: ClassVar[tuple[str, ...]] = (*PLACING, "third_place")
    adjustable: ClassVar[tuple[str, ...]] = ("third_place",)

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        if record.options.as_listed:
            slots = place_as_listed(lines, record.options)
        else:
            slots = place_by_seed_and_lot(record.by_seed(), record.options)
        return record.with_stage("main", Bracket(slots))

    def graph(self, record: Record) -> Iterable[Node]:
        return elimination.knockout_nodes(
            self.sources(record), third_place=record.options.third_place
        )

    def sources(self, record: Record) -> list[Source]:
        return [slot or Vacancy.BYE for slot in _slots(record)]

    def standings(self, state: State) -> list[Standing]:
        settled = elimination.places(list(state.matches.values()))
        return elimination.place_standings(state, settled)

    def byes(self, state: State) -> list[Bye]:
        return [Bye(1, holder) for holder in elimination.bye_holders(self.slots(state)).values()]

    def cost(self, state: State) -> Cost:
        return Cost(len(state.matches), round_count(len(self.slots(state))), 1)

    def shape(self, state: State) -> list[Phrase]:
        slots = self.slots(state)
        byes = Counted("{count} bye", "{count} byes", slots.count(None))
        return [Phrase("{count} slots", count=len(slots)), byes]

    def advice(self, state: State) -> Phrase | None:
        slots = self.slots(state)
        if 3 * slots.count(None) <= len(slots):
            return None
        return Phrase(
            "Over a third of the slots are byes. "
            "Groups or double elimination would give everyone more to play."
        )

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """Each bye whose holder has not played, the weakest holder's first."""
        record, played = state.record, state.record.have_played()
        holders = elimination.bye_holders(self.slots(state))
        for slot in sorted(holders, key=lambda slot: -record.entrants[holders[slot]].seed):
            if holders[slot] not in played:
                slots = list(_slots(record))
                slots[slot] = entrant.id
                yield record.with_entrant(entrant).with_stage("main", Bracket(tuple(slots)))

    def is_sound(self, record: Record) -> bool:
        bracket = record.stages.get("main")
        if len(record.stages) != 1 or not isinstance(bracket, Bracket):
            return False
        size = len(bracket.slots)
        return (
            size == slot_count(size)
            and sorted(slot for slot in bracket.slots if slot is not None)
            == sorted(record.entrants)
            and any(bracket.slots[: size // 2])
            and any(bracket.slots[size // 2 :])
        )

    def trees(self, state: State) -> list[elimination.Tree]:
        return elimination.knockout_trees(state)

    def has_champion(self, state: State) -> bool:
        return elimination.has_champion(state)

    def slots(self, state: State) -> Sequence[int | None]:
        return _slots(state.record)


def _slots(record: Record) -> tuple[int | None, ...]:
    bracket = record.stages["main"]
    assert isinstance(bracket, Bracket)
    return bracket.slots
