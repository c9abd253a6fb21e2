"""gacrux's sorted list of edges, held as one bit for each two nodes."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice
from typing import Any

Node = dict[str, Any]
Edge = dict[str, Any]


def as_bits(cids: Iterable[int]) -> int:
    return sum(1 << cid for cid in set(cids))


def bits_of(nodes: Iterable[Node]) -> int:
    return as_bits(node["cid"] for node in nodes)


def cids_in(bits: int) -> Iterator[int]:
    return (cid for cid, digit in enumerate(reversed(f"{bits:b}")) if digit == "1")


@dataclass(frozen=True)
class Edges:
    """All the edges among some nodes. Only those that are read are ever made.

    They are in gacrux's order: by the lower score level and then the higher one, both falling,
    and then by the two start ranks.
    """

    table: Sequence[Any]
    level_of: Sequence[int]
    allowed: Sequence[int]  # for each node, the bits of those that it may meet
    members: int

    def among(self, bits: int) -> "Edges":
        return replace(self, members=self.members & bits)

    def with_bye_only_for(self, bits: int) -> "Edges":
        allowed = [row if bits >> cid & 1 else row & ~1 for cid, row in enumerate(self.allowed)]
        allowed[0] &= bits
        return replace(self, allowed=allowed)

    def opponents_of(self, cid: int) -> int:
        return self.allowed[cid] & self.members if self.members >> cid & 1 else 0

    def pairs(self) -> Iterator[tuple[int, int]]:
        return ((cid, opponent) for cid, bits in self._runs for opponent in cids_in(bits))

    def degrees(self, nodes: Iterable[Node]) -> list[int]:
        return [self.opponents_of(node["cid"]).bit_count() for node in nodes]

    @cached_property
    def by_level(self) -> Mapping[int, int]:
        levels: dict[int, int] = defaultdict(int)
        for cid in cids_in(self.members):
            levels[self.level_of[cid]] |= 1 << cid
        return dict(levels)

    @cached_property
    def _runs(self) -> list[tuple[int, int]]:
        """Stretches of the list: a node, and the bits of its later opponents on one level."""
        runs = []
        for cid in cids_in(self.members):
            own, later = self.level_of[cid], self.allowed[cid] >> cid << cid
            for level, bits in self.by_level.items():
                if opponents := later & bits:
                    runs.append((-min(own, level), -max(own, level), cid, opponents))
        return [(cid, opponents) for _, _, cid, opponents in sorted(runs)]

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(opponents.bit_count() for _, opponents in self._runs)]

    def _from(self, index: int) -> Iterator[Edge]:
        run = bisect_right(self._starts, index) - 1
        edges = (
            self.table[cid][opponent]
            for cid, opponents in self._runs[run:]
            for opponent in cids_in(opponents)
        )
        return islice(edges, index - self._starts[run], None)

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Edge]:
        return self._from(0)

    def __getitem__(self, index: int | slice) -> Any:
        """A slice can only be iterated."""
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return islice(self._from(chosen.start), 0, chosen.stop - chosen.start, chosen.step)
        return next(self._from(chosen))
