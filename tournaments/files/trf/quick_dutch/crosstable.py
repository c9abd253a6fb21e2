"""gacrux's table of every two players, filled in only where it is read."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from gacrux.crosstabledutch import crosstable_dutch

from tournaments.files.trf.quick_dutch.edges import Edge, Edges, Node, as_bits, bits_of

_QUALITY = ("qlevel", "quality", "qc", "qcweight", "colordiff")


class _Row(dict[int, Edge]):
    """One node's edges, by opponent. It reads as a full list does."""

    def __init__(self, cid: int, length: int, make: Callable[[int, int], Edge]) -> None:
        self._cid, self._length, self._make = cid, length, make

    def __missing__(self, opponent: int) -> Edge:
        return self._make(self._cid, opponent)

    def __iter__(self) -> Iterator[Any]:
        return (self[opponent] for opponent in range(self._length))


class Crosstable(crosstable_dutch):
    def list_edges(
        self, cmps: Any, maxmeets: int, topcolor: str, prohibited: list[dict[str, Any]]
    ) -> tuple[list[Node], list[_Row]]:
        # gacrux makes the nodes and all of their edges in one method. Only the nodes are wanted.
        self.create_edge: Callable[..., Any] = lambda a, b, met: None
        nodes, _ = super().list_edges(cmps, maxmeets, topcolor, [])
        del self.create_edge

        self._met = [_opponents(node) for node in nodes]
        self._kinds = [_kind(node) for node in nodes]
        self._kept_apart = [0] * len(nodes)
        for rule in prohibited:
            if rule["firstRound"] <= self.rnd <= rule["lastRound"]:
                group = as_bits(rule["competitors"])
                for cid in rule["competitors"]:
                    self._kept_apart[cid] |= group
        self.opponents = [_Row(cid, len(nodes), self._new_edge) for cid in range(len(nodes))]
        return nodes, self.opponents

    def _new_edge(self, one: int, other: int) -> Edge:
        a, b = (one, other) if one < other else (other, one)
        edge: Edge = self.create_edge(self.competitors[a], self.competitors[b], self._met[b])
        if self._kept_apart[a] >> b & 1:
            edge["canmeet"] = edge["qc"] = False
        self.opponents[a][b] = self.opponents[b][a] = edge
        return edge

    def legal_edges(self) -> Edges:
        """Those whose `canmeet` is true: no repeat, no prohibition and no clash of colours."""
        nodes = self.competitors
        present = bits_of(node for node in nodes if node["rfp"])
        allowed = [present & ~(apart | 1 << cid) for cid, apart in enumerate(self._kept_apart)]
        for cid, met in enumerate(self._met):
            for opponent, games in Counter(met).items():
                if opponent < cid and games >= self.maxmeets:
                    allowed[cid] &= ~(1 << opponent)
                    allowed[opponent] &= ~(1 << cid)
        for absolute in ("w2", "b2"):
            clashing = [n["cid"] for n in nodes if n["cop"] == absolute and not n["top"]]
            others = ~as_bits(clashing)
            for cid in clashing:
                allowed[cid] &= others
        return Edges(self.opponents, [node["scorelevel"] for node in nodes], allowed, present)

    def set_scorelevel(self, scorelevel: int) -> None:
        super().set_scorelevel(scorelevel)
        self._qualities: dict[tuple[str, str, int], Edge] = {}

    def update_edge(self, edge: Edge) -> None:
        """gacrux judges one edge for each two kinds of player, and the others share the answer."""
        if not (edge["canmeet"] and edge["sa"] > 0 and edge["sb"] > 0):
            super().update_edge(edge)
            return
        key = self._kinds[edge["ca"]], self._kinds[edge["cb"]], edge["played"]
        if known := self._qualities.get(key):
            edge.update(known)
        else:
            super().update_edge(edge)
            self._qualities[key] = {name: edge[name] for name in _QUALITY}

    def compute_weight(self, pairs: list[Edge], quality: dict[str, Any]) -> dict[str, Any]:
        """Its sums are only for reports, and it would add them up inside the shared answers."""
        return quality


def _opponents(node: Node) -> list[int]:
    """One for each round played. The bye counts, and so does a win that was not played."""
    return [cid for round, cid in node["num"].items() if round not in ("val", "desc")]


def _kind(node: Node) -> str:
    """All that the quality criteria ask about a player. As text, whose hash is kept."""
    colours = node["cop"], node["cod"], node["csq"][-2:]
    return repr((node["scorelevel"], node["top"], node["flt"], colours))
