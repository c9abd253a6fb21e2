"""The rounds of a double elimination: a winners' tree, a losers' tree and their final."""

from collections.abc import Iterator, Sequence

from tournaments.engine.core.graph import (
    Depth,
    LoserOf,
    Node,
    Round,
    Section,
    Source,
    Tree,
    Vacancy,
    Win,
    WinnerOf,
)
from tournaments.engine.draw.seeding import round_count
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.knockout.nodes import CHAMPIONS_TREE, losers, pair_off, winners
from tournaments.engine.stages.knockout.pieces import DropOrder

_WINNERS = Tree(Phrase("Winners’ bracket"))
_LOSERS = Tree(Phrase("Losers’ bracket"), rounds_a_sheet=8, order=1)  # at most 31 lines
_FINAL = Tree(Phrase("Final"), CHAMPIONS_TREE.prize, is_inset=True, order=2)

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
    """Only a bracket that was arranged by hand has more slots than the table."""
    return DropOrder(_DROP_MASKS.get(min(slots, max(_DROP_MASKS)), ()))


def double_elimination_nodes(
    sources: Sequence[Source], drops: DropOrder, *, reset: bool, is_split: bool = False
) -> Iterator[Node]:
    """Each winners' round is followed by the losers' rounds that it makes playable.

    If it `is_split`, the first round is not played: the lower of each pair starts as its loser.
    """
    last_round, masks = round_count(len(sources)), iter(drops.masks)
    unbeaten = sources
    beaten: Sequence[Source] = ()
    byes: set[Source] = {Vacancy.BYE}  # and the sources through which only a bye comes
    titled = 0

    def losers_round(number: int, sides: Sequence[Source], depth: Depth) -> list[Node]:
        """A round that byes leave without a match is not counted in the titles."""
        nonlocal titled
        if any(byes.isdisjoint(pair) for pair in zip(sides[::2], sides[1::2], strict=True)):
            titled += 1
        title = Phrase("Losers’ round {number}", number=titled)
        if number == 2 * last_round - 2:
            title = Phrase("Losers’ final")
        round = Round(Section.LOSERS, number, title, depth=depth)
        # Everyone who is still unbeaten will finish above those who go out here.
        return _noting_byes(pair_off(round, sides, _LOSERS, len(unbeaten) + 1), byes)

    for number in range(1, last_round + 1):
        own = number - is_split
        title = Phrase("Winners’ round {number}", number=own)
        if number == last_round:
            title = Phrase("Winners’ final")
        depth = Depth(own, from_end=last_round + 2 - number)
        if own:
            nodes = pair_off(Round(Section.MAIN, own, title, depth=depth), unbeaten, _WINNERS)
            yield from _noting_byes(nodes, byes)
            unbeaten, dropping = winners(nodes), losers(nodes)
        else:
            unbeaten, dropping = list(sources[::2]), list(sources[1::2])
        if number == 1:
            beaten = dropping
        else:
            sides = _joined(dropping, beaten, next(masks, 0))
            nodes = losers_round(2 * number - 2, sides, depth)
            yield from nodes
            beaten = winners(nodes)
        if len(beaten) > 1:
            nodes = losers_round(2 * number - 1, beaten, depth)
            yield from nodes
            beaten = winners(nodes)
    yield from _final(unbeaten[0], beaten[0], Depth(last_round + 1 - is_split, 1), reset=reset)


def _noting_byes(nodes: list[Node], byes: set[Source]) -> list[Node]:
    for node in nodes:
        if not byes.isdisjoint(node.sources):
            byes.add(LoserOf(node.key))
        if byes.issuperset(node.sources):
            byes.add(WinnerOf(node.key))
    return nodes


def _joined(dropping: Sequence[Source], beaten: Sequence[Source], mask: int) -> list[Source]:
    """Each survivor of the losers' bracket, after the newly beaten entrant whom they meet."""
    sides = []
    for index, survivor in enumerate(beaten):
        sides += [dropping[index ^ mask], survivor]
    return sides


def _final(unbeaten: Source, beaten: Source, depth: Depth, *, reset: bool) -> Iterator[Node]:
    round = Round(Section.FINAL, 1, Phrase("Final"), depth=depth)
    final = Node("final-1", round, (unbeaten, beaten), _FINAL, winner_place=1, loser_place=2)
    yield final
    if reset:
        yield Node(
            "reset-1",
            Round(Section.RESET, 1, Phrase("Final again, if needed"), depth=depth),
            (WinnerOf(final.key), LoserOf(final.key)),
            _FINAL,
            winner_place=1,
            loser_place=2,
            played_if=Win(final.key, side=1),
        )
