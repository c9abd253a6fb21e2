"""A format that the product does not have, written as docs/architecture.md says to."""

from tournaments.engine.elimination.part import Elimination
from tournaments.engine.elimination.stages import Bracket
from tournaments.engine.errors import Refused
from tournaments.engine.formats.base import Format
from tournaments.engine.graph import LoserOf, Node, Round, Tree, WinnerOf
from tournaments.engine.phrases import Phrase

TREE = Tree(prize=Phrase("Champion"))


class PagePlayoff(Format):
    key = "test_page"
    title = Phrase("Page play-off")
    board_title = Phrase("Bracket")
    options = ()

    def draw(self, record, lines):
        return record.with_stage(Bracket.KEY, Bracket(tuple(e.id for e in record.by_seed())))

    def check(self, record):
        if len(record.entrants) != 4:
            raise Refused("A Page play-off takes four.")

    def is_sound(self, record):
        order = record.stage(Bracket.KEY, Bracket)
        return order is not None and sorted(order.slots, key=str) == sorted(record.entrants)

    def parts(self, record):
        first, second, third, fourth = record.drawn(Bracket.KEY, Bracket).slots
        opening = Round("page", 1, Phrase("Play-offs"))
        semi_final = Round("page", 2, Phrase("Semi-final"))
        final = Round("page", 3, Phrase("Final"))
        nodes = [
            Node("lower", opening, (third, fourth), TREE, loser_place=4),
            Node("upper", semi_final, (first, second), TREE),
            Node("semi", semi_final, (LoserOf("upper"), WinnerOf("lower")), TREE, loser_place=3),
            Node("final", final, (WinnerOf("upper"), WinnerOf("semi")), TREE, 1, 2),
        ]
        return [Elimination(record, nodes)]
