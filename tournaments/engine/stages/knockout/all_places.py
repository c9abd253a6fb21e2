"""A knockout in which every place is played for: each round's losers start a tree of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tournaments.engine.core.graph import (
    LoserOf,
    Node,
    Round,
    Section,
    Source,
    Tree,
    Vacancy,
    WinnerOf,
)
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.titles import ordinal
from tournaments.engine.stages.knockout.nodes import (
    CHAMPIONS_TREE,
    Titles,
    knockout_round,
    pair_off,
    third_place_match,
)


@dataclass(frozen=True)
class _Field:
    """Those who can still take one run of places."""

    sources: Sequence[Source]
    best_slot: int  # the best of those places in a full field
    best: int  # and in this one
    tree: Tree

    @property
    def size(self) -> int:
        return _size(self.sources)


def all_places_nodes(sources: Sequence[Source], titles: Titles = None) -> Iterator[Node]:
    """Round by round. The last round goes from the lowest places up to the final."""
    fields = [_Field(sources, 1, 1, CHAMPIONS_TREE)]
    last_round = len(sources).bit_length() - 1
    for number in range(1, last_round + 1):
        following: list[_Field] = []
        for field in fields if number < last_round else reversed(fields):
            nodes = _round_of(field, number, titles)
            yield from nodes
            following += _halves(field, nodes)
        fields = [field for field in following if field.size]


def _round_of(field: _Field, number: int, titles: Titles) -> list[Node]:
    if field.best_slot == 1:
        round = knockout_round(Section.MAIN, number, len(field.sources), titles)
        return pair_off(round, field.sources, field.tree, 1)
    if field.best_slot == 3:
        return [third_place_match(number, field.sources, 3)]
    round = Round(Section.PLACES, number, _title(field.best, field.size))
    prefix = f"{Section.PLACES}-{field.best_slot}"
    return pair_off(round, field.sources, field.tree, field.best_slot, prefix=prefix)


def _halves(field: _Field, nodes: Sequence[Node]) -> list[_Field]:
    """Its winners and its losers."""
    won: list[Source] = [WinnerOf(n.key) if _size(n.sources) else Vacancy.BYE for n in nodes]
    lost: list[Source] = [LoserOf(n.key) if _size(n.sources) == 2 else Vacancy.BYE for n in nodes]
    best, size = field.best + _size(won), _size(lost)
    tree = Tree(
        title=_title(best, size) if size > 2 else None,
        prize=Phrase("{place} place", place=ordinal(best)),
        is_inset=size <= 2,
        is_signposted=False,
        order=best,
    )
    return [
        _Field(won, field.best_slot, field.best, field.tree),
        _Field(lost, field.best_slot + len(nodes), best, tree),
    ]


def _size(sources: Sequence[Source]) -> int:
    return sum(source is not Vacancy.BYE for source in sources)


def _title(best: int, size: int) -> Phrase:
    if size <= 2:
        return Phrase("For {place} place", place=ordinal(best))
    return Phrase("Places {first}–{last}", first=best, last=best + size - 1)
