"""The lightest of the largest matchings, by bbpPairings' compiled matcher, which py4swiss binds.

The weights have thousands of bits, which is too many for rustworkx.
"""

from collections import defaultdict
from collections.abc import Iterable

import networkx

try:
    from py4swiss.dynamicuint import DynamicUint
    from py4swiss.matching_computer import ComputerDutchOptimality
except ImportError:  # it has no wheel for this computer, or Windows lacks the C++ runtime
    IS_COMPILED = False
else:
    IS_COMPILED = True

Weighted = tuple[int, int, int]  # two nodes, the lower first, and the weight of their edge

_LIMB = 32
_SPARE_BITS = 4  # for the matcher's own sums


def lightest_matching(edges: Iterable[Weighted]) -> list[tuple[int, int]]:
    """In rising order, and each pair with its lower node first."""
    pairs = _compiled(list(edges)) if IS_COMPILED else _in_python(edges)
    return sorted((min(pair), max(pair)) for pair in pairs)


def _in_python(edges: Iterable[Weighted]) -> list[tuple[int, int]]:
    """As gacrux itself does it."""
    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    return list(networkx.min_weight_matching(graph))


def _compiled(edges: list[Weighted]) -> list[tuple[int, int]]:
    if not edges:
        return []
    to_higher = defaultdict(list)
    for a, b, weight in edges:
        to_higher[a].append((b, weight))
    nodes = sorted({*to_higher, *(b for _, b, _ in edges)}, reverse=True)
    index = {node: place for place, node in enumerate(nodes)}

    # It finds the heaviest matching of any size. So each weight is taken from a ceiling, which
    # is high enough for one more pair to outweigh everything else.
    lightest, heaviest = min(edge[2] for edge in edges), max(edge[2] for edge in edges)
    highest = (heaviest - lightest) * (len(nodes) // 2) + 1
    ceiling, wide = lightest + highest, _WideNumbers(highest)

    computer = ComputerDutchOptimality(len(nodes), wide.of(highest))
    for place, node in enumerate(nodes):
        computer.add_vertex()
        for other, weight in to_higher[node]:
            computer.set_edge_weight(place, index[other], wide.of(ceiling - weight))
        # Mending the matching after each node is four times as quick as finding it at the end.
        computer.compute_matching()
    return [(nodes[a], nodes[b]) for a, b in enumerate(computer.get_matching()) if a < b]


class _WideNumbers:
    """Makes the matcher's integers, which must all have one width.

    Building one limb by limb is slow, and the same few steps lead from most weights to the next.
    So only the steps are built.
    """

    def __init__(self, highest: int) -> None:
        widest = DynamicUint(1)
        widest.shift_grow(highest.bit_length() + _SPARE_BITS)
        self._zero = widest & 0
        self._last, self._last_wide = 0, self._zero
        self._steps: dict[int, DynamicUint] = {}

    def of(self, number: int) -> "DynamicUint":
        size = abs(number - self._last)
        if (step := self._steps.get(size)) is None:
            step = self._steps[size] = self._built(size)
        wide = self._last_wide + step if number > self._last else self._last_wide - step
        self._last, self._last_wide = number, wide
        return wide

    def _built(self, number: int) -> "DynamicUint":
        wide = DynamicUint(self._zero)
        for shift in reversed(range(0, number.bit_length(), _LIMB)):
            wide <<= _LIMB
            wide |= (number >> shift) % (1 << _LIMB)
        return wide
