"""Which limits apply to each round of a division."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tournaments.engine.core.graph import Round, Section
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.match_limits import Limit

_TO_THE_TITLE = (Section.MAIN, Section.FINAL)


class RoundPlace(NamedTuple):
    """Where a round lies in its division."""

    stage: int
    number: int
    from_end: int  # the last is 1


@dataclass(frozen=True)
class Rounds:
    state: State

    @cached_property
    def _last_numbers(self) -> list[int]:
        """By stage."""
        return [
            max(
                [
                    0,
                    *(match.round.number for match in stage.matches.values()),
                    *(number for _, number in stage.rounds_to_come()),
                ]
            )
            for stage in self.state.stages
        ]

    def place_of(self, round: Round) -> RoundPlace:
        if round.depth:
            return RoundPlace(round.stage, *round.depth)
        return self.numbered(round.stage, round.number)

    def numbered(self, stage: int, number: int) -> RoundPlace:
        return RoundPlace(stage, number, self._last_numbers[stage - 1] + 1 - number)

    @cached_property
    def all(self) -> list[RoundPlace]:
        places = {self.place_of(match.round) for match in self.state.matches.values()}
        for stage in self.state.stages:
            places |= {self.numbered(stage.number, number) for _, number in stage.rounds_to_come()}
        return sorted(places)

    def choices(self, stage: Stage) -> list[tuple[int, Phrase]]:
        """Its rounds as a limit names them. A bracket's count from the end, where they stay."""
        titles: dict[int, Phrase] = {}
        for match in reversed(list(stage.matches.values())):
            round, depth = match.round, match.round.depth
            if depth and (round.section in _TO_THE_TITLE or -depth.from_end not in titles):
                titles[-depth.from_end] = round.heading
            elif not depth:
                titles[round.number] = Phrase("Round {number}", number=round.number)
        for _, number in stage.rounds_to_come():
            titles[number] = Phrase("Round {number}", number=number)
        return sorted(titles.items(), key=lambda item: item[0])

    def limits_on(self, place: RoundPlace, limits: Sequence[Limit]) -> list[Limit]:
        return [limit for limit in limits if self._applies(limit, place)]

    def _applies(self, limit: Limit, place: RoundPlace) -> bool:
        """Without a stage, round 1 is the division's first, and round -1 its last."""
        if limit.stage not in (None, place.stage):
            return False
        if limit.round is None:
            return True
        outline = self.state.stages[place.stage - 1].outline
        if limit.round > 0:
            return limit.round == place.number and bool(limit.stage or not outline.qualifiers)
        return -limit.round == place.from_end and bool(limit.stage or not outline.shares)
