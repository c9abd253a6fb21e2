"""Match-win and game-win rates, as in appendix C of the Magic Tournament Rules."""

from tournaments.engine.stages.swiss.cards import Card, Mark, Scoring, score

LEAST_RATE = 0.33  # so that one weak opponent does not sink a player


def match_win_rate(card: Card, points: Scoring) -> float:
    """Of the rounds that they were in the tournament for."""
    rounds = sum(entry.mark is not Mark.ZERO_BYE for entry in card)
    return _rate(score(card, points), rounds * points.win)


def game_win_rate(card: Card) -> float:
    won = sum(entry.made for entry in card)
    return _rate(won, won + sum(entry.conceded for entry in card))


def _rate(made: float, possible: float) -> float:
    return max(made / possible, LEAST_RATE) if possible else LEAST_RATE
