"""Putting entrants in order, and saying what parted each from the next."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from tournaments.engine.core.standing import Level
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.rule_sets import Repeat, RuleSet
from tournaments.engine.standings.rulings import Ruling
from tournaments.engine.standings.tiebreaks import TIEBREAKS, Game, Games, TieBreak, described
from tournaments.engine.standings.tiers import Tier, joined, levels, ruled


class Ranking:
    def __init__(
        self,
        games: Mapping[int, Games],
        rules: RuleSet,
        rulings: Sequence[Ruling],
        awarded: Mapping[int, float] | None = None,
    ) -> None:
        """`awarded` are points beyond those of the games."""
        awarded = awarded or {}
        self.games = games
        self.repeat = rules.repeat
        self.steps = [TIEBREAKS[key] for key in rules.tiebreaks]
        self.rulings = rulings
        self.by_average = rules.by_average
        self.points = {
            e: round(sum(game.points for game in played) + awarded.get(e, 0), 2)
            for e, played in games.items()
        }

    @cached_property
    def averages(self) -> dict[int, float]:
        return {e: round(self.points[e] / (len(own) or 1), 6) for e, own in self.games.items()}

    def tiers(self) -> list[Tier]:
        ranked_by = self.averages if self.by_average else self.points
        return [tier for level in levels(ranked_by) for tier in self._split(level, 0, None)]

    def _split(self, level: Level, step: int, among: Level | None) -> list[Tier]:
        """`among` is whose matches count while a run of "between them" tie-breaks lasts."""
        if len(level) == 1:
            return [Tier(level)]
        if len(level) == 2 and self.repeat is Repeat.THEIR_MATCH_FOR_ANY_TWO:
            parts = self._parts(TIEBREAKS["points_between"], level, level)
            if len(parts) == 2:
                return [Tier(parts[0], Phrase("their match")), Tier(parts[1])]
        if among and not self._is_between_them(step):
            if self.repeat is Repeat.AFTER_ALL_BETWEEN_THEM and len(level) < len(among):
                while self._is_between_them(step - 1):
                    step -= 1
            among = None
        if step == len(self.steps):
            return ruled(Tier(level), self.rulings)

        tiebreak = self.steps[step]
        among = (among or level) if tiebreak.is_between_them else None
        counted = (game for entrant in level for game in self._games(entrant, among))
        if unscored := sorted({game.number for game in counted if tiebreak.lacks(game)}):
            return ruled(Tier(level, unscored=tuple(unscored)), self.rulings)
        parts = self._parts(tiebreak, level, among)
        if len(parts) > 1 and self.repeat is Repeat.ON_EVERY_SPLIT:
            split = [self._split(part, 0, None) for part in parts]
        else:
            split = [self._split(part, step + 1, among) for part in parts]

        def figure(entrant: int) -> str:
            return tiebreak.figure(self._games(entrant, among), self.points)

        return joined(split, described(tiebreak, len(among or level)), figure)

    def _is_between_them(self, step: int) -> bool:
        return 0 <= step < len(self.steps) and self.steps[step].is_between_them

    def _games(self, entrant: int, among: Level | None) -> list[Game]:
        return [game for game in self.games[entrant] if among is None or game.opponent in among]

    def _parts(self, tiebreak: TieBreak, level: Level, among: Level | None) -> list[Level]:
        return levels({e: tiebreak.measure(self._games(e, among), self.points) for e in level})
