"""One board of a team match, as the players' lines have it."""

from collections.abc import Iterable
from dataclasses import dataclass

from tournaments.engine.core.matches import Play
from tournaments.engine.core.record import Pair
from tournaments.engine.stages.swiss.cards import BYE_WORTHS, CHESS_POINTS, Scoring

_WORTH = {**dict.fromkeys("1W+", 1.0), **dict.fromkeys("=D", 0.5)}


@dataclass(frozen=True)
class Board:
    players: Pair  # start ranks in the order of the teams, with 0 for nobody
    marks: str  # one for each
    white: int | None = None  # which of the two, if that is known

    @property
    def turned(self) -> "Board":
        white = None if self.white is None else 1 - self.white
        return Board(self.players[::-1], self.marks[::-1], white)


def worth(mark: str) -> float:
    return _WORTH.get(mark, 0)


def points_in(boards: Iterable[Board]) -> tuple[float, float]:
    marks = [board.marks for board in boards]
    return sum(worth(each[0]) for each in marks), sum(worth(each[1]) for each in marks)


def board_scoring(play: Play) -> Scoring:
    """What each board is worth, also in the pairing's bye."""
    bye = BYE_WORTHS.index(play.record.options.bye_counts_as)
    return Scoring(*CHESS_POINTS, bye=CHESS_POINTS[bye])
