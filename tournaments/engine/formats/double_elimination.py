"""Double elimination: out after two losses."""

from collections.abc import Generator, Iterable, Sequence

from tournaments.engine import elimination
from tournaments.engine.elimination import Tree, pair_off, winners
from tournaments.engine.formats.base import Cost
from tournaments.engine.formats.knockout import PLACING, Knockout
from tournaments.engine.graph import LoserOf, Node, Round, Section, Source, WinnerOf
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Record
from tournaments.engine.standing import Standing
from tournaments.engine.state import Match, State, Status

FINAL, RESET = "final-1", "reset-1"

# The order in which losers drop, which delays rematches: by slots, a mask for each winners'
# round from the second on, to XOR with a match's index.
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
_LOSERS_ROUNDS_A_SHEET = 8  # at most 31 lines


class DoubleElimination(Knockout):
    key = "double_elimination"
    title = Phrase("Double elimination")
    options = (*PLACING, "reset")
    adjustable = ("reset",)

    def graph(self, record: Record) -> Iterable[Node]:
        """Each winners' round is followed by the losers' rounds that it makes playable."""
        unbeaten: Sequence[Source] = self.sources(record)
        beaten: Sequence[Source] = ()
        masks, last = iter(_DROP_MASKS.get(len(unbeaten), ())), len(unbeaten).bit_length() - 1
        for number in range(1, last + 1):
            title = (
                Phrase("Winners’ final")
                if number == last
                else Phrase("Winners’ round {number}", number=number)
            )
            nodes = pair_off(Round(Section.MAIN, number, title), unbeaten)
            yield from nodes
            unbeaten, dropping = winners(nodes), [LoserOf(node.key) for node in nodes]
            if number == 1:
                beaten = dropping
            else:
                mask = next(masks, 0)
                met = [
                    side
                    for index, source in enumerate(beaten)
                    for side in (dropping[index ^ mask], source)
                ]
                beaten = yield from _losers_round(2 * number - 2, last, met)
            if len(beaten) > 1:
                beaten = yield from _losers_round(2 * number - 1, last, beaten)
        yield Node(FINAL, Round(Section.FINAL, 1, Phrase("Final")), (unbeaten[0], beaten[0]))
        if record.options.reset:
            round = Round(Section.RESET, 1, Phrase("Reset, if needed"))
            yield Node(RESET, round, (WinnerOf(FINAL), LoserOf(FINAL)), if_second_side_wins=FINAL)

    def standings(self, state: State) -> list[Standing]:
        return elimination.place_standings(state, elimination.places(_needed(state)))

    def has_champion(self, state: State) -> bool:
        return isinstance(_needed(state)[-1].winner, int)

    def cost(self, state: State) -> Cost:
        """Without the reset, which may not be played."""
        depth: dict[str, int] = {}
        for match in state.matches.values():
            earlier = [depth[s.match] for s in match.sources if isinstance(s, WinnerOf | LoserOf)]
            depth[match.key] = 1 + max(earlier, default=0)
        return Cost(len(depth) - (RESET in depth), depth[FINAL], 2)

    def advice(self, state: State) -> Phrase | None:
        return None

    def trees(self, state: State) -> list[Tree]:
        trees = [Tree(elimination.last_key(state, Section.MAIN), Phrase("Winners’ bracket"))]
        if any(match.round.section is Section.LOSERS for match in state.matches.values()):
            root = elimination.last_key(state, Section.LOSERS)
            trees.append(
                Tree(root, Phrase("Losers’ bracket"), rounds_a_sheet=_LOSERS_ROUNDS_A_SHEET)
            )
        last = RESET if RESET in state.matches else FINAL
        return [*trees, Tree(last, Phrase("Final"), Phrase("Champion"), is_inset=True)]


def _losers_round(
    number: int, winners_rounds: int, sources: Sequence[Source]
) -> Generator[Node, None, list[Source]]:
    is_last = number == 2 * winners_rounds - 2
    title = Phrase("Losers’ final") if is_last else Phrase("Losers’ round {number}", number=number)
    nodes = pair_off(Round(Section.LOSERS, number, title), sources)
    yield from nodes
    return winners(nodes)


def _needed(state: State) -> list[Match]:
    return [
        m for m in state.matches.values() if m.key != RESET or m.status is not Status.NOT_NEEDED
    ]
