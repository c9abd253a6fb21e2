"""The Page play-off and the stepladder on their own. The list's order is the seeding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tournaments.engine.core.graph import Node, Source
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.seeded_bracket import BracketFormat, bracket_of
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, TEAMS
from tournaments.engine.stages.knockout.nodes import CHAMPIONS_TREE
from tournaments.engine.stages.knockout.pieces import Bracket
from tournaments.engine.stages.knockout.playoffs import PLAYOFFS, check_field


class _Playoff(BracketFormat):
    is_by_rank = True
    options = (*KNOCKOUT_MATCH, *TEAMS)

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        return record.with_piece(Bracket.KEY, Bracket(tuple(e.id for e in record.by_seed())))

    def check(self, record: Record) -> None:
        check_field(self.key, len(record.entrants))

    def check_seats(self, record: Record, sizes: Sequence[int]) -> None:
        check_field(self.key, sum(sizes))

    def nodes(
        self, record: Record, outline: Outline, group: str | None, slots: Sequence[Source]
    ) -> Iterable[Node]:
        return PLAYOFFS[self.key](slots, CHAMPIONS_TREE)

    def is_sound(self, record: Record) -> bool:
        order = record.piece(Bracket.KEY, Bracket)
        if order is None or len(record.draw) > 1:
            return False
        return sorted(slot or 0 for slot in order.slots) == sorted(record.entrants)

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """As the lowest seed."""
        order = bracket_of(state.record)
        longer = replace(order, slots=(*order.slots, entrant.id))
        yield state.record.with_entrant(entrant).with_piece(Bracket.KEY, longer)


class Page(_Playoff):
    key = "page"
    title = Phrase("Page play-off")
    in_a_sentence = Phrase("a Page play-off")
    description = Phrase("Four play for the title, and the top two get a second chance.")
    picture = "M1 2h11v6H1M12 5h27v11H25M1 15h11v6H1M12 18h13v-5h-7M39 10h8"


class Stepladder(_Playoff):
    key = "stepladder"
    title = Phrase("Stepladder")
    in_a_sentence = Phrase("a stepladder")
    description = Phrase("The lowest two play first, and each winner meets the next one up.")
    picture = "M1 22h11v-6H1M12 19h12v-9H13M24 14h12V3H25M36 9h11"
