"""Single elimination: lose once and you are out."""

from tournaments.engine.elimination.nodes import knockout_nodes
from tournaments.engine.elimination.part import Elimination
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of
from tournaments.engine.graph import Tree
from tournaments.engine.options import KNOCKOUT_MATCH, PLACING
from tournaments.engine.part import Part
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Record
from tournaments.engine.state import State

_TREE = Tree(prize=Phrase("Champion"))


class Knockout(SeededBracket):
    key = "knockout"
    title = Phrase("Knockout")
    options = (*PLACING, "third_place", *KNOCKOUT_MATCH)

    def parts(self, record: Record) -> list[Part]:
        sources = bracket_of(record).sources
        nodes = knockout_nodes(sources, _TREE, third_place=record.options.third_place)
        return [Elimination(record, list(nodes), sources)]

    def advice(self, state: State) -> Phrase | None:
        slots = bracket_of(state.record).slots
        if 3 * slots.count(None) <= len(slots):
            return None
        return Phrase(
            "Over a third of the slots are byes. "
            "Groups or double elimination would give everyone more to play."
        )
