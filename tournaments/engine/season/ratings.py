"""Elo ratings, worked out from the results in order."""

from collections.abc import Mapping
from dataclasses import dataclass

from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.errors import Refused
from tournaments.engine.season.nights import Night

K = 32
USUAL = 1500
# Others, such as tennis's 3.5 or a place in a ranking, are on another scale.
LOWEST, HIGHEST = 400, 3500


@dataclass(frozen=True)
class RatedNight:
    night: Night
    gains: tuple[float, ...]  # of the first side in each game, which the second side loses
    after: Mapping[int, float]  # by member, for those who have played so far


def starting_ratings(season: EventRecord) -> dict[int, float]:
    """Each member's own, or else the one that they were first listed with."""
    ratings = {}
    for id, member in season.people.items():
        first = next(iter(season.entries_by_person[id].values()), None)
        ratings[id] = on_the_scale(member.rating or (first.entrant.rating if first else None))
    return ratings


def on_the_scale(listed: float | None) -> float:
    return listed if listed and LOWEST <= listed <= HIGHEST else USUAL


def check_rating(rating: float | None) -> None:
    if rating is not None and not LOWEST <= rating <= HIGHEST:
        raise Refused(
            "A starting rating is from {lowest} to {highest}. Leave it empty for {usual}.",
            lowest=LOWEST,
            highest=HIGHEST,
            usual=USUAL,
        )


def rated(night: Night, before: Mapping[int, float], start: Mapping[int, float]) -> RatedNight:
    """A pair or a team plays at its average, and each of them gains the same."""
    ratings, gains = dict(before), []
    for member in night.games_by_member.keys() - ratings.keys():
        ratings[member] = start[member]
    for (first, second), result in night.games:
        own = sum([ratings[member] for member in first]) / len(first)
        other = sum([ratings[member] for member in second]) / len(second)
        expected = 1 / (1 + 10 ** ((other - own) / 400))
        gain = K * (result.board_points(result.sides[0]) - expected)
        for member in first:
            ratings[member] += gain
        for member in second:
            ratings[member] -= gain
        gains.append(gain)
    return RatedNight(night, tuple(gains), ratings)
