"""Everyone plays everyone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from tournaments.engine import limits
from tournaments.engine.errors import Refused, about
from tournaments.engine.formats.base import Cost, Format
from tournaments.engine.graph import Node, Section, Side
from tournaments.engine.league.fixtures import group_nodes
from tournaments.engine.league.orders import ORDERS
from tournaments.engine.league.rules import RULE_SETS, rules_of
from tournaments.engine.league.table import GroupTable, table_of
from tournaments.engine.league.tiebreaks import TIEBREAKS, described
from tournaments.engine.options import check_choice, check_match_count, check_range, check_scoring
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Entrant, Exchanges, Group, Record, Rulings, group_key
from tournaments.engine.standing import Standing, ranking_rules
from tournaments.engine.state import Bye, Match, State
from tournaments.engine.swiss.stages import Dossier
from tournaments.engine.tiers import Level

LEAGUE = ("cycles", "order", "rules", "points", "tiebreaks")


class RoundRobin(Format):
    key = "round_robin"
    title = Phrase("Round robin")
    board_title = Phrase("Cross-table")
    options: ClassVar[tuple[str, ...]] = LEAGUE
    adjustable: ClassVar[tuple[str, ...]] = ("rules", "points", "tiebreaks")
    tiebreaks = {key: described(tiebreak) for key, tiebreak in TIEBREAKS.items()}

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        return record.with_stage(group_key(None), Group(tuple(e.id for e in record.by_seed())))

    def check(self, record: Record) -> None:
        options = record.options
        with about("cycles"):
            check_range(Phrase("The number of cycles"), options.cycles, 1, limits.CYCLES)
        check_choice("order", options.order, ORDERS)
        check_choice("rules", options.rules, RULE_SETS)
        check_scoring(options, self.tiebreaks)
        sizes = [len(group.members) for group in record.groups.values()]
        if max(sizes) > limits.GROUP:
            raise Refused(
                "A round robin takes at most {limit} entrants, and this one would have {count}. "
                "Use more groups.",
                limit=limits.GROUP,
                count=max(sizes),
            )
        matches = options.cycles * sum(
            size * (size - 1) // 2 for size in sizes
        ) + self.later_matches(record)
        check_match_count(matches)

    def is_chess(self, record: Record) -> bool:
        return rules_of(record.options).has_colours and None in record.groups

    def is_closed(self, state: State, match: Match) -> bool:
        return (
            match.round.section is Section.GROUP
            and state.record.groups[match.round.group].is_confirmed
        )

    def counts_sets(self, record: Record) -> bool:
        return rules_of(record.options).is_in_sets

    def later_matches(self, record: Record) -> int:
        return 0

    def graph(self, record: Record) -> Iterable[Node]:
        return group_nodes(record.groups, record.options)

    def tables(self, record: Record, matches: Mapping[str, Match]) -> dict[str | None, GroupTable]:
        by_group = defaultdict(list)
        for match in matches.values():
            if match.round.section is Section.GROUP:
                by_group[match.round.group].append(match)
        return {
            name: table_of(record, name, group, by_group[name])
            for name, group in record.groups.items()
        }

    def ranked_by(self, record: Record) -> Phrase:
        rules = rules_of(record.options)
        named = [self.tiebreaks[key] for key in rules.tiebreaks]
        return ranking_rules(rules.points, named, has_ties=not rules.is_in_sets)

    def standings(self, state: State) -> list[Standing]:
        return [row for table in state.tables.values() for row in table.standings()]

    def open_ties(self, state: State) -> list[Level]:
        return [tie for table in state.tables.values() for tie in table.open_ties]

    def byes(self, state: State) -> list[Bye]:
        playing: dict[tuple[int, str | None], set[Side]] = defaultdict(set)
        for match in state.matches.values():
            if match.round.section is Section.GROUP:
                playing[match.round.number, match.round.group].update(match.sides)
        groups = state.record.groups
        return [
            Bye(round, entrant, "rest")
            for (round, name), sides in playing.items()
            for entrant in groups[name].members
            if entrant not in sides
        ]

    def cost(self, state: State) -> Cost:
        smallest = min(len(group.members) for group in state.record.groups.values())
        rounds = max(
            m.round.number for m in state.matches.values() if m.round.section is Section.GROUP
        )
        return Cost(len(state.matches), rounds, (smallest - 1) * state.record.options.cycles)

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """The smallest group that is still open, and of those the one with fewest club-mates."""
        record = state.record

        def fullness(group: Group) -> tuple[int, int]:
            clubs = [record.entrants[member].club_keys for member in group.members]
            return len(clubs), sum(len(own & entrant.club_keys) for own in clubs)

        for name, group in sorted(record.groups.items(), key=lambda item: fullness(item[1])):
            if not group.is_confirmed:
                joined = replace(group, members=(*group.members, entrant.id), late=group.late + 1)
                yield record.with_entrant(entrant).with_stage(group_key(name), joined)

    def is_sound(self, record: Record) -> bool:
        groups = record.groups
        return (
            list(groups) == self.group_names(record)
            and record.stages.keys() - {Rulings.KEY, Exchanges.KEY, Dossier.KEY}
            == set(map(group_key, groups))
            and sorted(e for group in groups.values() for e in group.members)
            == sorted(record.entrants)
            and all(
                0 <= g.late <= len(g.members) - 2
                and len(set(g.voided) & set(g.members)) == len(g.voided)
                for g in groups.values()
            )
        )

    def group_names(self, record: Record) -> list[str | None]:
        return [None]

    def restarted(self, record: Record) -> Record:
        stages = {group_key(name): Group(group.members) for name, group in record.groups.items()}
        return replace(super().restarted(record), stages=stages, numbers={})
