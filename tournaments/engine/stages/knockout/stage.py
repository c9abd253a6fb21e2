"""A stage that is played in trees, and the places that it settles."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tournaments.engine.core.graph import (
    GroupPlace,
    LoserOf,
    Node,
    Side,
    Source,
    Tree,
    Vacancy,
    Wildcard,
    WinnerOf,
)
from tournaments.engine.core.matches import Bye, Match, Play, Status
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.stage import Cost, Stage
from tournaments.engine.core.standing import Standing
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.knockout.pieces import slots_beside_byes

_FINALISTS = 2


@dataclass(frozen=True)
class Elimination(Stage):
    graph: Sequence[Node]
    sources: Sequence[Source] = ()  # the main tree's slots from top to bottom, if it has slots
    # The matches that everyone is sure to play here. None: as many as the shortest way through.
    fewest: int | None = 1
    already_out: Collection[int] = ()  # they share the place after all who play here
    unseeded: Collection[Source] = ()  # the slots that stay empty until they are put in order

    def nodes(self) -> Iterable[Node]:
        return self.graph

    def overrides(self, as_drawn: Callable[[], Play]) -> Mapping[Source, Side]:
        return dict.fromkeys(self.unseeded, Vacancy.UNKNOWN)

    def side_prizes(self) -> dict[int, Phrase]:
        return {
            last.winner: tree.prize
            for tree, last in self.roots.items()
            if tree.is_side_prize and tree.prize and isinstance(last.winner, int)
        }

    @cached_property
    def roots(self) -> dict[Tree, Match]:
        """Each tree with its last match, in the order in which they are shown."""
        last = {match.node.tree: match for match in self.matches.values() if match.node.tree}
        return {tree: last[tree] for tree in sorted(last, key=lambda tree: tree.order)}

    def slots(self) -> list[int | None]:
        """Who stands in each of the main tree's slots. Empty until all of them are known."""
        holders = [
            self.record.holder_of(source) if isinstance(source, GroupPlace | Wildcard) else source
            for source in self.sources
        ]
        if Vacancy.UNKNOWN in holders:
            return []
        return [holder if isinstance(holder, int) else None for holder in holders]

    def byes(self) -> list[Bye]:
        slots = self.slots()
        holders = [slots[slot] for slot in slots_beside_byes(self.sources)] if slots else []
        return [Bye(1, holder) for holder in holders if holder]

    def cost(self) -> Cost:
        """Without a match that may not be played, such as a reset."""
        depth: dict[str, int] = {}
        for match in self.matches.values():
            fed_by = [s.match for s in match.sources if isinstance(s, WinnerOf | LoserOf)]
            before = max((depth[key] for key in fed_by), default=0)
            depth[match.key] = before if match.node.played_if else before + 1
        count = sum(not match.node.played_if for match in self.matches.values())
        fewest = self._shortest_way() if self.fewest is None else self.fewest
        return Cost(count, max(depth.values()), fewest)

    def _shortest_way(self) -> int:
        """A match that may not be played counts only for the side that makes it needed."""
        ahead: dict[Source, int] = {}
        for match in reversed(list(self.matches.values())):
            won, lost = (ahead.get(way(match.key), 0) for way in (WinnerOf, LoserOf))
            first, second = match.sources
            ahead[first] = ahead[second] = 1 + min(won, lost)
            if match.node.played_if:
                ahead[first] = min(won, ahead[first])
        return min(ahead[id] for id in self.entrants)

    def has_champion(self) -> bool:
        """A third-place match or a lower bracket may still be to come."""
        return 1 in self.places.values()

    @cached_property
    def places(self) -> dict[int, int]:
        """The places that are settled so far."""
        return self.places_from(self.matches.values())

    def places_from(self, matches: Iterable[Match]) -> dict[int, int]:
        """Nodes count places as in a full field. Byes leave gaps, which are closed here."""
        ways_out = _WaysOut(matches)
        won = sorted(ways_out.places.values())
        places = dict.fromkeys(self.already_out, min(len(won) + 1, len(self.entrants)))
        for match in ways_out.matches:
            if match.status is not Status.DONE:
                continue
            for side in match.sides:
                if isinstance(side, int) and (place := ways_out.place_of(side, match)):
                    places[side] = bisect_left(won, place) + 1
        return places

    def standings(self) -> list[Standing]:
        def position(entrant: Entrant) -> tuple[int, bool]:
            """Those still playing stand below a finished final's two, and above all who are out."""
            place = self.places.get(entrant.id)
            return (_FINALISTS, True) if place is None else (place, False)

        order = sorted(self.record.by_seed(), key=position)
        prizes = self.side_prizes()
        return [Standing(e.id, self.places.get(e.id), reason=prizes.get(e.id)) for e in order]


class _WaysOut:
    """The winners and losers for whom no match is left, and the place that their node gives."""

    def __init__(self, matches: Iterable[Match]) -> None:
        self.matches = [match for match in matches if not _is_spared(match)]
        self.onward = {source: match for match in self.matches for source in match.sources}
        self.places: dict[Source, int] = {}
        for match in self.matches:
            for way, place in (
                (WinnerOf(match.key), match.node.winner_place),
                (LoserOf(match.key), match.node.loser_place),
            ):
                if place and way not in self.onward:
                    self.places[way] = place

    def place_of(self, side: int, match: Match) -> int | None:
        if side == match.winner:
            return self.places.get(WinnerOf(match.key))
        if side != match.loser:
            # Two absentees cannot both drop to one slot, so they count as having lost all the way.
            while LoserOf(match.key) in self.onward:
                match = self.onward[LoserOf(match.key)]
        return self.places.get(LoserOf(match.key))


def _is_spared(match: Match) -> bool:
    return match.node.played_if is not None and match.status is Status.NOT_NEEDED
