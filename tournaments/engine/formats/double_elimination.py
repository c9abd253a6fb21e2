"""Double elimination: out after two losses."""

from collections.abc import Sequence

from tournaments.engine.core.record import Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, PLACING, TEAMS
from tournaments.engine.stages.knockout.double import double_elimination_nodes, drop_order_for
from tournaments.engine.stages.knockout.match_keys import with_keys
from tournaments.engine.stages.knockout.pieces import Bracket, DropOrder
from tournaments.engine.stages.knockout.stage import Elimination


class DoubleElimination(SeededBracket):
    key = "double_elimination"
    title = Phrase("Double elimination")
    description = Phrase("A second chance: nobody is out until they lose twice.")
    picture = "M1 2h13v6H1M14 5h22v13H25M1 15h11v7H1M12 18h13v-5h-7M36 11h4m2 0h5M6 10v3"
    options = (*PLACING, "reset", *KNOCKOUT_MATCH, *TEAMS)
    piece_keys = {Bracket.KEY, DropOrder.KEY}

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        record = super().draw(record, lines)
        return record.with_piece(DropOrder.KEY, drop_order_for(len(bracket_of(record).slots)))

    def stages(self, record: Record) -> list[Stage]:
        bracket, drops = bracket_of(record), record.drawn(DropOrder.KEY, DropOrder)
        sources = bracket.sources
        nodes = double_elimination_nodes(sources, drops, reset=record.options.reset)
        return [Elimination(record, with_keys(nodes, bracket.keys), sources, fewest=2)]

    def is_sound(self, record: Record) -> bool:
        drops = record.piece(DropOrder.KEY, DropOrder)
        if drops is None or not super().is_sound(record):
            return False
        return drops.fits(len(bracket_of(record).slots))
