"""A Swiss in rank order: by points, the chosen tie-breaks, then the arbiter's rulings."""

from tournaments.engine.core.matches import Play
from tournaments.engine.core.standing import Level, Standing
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.stages.swiss.cards import score
from tournaments.engine.stages.swiss.tiebreaks import DIRECT_ENCOUNTER, TieBreaks
from tournaments.engine.standings.rulings import rulings_of
from tournaments.engine.standings.tiers import Tier, levels, parting, ranked, ruled


class Ranking:
    def __init__(self, play: Play) -> None:
        self.record = play.record
        self.tiebreaks = rules = TieBreaks(play)
        awarded = trf_extras_of(self.record).awarded
        self.points = {
            e.id: round(score(rules.cards[e.id], rules.points) + awarded.get(e.id, 0), 2)
            for e in self.record.by_seed()
        }
        self.figures: dict[int, dict[str, float]] = {player: {} for player in self.points}
        parts = levels(self.points)
        for code in rules.order:
            parts = [part for level in parts for part in self._split(level, code)]
        # A ruling settles the final places, and says nothing of a round added since.
        rulings = rulings_of(self.record) if play.is_finished else ()
        self.tiers = [tier for level in parts for tier in ruled(Tier(level), rulings)]

    def _split(self, level: Level, code: str) -> list[Level]:
        """Notes each player's figure on the way."""
        values: dict[int, float]
        if code == DIRECT_ENCOUNTER:
            parts = self.tiebreaks.direct_encounter(level)
            # Its figure is the place among those who were level, or 0 where it parts nobody.
            places = ranked(map(Tier, parts))
            values = {e: place * (len(parts) > 1) for place, tier in places for e in tier.entrants}
        else:
            values = {player: self.tiebreaks.total(player, code) for player in level}
            parts = levels(values)
        for player, value in values.items():
            self.figures[player][code] = value
        return parts

    def standings(self) -> list[Standing]:
        return [
            Standing(
                e, rank, self.points[e], self.figures[e], parting(self.record, self.tiers, index)
            )
            for index, (rank, tier) in enumerate(ranked(self.tiers))
            for e in tier.entrants
        ]
