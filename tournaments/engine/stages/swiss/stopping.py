"""Stopping at so many wins or losses."""

from typing import NamedTuple

from tournaments.engine.core.matches import Play
from tournaments.engine.core.record import Pair
from tournaments.engine.stages.swiss.cards import Card, Mark, Scoring, cards, points_of


def wins(card: Card, points: Scoring) -> int:
    """A bye that scores as a win is one."""
    return sum(entry.mark.worth(points) == points.win for entry in card)


def losses(card: Card) -> int:
    return sum(entry.mark in (Mark.LOSS, Mark.FORFEIT_LOSS) for entry in card)


def stopped(play: Play) -> set[int]:
    """Those who play no more."""
    if not (stop_at := play.record.options.stop_at):
        return set()
    points = points_of(play)
    return {
        player
        for player, card in cards(play).items()
        if wins(card, points) >= stop_at[0] or losses(card) >= stop_at[1]
    }


class Forecast(NamedTuple):
    boards: list[int]  # by round
    winners: int  # how many reach the wins


def forecast(players: int, rounds: int, stop_at: Pair | None) -> Forecast:
    """As it would go if everyone came and nobody tied."""
    if stop_at is None:
        return Forecast([players // 2] * rounds, 0)
    boards, winners = list[int](), 0
    won = [0] * players  # by each of those still playing, from the most down
    for played in range(1, rounds + 1):
        if len(won) < 2:
            break
        boards.append(len(won) // 2)
        after = sorted((count + 1 - place % 2 for place, count in enumerate(won)), reverse=True)
        winners += after.count(stop_at[0])
        won = [count for count in after if count < stop_at[0] and played - count < stop_at[1]]
    return Forecast(boards, winners)
