"""gacrux's weight of each edge in a bracket, without the lists of digits that it keeps for each.

The quality criteria are the leading digits. The rest put candidates in the order that the rules
try them, by each player's `bsn`, which is their number in the bracket.
"""

from collections.abc import Iterable, Iterator, Mapping

from tournaments.files.trf.quick_dutch.crosstable import Crosstable
from tournaments.files.trf.quick_dutch.edges import Edge
from tournaments.files.trf.quick_dutch.matcher import Weighted


def for_moved_down(
    table: Crosstable, edges: Iterable[Edge], bsn: Mapping[int, int]
) -> Iterator[Weighted]:
    """Which of those from higher groups are paired here, and then against whom."""
    level, outside = table.scorelevel, len(bsn) + 1
    table.update_hetrogenious(level, [], [], bsn)
    scale, left_over, per_place = (table.weight[name] for name in ("HE0", "HE1", "HE2"))
    for edge in edges:
        a, b = edge["ca"], edge["cb"]
        weight = table.get_edge_quality(edge)["qcweight"] * scale
        if (edge["sa"] > level) != (edge["sb"] > level):
            first, second = sorted((bsn.get(a, outside), bsn.get(b, outside)))
            if second == outside:
                weight += left_over[first - 1]
            else:
                weight += per_place[first - 1] * (second - table.M)
        yield a, b, weight


def for_residents(
    table: Crosstable, edges: Iterable[Edge], bsn: Mapping[int, int], pairs: int
) -> Iterator[Weighted]:
    """Which exchange between the two halves is made, and then which transposition."""
    level = table.scorelevel
    table.update_homogenious(level, [], bsn, pairs)
    digit = table.weight
    scale, per_place = digit["HO0"], digit["HO5"]

    def to_lead(number: int) -> int:
        """What it costs for this player to be the higher one of a pair."""
        if number <= pairs:
            exchange = digit["HO3"][pairs - number]
        else:
            exchange = digit["HO1"] - digit["HO4"][number - pairs - 1]
        return int(exchange + (number - 1) * digit["HO2"])

    leading = {number: to_lead(number) for number in bsn.values()}
    for edge in edges:
        a, b = edge["ca"], edge["cb"]
        weight = table.get_edge_quality(edge)["qcweight"] * scale
        if edge["sa"] == edge["sb"] == level:
            first, second = sorted((bsn[a], bsn[b]))
            weight += leading[first] + per_place[first - 1] * (second - first)
        yield a, b, weight
