"""A stage that is played in trees, and the places that it settles."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tournaments.engine.core.graph import (
    LoserOf,
    Node,
    Source,
    Tree,
    Vacancy,
    WinnerOf,
)
from tournaments.engine.core.groups import in_order_of_name
from tournaments.engine.core.matches import Bye, Match, Status
from tournaments.engine.core.stage import Cost, Stage
from tournaments.engine.core.standing import Level, Standing, in_order_of_place
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.knockout.pieces import slots_beside_byes
from tournaments.engine.stages.knockout.stopping import without_byes
from tournaments.engine.standings.ranking import Metric, Ranking
from tournaments.engine.standings.rulings import rulings_of


@dataclass(frozen=True)
class Elimination(Stage):
    # By group, the main tree's slots from top to bottom, or a play-off's seeds.
    draws: Mapping[str | None, Sequence[Source]]
    # The matches that everyone is sure to play here. None: as many as the shortest way through.
    fewest: int | None = 1
    # In a bracket that stops early: the seats whose byes take them to its end, and their places.
    straight_through: Mapping[Source, int] = field(default_factory=dict)

    @property
    def sources(self) -> list[Source]:
        return [source for slots in self.draws.values() for source in slots]

    def nodes(self) -> Iterable[Node]:
        return self.graph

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
        in_order = sorted(last, key=lambda t: (in_order_of_name(last[t].round.group), t.order))
        return {tree: last[tree] for tree in in_order}

    def slots(self) -> list[int | None]:
        """Who stands in each of the main tree's slots. Empty until all of them are known."""
        holders = [self.outline.holder(source, self.record) for source in self.sources]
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
        return Cost(count, max(depth.values(), default=0), fewest)

    def _shortest_way(self) -> int:
        """A match that may not be played counts only for the side that makes it needed."""
        ahead: dict[Source, int] = {}
        for match in reversed(list(self.matches.values())):
            won, lost = (ahead.get(way(match.key), 0) for way in (WinnerOf, LoserOf))
            first, second = match.sources
            ahead[first] = ahead[second] = 1 + min(won, lost)
            if match.node.played_if:
                ahead[first] = min(won, ahead[first])
        return min(ahead.get(seat, 0) for seat in self.sources if seat is not Vacancy.BYE)

    def match_count(self) -> int:
        return len(without_byes(self.graph))

    def has_champion(self) -> bool:
        """A third-place match may still be to come."""
        return 1 in self.places.values()

    @cached_property
    def places(self) -> dict[int, int]:
        if len(self.draws) > 1:
            return self.places_among(self.entrants) if self.is_finished else {}
        return self.places_in(next(iter(self.draws)))

    def places_in(self, group: str | None) -> dict[int, int]:
        """The places that are settled so far."""
        matches = self.matches_by_group[group] if group else self.matches.values()
        return self.places_from(matches, self.draws[group])

    def levels(self, group: str | None) -> list[Level]:
        """Those who are still playing come first."""
        members = sorted(self.groups[group].members, key=lambda id: self.entrants[id].seed)
        places = self.places_in(group)
        by_place = Metric.of({member: -places.get(member, 0) for member in members})
        tiers = Ranking([by_place], rulings=rulings_of(self.record)).tiers(members)
        return [tier.entrants for tier in tiers]

    def places_from(self, matches: Iterable[Match], slots: Sequence[Source]) -> dict[int, int]:
        """Nodes count places as in a full field. Byes leave gaps, which are closed here."""
        ways_out = _WaysOut(matches)
        through = {seat: place for seat, place in self.straight_through.items() if seat in slots}
        won = sorted([*ways_out.places.values(), *through.values()])
        places = {
            holder: place
            for seat, place in through.items()
            if isinstance(holder := self.outline.holder(seat, self.record), int)
        }
        for match in ways_out.matches:
            if match.status is not Status.DONE:
                continue
            for side in match.sides:
                if isinstance(side, int) and (place := ways_out.place_of(side, match)):
                    places[side] = bisect_left(won, place) + 1
        return places

    def standings(self) -> list[Standing]:
        prizes, rows = self.side_prizes(), []
        for name, group in self.groups.items():
            places = self.places_in(name) if name else self.places
            members = sorted(group.members, key=lambda id: self.entrants[id].seed)
            rows += [
                Standing(id, places.get(id), reason=prizes.get(id), group=name)
                for id in in_order_of_place(members, places)
            ]
        return rows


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
