"""gacrux's Dutch engine, over our edges and our matcher."""

from typing import Any

from gacrux.crosstable import flt
from gacrux.pairingdutch import pairing_dutch

from tournaments.files.trf.quick_dutch import matcher, weights
from tournaments.files.trf.quick_dutch.crosstable import Crosstable
from tournaments.files.trf.quick_dutch.edges import Edge, Edges, Node, as_bits, bits_of, cids_in

_BYE = 0
_FLOATED_DOWN = flt.DF1.value | flt.DF2.value
_MOST_STEPS_BACK = 40_320  # gacrux's limit, after which it turns to the matcher


class Engine(pairing_dutch):
    pablevel: int

    def get_crosstable(self, experimental: list[str], checkonly: bool, verbose: int) -> Crosstable:
        return Crosstable(experimental, checkonly, verbose)

    def list_edges(self, opponents: object) -> Edges:
        edges: Edges = self.crosstable.legal_edges()
        return edges

    def get_edges(self, nodes: list[Node], edges: Edges, condition: None = None) -> Edges:
        return edges.among(bits_of(nodes))

    def get_modifiededges(self, cids: list[int], same_cids: list[int], edges: Edges) -> list[Edge]:
        return list(edges.among(as_bits(cids)))

    def compute_whohasmet_histogram(self, nodes: list[Node], edges: Edges) -> list[int]:
        return edges.degrees(nodes)

    def compute_hamilton(self, nodes: list[Node], edges: Edges) -> list[dict[str, int]]:
        """How freely each level pairs: in itself, with the one below, and with all below."""
        self.pablevel = -1
        found: list[dict[str, int]] = [{} for _ in range(self.levels)]
        rising = nodes[::-1]
        groups = [[n for n in rising if n["scorelevel"] == level] for level in range(self.levels)]
        up_to = [[n for n in rising if n["scorelevel"] <= level] for level in range(self.levels)]

        def degrees(group: list[Node], opponents: list[Node]) -> list[int]:
            bits = bits_of(opponents)
            return [(edges.opponents_of(node["cid"]) & bits).bit_count() for node in group]

        def by_counting(group: list[Node], opponents: list[Node]) -> Any:
            return self.is_complete(opponents, None, weight=False, hist=degrees(group, opponents))

        levels = [0, *(i for i in range(1, self.levels) if any(degrees(groups[i], up_to[i])))]
        for level in levels:
            facts, group, rest = found[level], groups[level], up_to[level]
            if level:
                below = groups[level - 1]
                facts |= _named("cur", by_counting(group, group))
                facts["cross_hamilton"] = min(
                    by_counting(below, group)[2], by_counting(group, below)[2]
                )
            is_everyone = level == levels[-1]
            facts |= _named(
                "rem", self.is_complete(rest, self.get_edges(rest, edges), pab=is_everyone)
            )
        return found

    def find_pab(self, nodes: list[Node], edges: Edges) -> tuple[None, int, list[Node], Edges]:
        """Find the level that gives the bye, and keep the bye from all other levels."""
        if self.pablevel == -1 and edges:
            if self.hamilton[-1].get("rem_hamilton", -1) >= 0:
                self.pablevel = edges[-1]["sb"] if self.competitors[_BYE]["rfp"] else 0
            else:
                _, _, self.pablevel = self.find_weighted_pab(nodes, edges)
        may_have_it = edges.by_level.get(self.pablevel, 0)
        return None, self.pablevel, nodes, edges.with_bye_only_for(may_have_it)

    def find_weighted_pab(self, nodes: list[Node], edges: Edges) -> tuple[int, int, int]:
        """The most pairs, minus the number left over, and the lowest level for the bye."""
        pairs = matcher.lightest_matching(
            (a, b, edges.level_of[b] if a == _BYE else 0) for a, b in edges.pairs()
        )
        if len(pairs) < len(nodes) // 2:
            return len(pairs), 2 * len(pairs) - len(nodes), -1
        return len(pairs), 0, next((edges.level_of[b] for a, b in pairs if a == _BYE), 0)

    def weighted_match(self, nodes: list[Node], edges: Edges) -> int:
        """How many must be left over."""
        pairs = matcher.lightest_matching((a, b, 0) for a, b in edges.pairs())
        return len(nodes) - 2 * len(pairs)

    def pair_weighted_round(
        self,
        bracket: dict[str, Any],
        nodes: list[Node],
        edges: Edges,
        mode: str,
        pairs: int,
        category: int,
    ) -> list[tuple[int, int]]:
        level = bracket["scorelevel"]
        nodes, in_reach = self.modify_edges(nodes, None, edges, level, category, "canmeet")
        if not nodes:
            return []
        if mode == "HE":
            weighted = weights.for_moved_down(self.crosstable, in_reach, bracket["bsne"])
        else:
            bsn = self.update_bsn(level, [node for node in nodes if node["scorelevel"] <= level])
            weighted = weights.for_residents(self.crosstable, in_reach, bsn, pairs)
        return matcher.lightest_matching(weighted)

    def simple_permute(
        self,
        level: int,
        nodes: list[Node],
        edges: Edges,
        upper: list[int],
        lower: list[int],
        colours: dict[str, Any],
        orders_all: bool,
    ) -> list[int]:
        """The first order of `lower` that gives `upper` flawless opponents, or nothing."""
        wanted = len(lower) if orders_all else len(upper)
        free, chosen = list(lower), list[int]()
        taken_from: list[int] = []
        start = steps_back = 0
        while steps_back < _MOST_STEPS_BACK:
            depth = len(chosen)
            for place in range(start, len(free)):
                if depth >= len(upper) or self.canbepared(upper[depth], free[place], colours, None):
                    chosen.append(free.pop(place))
                    taken_from.append(place)
                    start = 0
                    if len(chosen) == wanted and (
                        not orders_all
                        or self.canbecompleted(level, nodes, edges, upper, lower, chosen)
                    ):
                        return chosen
                    break
            else:
                if not chosen:
                    break
                place, opponent = taken_from.pop(), chosen.pop()
                free.insert(place, opponent)
                start = place + 1
                if depth <= len(upper):
                    self.cannotbepared(upper[depth - 1], opponent, colours, None)
                    steps_back += 1
        return []

    def canbecompleted(
        self,
        level: int,
        nodes: list[Node],
        edges: Edges,
        upper: list[int],
        lower: list[int],
        chosen: list[int],
    ) -> bool:
        """Whether the one who is left over can float down, or have the bye."""
        if level > self.pablevel or len(chosen) == len(upper):
            return bool(super().canbecompleted(level, nodes, edges, upper, lower, chosen))
        # gacrux would read every edge, to find those to the bye.
        last, byes = chosen[-1], self.opponents[_BYE]
        if self.competitors[last]["flt"] & _FLOATED_DOWN or not byes[last]["canmeet"]:
            return False
        fewest_unplayed = min(byes[cid]["unplayed"] for cid in cids_in(edges.opponents_of(_BYE)))
        if byes[last]["unplayed"] != fewest_unplayed:
            return False
        placed = {_BYE, *upper, *chosen}
        rest = [node for node in nodes if node["cid"] not in placed]
        _, left_over, _ = self.is_complete(rest, self.get_edges(rest, edges))
        return not left_over


def _named(prefix: str, answer: tuple[int, int, int]) -> dict[str, int]:
    names = (f"{prefix}_pairs", f"{prefix}_unpaired", f"{prefix}_hamilton")
    return dict(zip(names, answer, strict=True))
