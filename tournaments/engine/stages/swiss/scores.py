"""The score that a player is ranked and paired by."""

from collections.abc import Mapping

from tournaments.engine.core.matches import Play
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.settings.sports import DUTCH
from tournaments.engine.stages.swiss.cards import Card, points_of, score
from tournaments.engine.stages.swiss.mcmahon import running_score
from tournaments.engine.standings.adjustments import adjusted_by


def table_scores(play: Play, played: Mapping[int, Card]) -> dict[int, float]:
    """In the order of the seeds, with whatever the arbiter has given or taken."""
    record, points = play.record, points_of(play)
    awarded = trf_extras_of(record).awarded
    return {
        e.id: round(
            running_score(e, played[e.id], points, record.options)
            + awarded.get(e.id, 0)
            + adjusted_by(record, e.id),
            2,
        )
        for e in record.by_seed()
    }


def pairing_scores(play: Play, played: Mapping[int, Card]) -> dict[int, float]:
    """FIDE's pairing goes by the games alone."""
    if play.record.options.system != DUTCH:
        return table_scores(play, played)
    points = points_of(play)
    return {player: score(card, points) for player, card in played.items()}
