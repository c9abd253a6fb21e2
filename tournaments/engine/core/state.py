"""Who stands where in a tournament. `derive` works it out from the record."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from tournaments.engine.core.graph import Qualifier
from tournaments.engine.core.matches import Bye, Match, Play, Status
from tournaments.engine.core.record import Result
from tournaments.engine.core.stage import Cost, Stage
from tournaments.engine.core.standing import ClubScore, Level, Standing, StandingsTable
from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import Options

if TYPE_CHECKING:
    from tournaments.engine.core.format import Format

Kind = TypeVar("Kind", bound=Stage)


@dataclass(frozen=True)
class State(Play):
    """Of a division with one stage. `ChainState` ranks and counts across several."""

    format: Format
    stages: Sequence[Stage]  # in the order of play
    stray_results: Mapping[
        str, Result
    ]  # stored results whose two entrants do not reach their match

    def stage(self, kind: type[Kind]) -> Kind | None:
        """The first of that kind."""
        return next(iter(self.stages_of(kind)), None)

    def stages_of(self, kind: type[Kind]) -> list[Kind]:
        return [stage for stage in self.stages if isinstance(stage, kind)]

    @property
    def format_title(self) -> Phrase:
        return self.format.title_with(self.record.settings.stages)

    def alone(self, stage: Stage) -> State:
        """One of its stages, as if it were a tournament by itself."""
        if stage.record is self.record:
            return self
        return State(stage.record, stage.outline.format, [stage], {}, matches=stage.matches)

    def reached(self, kind: type[Kind]) -> Kind | None:
        """The latest stage of that kind that play has reached."""
        reached = [stage for stage in self.stages_of(kind) if not stage.outline.is_waiting]
        return reached[-1] if reached else None

    def within(self, kind: type[Stage]) -> State:
        """That stage alone. Without one, itself."""
        stage = self.reached(kind)
        return self.alone(stage) if stage else self

    def stage_of(self, match: Match) -> Stage:
        return self.stages[match.round.stage - 1] if len(self.stages) > 1 else self.stages[0]

    def stage_before(self, seat: Qualifier) -> Stage:
        return next(stage for stage in self.stages if stage.outline.settings.key == seat.stage)

    def options_for(self, match: Match) -> Options:
        return self.stage_of(match).record.options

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
        return self.stages[0].standings()

    @property
    def final_standings(self) -> list[Standing]:
        """A row for each entrant, in the one order that ranks them all."""
        return self.standings

    @property
    def places(self) -> Mapping[int, int]:
        """The final ranking by entrant, as far as it is settled."""
        return self.stages[0].places

    @property
    def last_stages(self) -> list[Stage]:
        """Those from which nobody goes on."""
        return [stage for stage in self.stages if not stage.outline.shares]

    def standings_tables(self) -> list[StandingsTable]:
        return self.stages[0].standings_tables()

    @cached_property
    def is_finished(self) -> bool:
        return all(stage.is_finished for stage in self.stages)

    def has_champion(self) -> bool:
        return self.stages[0].has_champion()

    def byes(self) -> list[Bye]:
        return self.stages[0].byes()

    def open_ties(self) -> list[Level]:
        return [tie for stage in self.stages for tie in self.open_ties_in(stage)]

    def open_ties_in(self, stage: Stage) -> list[Level]:
        return stage.open_ties()

    def ties_for_places(self) -> list[Level]:
        """The open ties whose settling would change the final ranking."""
        return self.open_ties()

    def scores_lacking(self, level: Level) -> list[Match]:
        numbers = {number for stage in self.stages for number in stage.scores_lacking(level)}
        return [match for match in self.in_number_order if match.number in numbers]

    def tables_of(self, stage: Stage) -> list[StandingsTable]:
        return stage.standings_tables()

    def side_prizes(self) -> dict[int, Phrase]:
        return {id: won for stage in self.last_stages for id, won in stage.side_prizes().items()}

    def club_scores(self) -> list[ClubScore]:
        return self.stages[0].club_scores()

    def ranked_by(self) -> Phrase | None:
        return self.stages[0].ranked_by()

    def cost(self) -> Cost:
        return self.stages[0].cost()


def cleared(before: State, after: State) -> list[Match]:
    """The matches that lost their result because others now reach them, or nobody does."""
    return [
        match
        for match in before.in_number_order
        if match.entered
        and (match.key not in after.matches or after.matches[match.key].sides != match.sides)
    ]
