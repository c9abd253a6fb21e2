"""Two clubs against each other (Scheveningen): one group, in which club-mates never meet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.core.graph import Source
from tournaments.engine.core.people import club_key
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.standing import ClubScore
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.groups.pieces import OrderOfPlay, Positions, order_key
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.groups.table import GroupTable, table_of
from tournaments.engine.standings.rule_sets import RuleSet, rules_of


def by_club(entrants: Sequence[Entrant]) -> tuple[list[Entrant], list[Entrant]]:
    clubs: dict[str, list[Entrant]] = {}
    for entrant in entrants:
        clubs.setdefault(club_key(entrant.club), []).append(entrant)
    if clubless := clubs.get(""):
        raise Refused(
            "Two sides go by club, and these have none: {names}. Write it after each name, "
            "in brackets.",
            names=Joined.few([entrant.name for entrant in clubless], 4),
        )
    if len(clubs) != 2:
        raise Refused(
            "Two sides need exactly 2 clubs, and this list has {count}: {clubs}.",
            count=len(clubs),
            clubs=Joined.few([own[0].club for own in clubs.values()], 6),
        )
    first, second = clubs.values()
    return first, second


def positions_in(order: OrderOfPlay) -> tuple[Positions, Positions]:
    """The second side is whoever meets position 1, so editing a club moves nobody."""
    pairs = [pair for meetings in order.rounds for _, *pair in meetings]
    second = {position for pair in pairs if 1 in pair for position in pair} - {1}
    return sorted({position for pair in pairs for position in pair} - second), sorted(second)


def sides_of(record: Record, members: Sequence[int]) -> tuple[list[int], list[int]]:
    first, second = positions_in(record.drawn(order_key(None), OrderOfPlay))
    return [members[p - 1] for p in first], [members[p - 1] for p in second]


@dataclass(frozen=True)
class TwoSidedGroup(Groups):
    @cached_property
    def sides(self) -> tuple[list[int], list[int]]:
        return sides_of(self.record, self.groups[None].members)

    @cached_property
    def rules(self) -> RuleSet:
        """FIDE's rule on early leavers is for round robins. Here it would spare a club's losses."""
        return replace(rules_of(self.record.options), voids_early_leavers=False)

    @cached_property
    def tables(self) -> dict[str | None, GroupTable]:
        """People rank by their average if the sides differ in size, without those voided."""
        table = table_of(self.record, self.rules, None, self.groups[None], self.in_number_order)
        first, second = (set(side) - table.voided.keys() for side in self.sides)
        rules = replace(self.rules, by_average=len(first) != len(second))
        return {None: replace(table, rules=rules)}

    def axes(self, name: str | None) -> tuple[Sequence[Source], Sequence[Source]]:
        return self.sides

    @property
    def shows_each_match_twice(self) -> bool:
        return True

    def club_scores(self) -> list[ClubScore]:
        """Each side goes by the club that most of its people have."""
        won = [self._won_by(side) for side in self.sides]
        clubs = [Counter(self.entrants[id].club for id in side) for side in self.sides]
        return [
            ClubScore(max(own, key=own.__getitem__), side, score, 1 if score == max(won) else 2)
            for own, side, score in zip(clubs, self.sides, won, strict=True)
        ]

    def _won_by(self, side: Sequence[int]) -> float:
        results = self.counted_results()
        return sum(
            (result.outcome(id) + 1) / 2 for result in results for id in result.sides if id in side
        )

    def ranked_by(self) -> Phrase:
        said = [super().ranked_by()]
        if self.tables[None].rules.by_average:
            said.append(Phrase("The sides differ in size, so people rank by their average."))
        return Joined(said, " ")
