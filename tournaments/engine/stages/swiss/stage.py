"""A stage whose rounds are paired one at a time, from the results so far."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tournaments.engine.core.graph import Node, Round, Section
from tournaments.engine.core.match_length import sport_of
from tournaments.engine.core.matches import Bye, Match
from tournaments.engine.core.stage import Cost, Stage
from tournaments.engine.core.standing import Level, Standing
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.swiss.cards import CHESS_POINTS
from tournaments.engine.stages.swiss.pieces import SwissRound, paired_rounds, published_rounds
from tournaments.engine.stages.swiss.table import SwissTable
from tournaments.engine.stages.swiss.tiebreaks import order_of
from tournaments.engine.standings.columns import MEANINGS, ranking_rules
from tournaments.engine.standings.tiers import ties


@dataclass(frozen=True)
class PairedRounds(Stage):
    @cached_property
    def published(self) -> list[SwissRound]:
        return published_rounds(self.record)

    @property
    def round_count(self) -> int:
        return self.record.options.rounds or 0

    def nodes(self) -> Iterator[Node]:
        has_colours = self.record.options.colours
        allows_ties = not sport_of(self.record.options).has_overtime
        for number, paired in enumerate(self.published, 1):
            title = Phrase("Round {number}", number=number)
            round = Round(
                Section.SWISS, number, title, allows_ties=allows_ties, has_colours=has_colours
            )
            round = self.outline.own_round(round)
            for board, sides in enumerate(paired.boards, 1):
                yield Node(f"{round.key}-{board}", round, sides, board=board)

    def rounds_to_come(self) -> list[tuple[str, int]]:
        numbers = range(len(self.published) + 1, self.round_count + 1)
        return [(Section.SWISS, number) for number in numbers]

    @cached_property
    def is_finished(self) -> bool:
        is_all_paired = len(self.published) >= self.round_count
        return is_all_paired and all(match.is_over for match in self.matches.values())

    @cached_property
    def table(self) -> SwissTable:
        return SwissTable(self)

    @cached_property
    def _standings(self) -> list[Standing]:
        return self.table.standings()

    def standings(self) -> list[Standing]:
        return self._standings

    def ranked_by(self) -> Phrase:
        options = self.record.options
        named = [MEANINGS[code] for code in order_of(options)]
        return ranking_rules(options.points or CHESS_POINTS, named)

    def open_ties(self) -> list[Level]:
        return ties(self.table.tiers) if self.is_finished else []

    def levels(self, group: str | None) -> list[Level]:
        return [tier.entrants for tier in self.table.tiers]

    @property
    def has_begun(self) -> bool:
        return bool(paired_rounds(self.record))

    def has_moved_on_from(self, match: Match) -> bool:
        is_earlier = match.round.number < len(paired_rounds(self.record))
        return is_earlier or super().has_moved_on_from(match)

    def match_count(self) -> int:
        return self.cost().matches

    def byes(self) -> list[Bye]:
        return [
            Bye(number, entrant, kind)
            for number, round in enumerate(self.published, 1)
            for entrant, kind in sorted(round.byes.items())
        ]

    def cost(self) -> Cost:
        boards, byes = divmod(self.size, 2)
        return Cost(self.round_count * boards, self.round_count, self.round_count - byes)
