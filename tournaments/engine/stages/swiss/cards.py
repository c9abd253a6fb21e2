"""Each player's card: what happened to them in each round."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, get_args

from tournaments.engine.core.match_length import sport_of, wins_needed
from tournaments.engine.core.matches import Play
from tournaments.engine.core.record import Result, Score
from tournaments.engine.settings.declarations import ByeWorth, Points
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.sports import MCMAHON

CHESS_POINTS: Points = (1, 0.5, 0)
MATCH_POINTS: Points = (2, 1, 0)  # of teams
BYE_WORTHS: tuple[ByeWorth, ...] = get_args(ByeWorth)


class Scoring(NamedTuple):
    win: float
    tie: float
    loss: float
    bye: float  # the one that the pairing gives


class Mark(StrEnum):
    """The values are the letters of FIDE's report file."""

    WIN = "1"
    TIE = "="
    LOSS = "0"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "-"
    PAIRING_BYE = "U"
    FULL_BYE = "F"
    HALF_BYE = "H"
    ZERO_BYE = "Z"
    PENDING = " "

    def worth(self, points: Scoring) -> float:
        if self is Mark.PAIRING_BYE:
            return points.bye
        if self is Mark.LOSS:
            return points.loss
        return points.win if self in "1+F" else points.tie if self in "=H" else 0


BYE_MARKS = {
    "pairing": Mark.PAIRING_BYE,
    "full": Mark.FULL_BYE,
    "half": Mark.HALF_BYE,
    "zero": Mark.ZERO_BYE,
    "rest": Mark.ZERO_BYE,
}


@dataclass(frozen=True, slots=True)
class Entry:
    mark: Mark = Mark.ZERO_BYE
    opponent: int | None = None
    colour: str = "-"  # "w" or "b"
    board: int = 0
    stones: int = 0  # that Black took
    # The games of a series, or a team's points from its rubbers.
    made: float = 0
    conceded: float = 0

    @property
    def was_played(self) -> bool:
        return self.mark in "1=0"

    @property
    def is_voluntary_absence(self) -> bool:
        """FIDE's "voluntary unplayed round": a requested bye, or a loss by forfeit."""
        return self.mark in "-HZ"


Card = list[Entry]


def cards(play: Play) -> dict[int, Card]:
    rounds = max((match.round.number for match in play.matches.values()), default=0)
    filled = {entrant: [Entry()] * rounds for entrant in play.entrants}
    options = play.record.options
    unscored = _unscored(options)
    for bye in play.byes():
        mark = BYE_MARKS[bye.kind]
        # Nobody makes anything against a bye.
        filled[bye.entrant][bye.round - 1] = Entry(mark, made=unscored.get(mark, (0, 0))[0])
    for match in play.matches.values():
        white, black = match.sides
        assert isinstance(white, int)
        assert isinstance(black, int)
        board, stones = match.board or match.number, match.node.stones or 0
        scored = _counted_score(match.result, unscored[Mark.WIN][0], options)
        for player, opponent, colour in ((white, black, "w"), (black, white, "b")):
            mark = _mark(match.result, player)
            made, conceded = scored or unscored.get(mark, (0, 0))
            if scored and player == black:
                made, conceded = conceded, made
            entry = Entry(mark, opponent, colour, board, stones, made, conceded)
            filled[player][match.round.number - 1] = entry
    return filled


def _counted_score(result: Result | None, whole: float, options: Options) -> Score | None:
    """Whoever retires gives up the boards that are left, or the games that the other needs."""
    if not (result and result.score and result.retired):
        return result.score if result else None
    side = result.sides.index(result.retired)
    kept = result.score[side] if options.rubbers else min(result.score[side], whole - 1)
    given = whole - kept if options.rubbers else whole
    return (given, kept) if side else (kept, given)


def _unscored(options: Options) -> dict[Mark, tuple[float, float]]:
    """What is made and conceded in a match that has no score: a win is a clean one."""
    whole = len(options.rubbers) or wins_needed(options.best_of or 1)
    half = len(options.rubbers) / 2
    win, tie, loss = (whole, 0), (half, half), (0, whole)
    return {
        **dict.fromkeys((Mark.WIN, Mark.FORFEIT_WIN, Mark.FULL_BYE), win),
        **dict.fromkeys((Mark.TIE, Mark.HALF_BYE), tie),
        **dict.fromkeys((Mark.LOSS, Mark.FORFEIT_LOSS), loss),
        Mark.PAIRING_BYE: (win, tie, loss)[BYE_WORTHS.index(options.bye_counts_as)],
    }


def _mark(result: Result | None, player: int) -> Mark:
    if result is None:
        return Mark.PENDING
    if result.absent:
        return Mark.FORFEIT_WIN if result.winner == player else Mark.FORFEIT_LOSS
    return {1: Mark.WIN, 0: Mark.TIE, -1: Mark.LOSS}[result.outcome(player)]


def points_in(options: Options) -> Points:
    if options.system == MCMAHON:
        return CHESS_POINTS
    usual = MATCH_POINTS if options.rubbers else CHESS_POINTS
    return options.points or sport_of(options).swiss_points or usual


def points_of(play: Play) -> Scoring:
    options = play.record.options
    points = points_in(options)
    return Scoring(*points, bye=points[BYE_WORTHS.index(options.bye_counts_as)])


def score(card: Card, points: Scoring) -> float:
    return round(sum(entry.mark.worth(points) for entry in card), 2)


def colours(card: Card) -> str:
    """Only games that were played count towards colours."""
    return "".join(entry.colour for entry in card if entry.was_played)
