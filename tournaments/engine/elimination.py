"""What every knockout tree shares: its rounds, and the places of those who go out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tournaments.engine.graph import LoserOf, Node, Round, Section, Source, WinnerOf
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Record
from tournaments.engine.standing import Standing
from tournaments.engine.state import Match, State, Status

THIRD_PLACE = "third_place-1"


@dataclass(frozen=True)
class Tree:
    """The matches that lead to `root`, to be drawn as one bracket."""

    root: str
    title: Phrase | None = None
    prize: Phrase | None = None  # what its winner becomes, if they do not play on
    is_inset: bool = False  # small enough to sit in a corner of the tree before it
    rounds_a_sheet: int = 5


def round_title(field: int) -> Phrase:
    """The name of the round in which `field` slots are left."""
    named = {2: Phrase("Final"), 4: Phrase("Semi-finals"), 8: Phrase("Quarter-finals")}
    return named.get(field) or Phrase("Round of {field}", field=field)


def pair_off(round: Round, sources: Sequence[Source]) -> list[Node]:
    """One round in which neighbours meet."""
    return [
        Node(f"{round.section}-{round.number}-{index + 1}", round, pair)
        for index, pair in enumerate(zip(sources[::2], sources[1::2], strict=True))
    ]


def winners(nodes: Sequence[Node]) -> list[Source]:
    return [WinnerOf(node.key) for node in nodes]


def knockout_nodes(
    sources: Sequence[Source], section: Section = Section.MAIN, *, third_place: bool = False
) -> Iterator[Node]:
    """Round by round from the top, with the third-place match just before the final."""
    nodes: list[Node] = []
    for number in range(1, len(sources).bit_length()):
        if third_place and len(nodes) == 2:
            round = Round(Section.THIRD_PLACE, number, Phrase("Third-place match"))
            yield Node(THIRD_PLACE, round, (LoserOf(nodes[0].key), LoserOf(nodes[1].key)))
        title = round_title(len(sources))
        if section is Section.LOWER:
            title = Phrase("{round} (lower)", round=title)
        nodes = pair_off(Round(section, number, title), sources)
        yield from nodes
        sources = winners(nodes)


def a_round_later(record: Record, section: Section) -> Record:
    """A tree has gained a first round. Its final and the rest keep their numbers and pins."""

    def moved(key: str) -> str:
        found = re.fullmatch(rf"{section}-(\d+)-(\d+)", key)
        return f"{section}-{int(found[1]) + 1}-{found[2]}" if found else key

    pins = {moved(key): pin for key, pin in record.timing.pins.items()}
    numbers = {moved(key): number for key, number in record.numbers.items()}
    return replace(record, numbers=numbers, timing=replace(record.timing, pins=pins))


def last_key(state: State, section: Section) -> str:
    return next(m.key for m in reversed(state.matches.values()) if m.round.section is section)


def knockout_trees(state: State, title: Phrase | None = None) -> list[Tree]:
    trees = [Tree(last_key(state, Section.MAIN), title, Phrase("Champion"))]
    if THIRD_PLACE in state.matches:
        trees.append(Tree(THIRD_PLACE, prize=Phrase("Third place"), is_inset=True))
    return trees


def has_champion(state: State) -> bool:
    """The third-place match may still be to come."""
    return isinstance(state.matches[last_key(state, Section.MAIN)].winner, int)


def bye_holders(slots: Sequence[int | None]) -> dict[int, int]:
    """For each empty slot, the entrant beside it."""
    return {
        index ^ 1: holder for index, holder in enumerate(slots) if holder and not slots[index ^ 1]
    }


def places(matches: Sequence[Match], best: int = 1) -> dict[int, int]:
    """The places settled so far by these matches, of which the last is the decider.

    Those who go out in one round share the place after everyone who goes further.
    """
    onward = {source: match for match in matches for source in match.sources}
    exits = [match for match in matches if LoserOf(match.key) not in onward]
    place_of_round: dict[Round, int] = {}
    next_place = best + 1
    for round, count in reversed(Counter(match.round for match in exits).items()):
        # The third-place match settles two places: its winner's comes first.
        next_place += round.section is Section.THIRD_PLACE
        place_of_round[round] = next_place
        next_place += count

    settled: dict[int, int] = {}
    for match in matches:
        if match.status is not Status.DONE:
            continue
        # Two absentees cannot both drop to one place, so they count as having lost there.
        last = match
        while LoserOf(last.key) in onward:
            last = onward[LoserOf(last.key)]
        for side in match.sides:
            if not isinstance(side, int):
                continue
            if side != match.winner and (last is match or side != match.loser):
                settled[side] = place_of_round[last.round]
            elif side == match.winner and WinnerOf(match.key) not in onward:
                settled[side] = place_of_round[match.round] - 1
    return settled


def place_standings(state: State, settled: dict[int, int]) -> list[Standing]:
    """Everyone in rank order. Those still playing come below only a finished final's two."""
    order = sorted(state.record.by_seed(), key=lambda entrant: settled.get(entrant.id, 2.5))
    return [Standing(entrant.id, settled.get(entrant.id)) for entrant in order]
