"""The rounds of a double elimination: a winners' tree, a losers' tree and their final."""

from collections.abc import Iterator, Sequence

from tournaments.engine.elimination.nodes import losers, pair_off, winners
from tournaments.engine.elimination.stages import DropOrder
from tournaments.engine.graph import LoserOf, Node, Round, Section, Source, Tree, WinnerOf
from tournaments.engine.phrases import Phrase
from tournaments.engine.seeding import round_count

_WINNERS = Tree(Phrase("Winners’ bracket"))
_LOSERS = Tree(Phrase("Losers’ bracket"), rounds_a_sheet=8)  # at most 31 lines
_FINAL = Tree(Phrase("Final"), Phrase("Champion"), is_inset=True)

# By the number of slots. These delay rematches for longest.
_DROP_MASKS = {
    8: (1,),
    16: (2,),
    32: (2, 2),
    64: (4, 4, 3),
    128: (8, 8, 6),
    256: (8, 8, 6, 4),
    512: (16, 16, 12, 8, 5),
    1024: (32, 32, 24, 16, 10, 6),
}


def drop_order_for(slots: int) -> DropOrder:
    return DropOrder(_DROP_MASKS.get(slots, ()))


def double_elimination_nodes(
    sources: Sequence[Source], drops: DropOrder, *, reset: bool
) -> Iterator[Node]:
    """Each winners' round is followed by the losers' rounds that it makes playable."""
    last_round, masks = round_count(len(sources)), iter(drops.masks)
    unbeaten = sources
    beaten: Sequence[Source] = ()

    def losers_round(number: int, sides: Sequence[Source]) -> list[Node]:
        title = Phrase("Losers’ round {number}", number=number)
        if number == 2 * last_round - 2:
            title = Phrase("Losers’ final")
        # Everyone who is still unbeaten will finish above those who go out here.
        return pair_off(Round(Section.LOSERS, number, title), sides, _LOSERS, len(unbeaten) + 1)

    for number in range(1, last_round + 1):
        title = Phrase("Winners’ round {number}", number=number)
        if number == last_round:
            title = Phrase("Winners’ final")
        nodes = pair_off(Round(Section.MAIN, number, title), unbeaten, _WINNERS)
        yield from nodes
        unbeaten = winners(nodes)
        if number == 1:
            beaten = losers(nodes)
        else:
            nodes = losers_round(2 * number - 2, _joined(losers(nodes), beaten, next(masks, 0)))
            yield from nodes
            beaten = winners(nodes)
        if len(beaten) > 1:
            nodes = losers_round(2 * number - 1, beaten)
            yield from nodes
            beaten = winners(nodes)
    yield from _final(unbeaten[0], beaten[0], reset=reset)


def _joined(dropping: Sequence[Source], beaten: Sequence[Source], mask: int) -> list[Source]:
    """Each survivor of the losers' bracket, after the newly beaten entrant whom they meet."""
    sides = []
    for index, survivor in enumerate(beaten):
        sides += [dropping[index ^ mask], survivor]
    return sides


def _final(unbeaten: Source, beaten: Source, *, reset: bool) -> Iterator[Node]:
    round = Round(Section.FINAL, 1, Phrase("Final"))
    final = Node("final-1", round, (unbeaten, beaten), _FINAL, winner_place=1, loser_place=2)
    yield final
    if reset:
        yield Node(
            "reset-1",
            Round(Section.RESET, 1, Phrase("Reset, if needed")),
            (WinnerOf(final.key), LoserOf(final.key)),
            _FINAL,
            winner_place=1,
            loser_place=2,
            if_second_side_wins=final.key,
        )
