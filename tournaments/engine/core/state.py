"""Who stands where in a tournament. `derive` works it out from the record."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from tournaments.engine.core.matches import Bye, Match, Play, Status
from tournaments.engine.core.record import Result
from tournaments.engine.core.stage import Cost, Stage
from tournaments.engine.core.standing import ClubScore, Level, Standing, StandingsTable
from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.phrases import Phrase

if TYPE_CHECKING:
    from tournaments.engine.core.format import Format

Kind = TypeVar("Kind", bound=Stage)


@dataclass(frozen=True)
class State(Play):
    format: Format
    stages: Sequence[Stage]  # in the order of play
    stray_results: Mapping[
        str, Result
    ]  # stored results whose two entrants do not reach their match

    def stage(self, kind: type[Kind]) -> Kind | None:
        return next((stage for stage in self.stages if isinstance(stage, kind)), None)

    def part_of(self, match: Match) -> Stage:
        return next(stage for stage in self.stages if match.key in stage.matches)

    def match(self, key: str) -> Match:
        if key not in self.with_rubbers:
            raise NotFound("This tournament has no match “{key}”.", key=key[:40])
        return self.with_rubbers[key]

    def matches_of(self, entrant: int) -> list[Match]:
        return [
            match
            for match in self.matches.values()
            if entrant in match.entrants and match.status is not Status.NOT_NEEDED
        ]

    @cached_property
    def standings(self) -> list[Standing]:
        return [row for stage in self.stages for row in stage.standings()]

    def standings_tables(self) -> list[StandingsTable]:
        *earlier, last = [table for stage in self.stages for table in stage.standings_tables()]
        if earlier and last.title is None:
            last = replace(last, title=Phrase("Final places"))
        return [*earlier, last]

    @cached_property
    def is_finished(self) -> bool:
        return all(stage.is_finished for stage in self.stages)

    def has_champion(self) -> bool:
        return self.stages[-1].has_champion()

    def byes(self) -> list[Bye]:
        return [bye for stage in self.stages for bye in stage.byes()]

    def open_ties(self) -> list[Level]:
        return [tie for stage in self.stages for tie in stage.open_ties()]

    def scores_lacking(self, level: Level) -> list[Match]:
        numbers = {number for stage in self.stages for number in stage.scores_lacking(level)}
        return [match for match in self.in_number_order if match.number in numbers]

    def side_prizes(self) -> dict[int, Phrase]:
        return self.stages[-1].side_prizes()

    def club_scores(self) -> list[ClubScore]:
        return self.stages[-1].club_scores()

    def ranked_by(self) -> Phrase | None:
        return next(filter(None, (stage.ranked_by() for stage in self.stages)), None)

    def cost(self) -> Cost:
        costs = [stage.cost() for stage in self.stages]
        return Cost(
            matches=sum(cost.matches for cost in costs),
            rounds=sum(cost.rounds for cost in costs),
            fewest=sum(cost.fewest for cost in costs),
        )


def cleared(before: State, after: State) -> list[Match]:
    """The matches that lost their result because others now reach them, or nobody does."""
    return [
        match
        for match in before.in_number_order
        if match.entered
        and (match.key not in after.matches or after.matches[match.key].sides != match.sides)
    ]
