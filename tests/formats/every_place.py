"""A format that is not in the registry, written as docs/architecture.md says to."""

from tournaments.engine.core.graph import Round, Tree
from tournaments.engine.formats.seeded_bracket import SeededBracket
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.knockout.nodes import losers, pair_off, winners


def nodes_for(sources, best_place, number=1):
    tree = Tree(Phrase("For place {place}", place=best_place))
    while len(sources) > 1:
        round = Round(f"place{best_place}", number, Phrase("Round {number}", number=number))
        nodes = pair_off(round, sources, tree, best_place)
        yield from nodes
        number += 1
        yield from nodes_for(losers(nodes), best_place + len(nodes), number)
        sources = winners(nodes)


class EveryPlace(SeededBracket):
    key = "test_places"
    title = Phrase("Every place")

    def nodes(self, record, outline, group, slots):
        return nodes_for(slots, 1)
