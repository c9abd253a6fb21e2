"""A stage that is played in round-robin groups."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from tournaments.engine.core.graph import Node, Round, Section, Side
from tournaments.engine.core.matches import Bye, Match
from tournaments.engine.core.record import Result
from tournaments.engine.core.stage import Cost, Stage
from tournaments.engine.core.standing import Level, Standing, StandingsTable
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.titles import group_title
from tournaments.engine.stages.groups.awards import unfinished_in_words
from tournaments.engine.stages.groups.pieces import Group, OrderOfPlay, groups_of, order_key
from tournaments.engine.stages.groups.table import (
    GroupTable,
    has_played_under_half,
    table_of,
    unscored_behind,
)
from tournaments.engine.standings.columns import ranking_rules
from tournaments.engine.standings.rule_sets import RuleSet, rules_of
from tournaments.engine.standings.tiebreaks import TIEBREAK_TITLES


@dataclass(frozen=True)
class Groups(Stage):
    @cached_property
    def groups(self) -> dict[str | None, Group]:
        return groups_of(self.record)

    @cached_property
    def rules(self) -> RuleSet:
        return rules_of(self.record.options)

    def nodes(self) -> Iterator[Node]:
        """Round by round across the groups."""
        for same_round in zip_longest(*map(self._rounds_of, self.groups), fillvalue=()):
            for nodes in same_round:
                yield from nodes

    def _rounds_of(self, name: str | None) -> Iterator[list[Node]]:
        members, rules = self.groups[name].members, self.rules
        order = self.record.drawn(order_key(name), OrderOfPlay)
        for number, meetings in enumerate(order.rounds, 1):
            title = Phrase("Round {number}", number=number)
            round = Round(
                Section.GROUP,
                number,
                Joined([group_title(name), title], " · ") if name else title,
                allows_ties=rules.allows_ties,
                group=name,
                has_colours=rules.has_colours,
            )
            # Keys name positions, not rounds, so that a late entrant disturbs none of them.
            yield [
                Node(
                    f"group-{name or 'all'}-{cycle}-{min(home, away)}-{max(home, away)}",
                    round,
                    (members[home - 1], members[away - 1]),
                )
                for cycle, home, away in meetings
            ]

    @cached_property
    def matches_by_group(self) -> dict[str | None, list[Match]]:
        """Each group's matches, in the order of their numbers."""
        by_group = defaultdict(list)
        for match in self.in_number_order:
            by_group[match.round.group].append(match)
        return by_group

    def axes(self, name: str | None) -> tuple[Sequence[int], Sequence[int]]:
        """The rows and the columns of a group's cross-table."""
        members = self.groups[name].members
        return members, members

    @property
    def shows_each_match_twice(self) -> bool:
        """With several cycles, a match stands only in the row of its home side."""
        return self.record.options.cycles == 1

    @cached_property
    def tables(self) -> dict[str | None, GroupTable]:
        return {
            name: table_of(self.record, self.rules, name, group, self.matches_by_group[name])
            for name, group in self.groups.items()
        }

    @cached_property
    def voided(self) -> set[int]:
        """Those whose results do not count, by the rules or at the organiser's word."""
        return {entrant for table in self.tables.values() for entrant in table.voided}

    def is_voided_by_leaving(self, entrant: int) -> bool:
        """Whether the rules void their results if they withdraw with a match left."""
        if self.rules.unfinished == "void":
            return True
        matches = self.matches.values()
        return self.rules.voids_early_leavers and has_played_under_half(entrant, matches)

    def counted_results(self) -> list[Result]:
        results = super().counted_results()
        return [result for result in results if self.voided.isdisjoint(result.sides)]

    def standings(self) -> list[Standing]:
        return [row for name in self.groups for row in self.standings_of(name).rows]

    def standings_tables(self) -> list[StandingsTable]:
        return [self.standings_of(name) for name in self.groups]

    def standings_of(self, name: str | None) -> StandingsTable:
        return StandingsTable(self.tables[name].standings(), group_title(name) if name else None)

    def ranked_by(self) -> Phrase:
        named = [TIEBREAK_TITLES[key] for key in self.rules.tiebreaks]
        ranking = ranking_rules(self.rules.points, named, has_ties=self.rules.allows_ties)
        return Joined([ranking, unfinished_in_words(self.rules)], " ")

    def open_ties(self) -> list[Level]:
        return [tie for table in self.tables.values() for tie in table.open_ties]

    def scores_lacking(self, level: Level) -> tuple[int, ...]:
        return unscored_behind(level, self.tables.values())

    def has_moved_on_from(self, match: Match) -> bool:
        return self.groups[match.round.group].is_confirmed

    def byes(self) -> list[Bye]:
        playing: dict[tuple[int, str | None], set[Side]] = defaultdict(set)
        for match in self.matches.values():
            playing[match.round.number, match.round.group].update(match.sides)
        return [
            Bye(round, entrant, "rest")
            for (round, name), sides in playing.items()
            for entrant in self.groups[name].members
            if entrant not in sides
        ]

    def cost(self) -> Cost:
        smallest = min(len(group.members) for group in self.groups.values())
        rounds = max(match.round.number for match in self.matches.values())
        return Cost(len(self.matches), rounds, (smallest - 1) * self.record.options.cycles)
