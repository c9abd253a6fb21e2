"""Comparing those who took one place in different groups, such as the thirds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

from tournaments.engine.core.graph import Wildcard
from tournaments.engine.core.outline import Share
from tournaments.engine.core.standing import Level, StandingsTable
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.titles import ordinal
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.groups.table import GroupTable, table_of
from tournaments.engine.standings.ranking import Repeat
from tournaments.engine.standings.rule_sets import RuleSet, rules_of
from tournaments.engine.standings.tiebreaks import Games

if TYPE_CHECKING:
    from tournaments.engine.qualifying.qualifying import Qualifying


@dataclass(frozen=True)
class Comparison:
    of: Qualifying
    place: int

    @cached_property
    def shares(self) -> list[Share]:
        return [share for share in self.of.shares if share.place == self.place]

    @property
    def going_through(self) -> int:
        """How many of them go the first way."""
        return self.shares[0].size

    def wildcards(self, share: Share) -> list[Wildcard]:
        """In the order of their slots."""
        return [
            seat
            for seat, taker in self.of.seats.items()
            if isinstance(seat, Wildcard) and (seat.place, taker.number) == (self.place, share.to)
        ]

    @cached_property
    def _tables(self) -> Mapping[str | None, GroupTable]:
        stage = self.of.stage
        if isinstance(stage, Groups):
            return stage.tables
        rules = rules_of(stage.record.options)
        return {
            name: table_of(stage.record, rules, name, group, stage.matches_by_group[name])
            for name, group in stage.groups.items()
        }

    @cached_property
    def last_counted(self) -> int | None:
        """In groups that differ in size, results against lower places are left out."""
        sizes = {len(table.games) for table in self._tables.values()}
        common = min((size for size in sizes if size >= self.place), default=self.place)
        return common if max(sizes) > common else None

    def hangs_on(self, places: range) -> bool:
        """Whether a tie over these places in a group keeps it from being made."""
        decides_left_out = isinstance(self.of.stage, Groups) and self.last_counted in places[:-1]
        return self.place in places or decides_left_out

    @cached_property
    def placed(self) -> dict[int, str | None]:
        """Whoever is in this place of each group, and that group."""
        return {
            self.of.order(name)[self.place - 1]: name
            for name, group in self.of.groups.items()
            if len(group.members) >= self.place
        }

    def _is_known_in(self, name: str | None) -> bool:
        """Once a group is confirmed, a tie above this place does not hold up the comparison."""
        of = self.of
        if not of.obstacle(name):
            return True
        held = of.record.holder_of(of.place(name, self.place))
        return (
            of.stage.has_ended(name)
            and not any(self.hangs_on(places) for places, _ in of.ties(name))
            and of.groups[name].is_confirmed
            and all(entrant == held for entrant, own in self.placed.items() if own == name)
        )

    @cached_property
    def table(self) -> GroupTable | None:
        """None until they are all known."""
        if not all(map(self._is_known_in, self.of.groups)):
            return None
        return self.among(entrant for entrant in self.placed if self._can_go_through(entrant))

    def among(self, entrants: Iterable[int]) -> GroupTable:
        group_of = {e: name for name, table in self._tables.items() for e in table.games}
        games: dict[int, Games] = {}
        for entrant in entrants:
            if entrant in group_of:
                name, last = group_of[entrant], self.last_counted
                left_out = self.of.order(name)[last:] if last else []
                played = self._tables[name].games[entrant]
                games[entrant] = [game for game in played if game.opponent not in left_out]
        rules = _across_groups(next(iter(self._tables.values())).rules)
        return GroupTable(self.of.stage.record, rules, games, is_finished=True)

    def _can_go_through(self, entrant: int) -> bool:
        name = self.placed[entrant]
        if entrant in self._tables[name].voided or entrant in self.of.passed_over(name):
            return False
        return entrant in self.of.through or not self.of.record.entrants[entrant].withdrawn

    @cached_property
    def ties(self) -> list[Level]:
        """Those that lie across the end of a share."""
        table = self.table
        if table is None:
            return []
        ends = [end for end in accumulate(s.size for s in self.shares) if end < len(table.games)]
        across = [end for end in ends if table.tier_at(end) is table.tier_at(end + 1)]
        return list(dict.fromkeys(table.tier_at(end).entrants for end in across))

    @cached_property
    def shared_out(self) -> dict[Share, list[int]] | None:
        """Who would go each way, or None while that is in doubt."""
        if self.table is None or self.ties:
            return None
        ranked = self.of.by_lot(tier.entrants for tier in self.table.tiers)
        left = [*ranked, *(entrant for entrant in self.placed if entrant not in ranked)]
        shared = {}
        for share in self.shares:
            shared[share] = [e for e in left[: share.size] if e in ranked or not share.is_earned]
            left = [entrant for entrant in left if entrant not in shared[share]]
        return shared

    def standings_of(self, table: GroupTable) -> StandingsTable:
        note = None
        if self.last_counted:
            note = Phrase(
                "The groups differ in size, so results against those placed {place} or lower "
                "are left out here.",
                place=ordinal(self.last_counted + 1),
            )
        title = Phrase("Best of those placed {place}", place=ordinal(self.place))
        return StandingsTable(table.standings(), title, note)


def _across_groups(rules: RuleSet) -> RuleSet:
    """They have not met, so only figures over all their matches can part them."""
    tiebreaks: tuple[str, ...] = ("difference", "scored")
    if rules.across_groups:
        tiebreaks = rules.across_groups
    elif rules.is_in_sets:
        tiebreaks = ("game_difference", "games_won")
    elif rules.has_colours:
        tiebreaks = ("wins",)
    if rules.rubbers:
        tiebreaks = ("rubber_difference", "game_difference", "point_difference")
    return replace(rules, tiebreaks=tiebreaks, repeat=Repeat.NEVER, has_colours=False)
