"""What each tie-break measures, from one entrant's view of their matches."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from tournaments.engine.core.halves import with_half
from tournaments.engine.core.record import Score
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.columns import MEANINGS, written
from tournaments.engine.standings.ranking import Among, Metric, between_them


@dataclass(frozen=True, slots=True)
class Game:
    """A finished match as one side saw it. A figure that nobody entered is None."""

    number: int
    opponent: int
    points: float
    outcome: int  # 1 won, 0 tied, −1 lost
    score: Score | None  # goals, or games in a sport of sets
    rallies: Score | None  # the points within the sets
    rubbers: Score | None = None  # of a team match, whose other figures are then its rubbers' sums


Games = Sequence[Game]
Totals = Mapping[int, float]  # everyone's points


@dataclass(frozen=True)
class TieBreak:
    title: Phrase
    measure: Callable[[Games, Totals], float]
    is_between_them: bool = False
    lacks: Callable[[Game], bool] = lambda game: False  # whether a match misses what it needs
    ratio_of: Callable[[Games], Score] | None = None  # won and lost, where it measures their ratio
    is_signed: bool = False

    def metric(self, games: Mapping[int, Games], totals: Totals) -> Metric:
        def counted(entrant: int, among: Among) -> Games:
            return [game for game in games[entrant] if among is None or game.opponent in among]

        def value(entrant: int, among: Among) -> float:
            return self.measure(counted(entrant, among), totals)

        def figure(entrant: int, among: Among) -> str:
            """As a table would print it: 80:62, +3 or 7."""
            if self.ratio_of:
                return ":".join(map(with_half, self.ratio_of(counted(entrant, among))))
            return written("difference" if self.is_signed else "", value(entrant, among))

        def unscored(entrant: int, among: Among) -> list[int]:
            return [game.number for game in counted(entrant, among) if self.lacks(game)]

        return Metric(value, self.title, self.is_between_them, figure, unscored)


def total(pairs: Sequence[Score | None]) -> Score:
    return sum(pair[0] for pair in pairs if pair), sum(pair[1] for pair in pairs if pair)


def _scores(games: Games) -> Score:
    return total([game.score for game in games])


def _rallies(games: Games) -> Score:
    return total([game.rallies for game in games])


def _rubbers(games: Games) -> Score:
    return total([game.rubbers for game in games])


def _rubber_difference(games: Games, _: Totals) -> float:
    won, lost = _rubbers(games)
    return won - lost


def _points(games: Games, _: Totals) -> float:
    return round(sum(game.points for game in games), 2)


def _scored(games: Games, _: Totals) -> float:
    return _scores(games)[0]


def _difference(games: Games, _: Totals) -> float:
    won, lost = _scores(games)
    return won - lost


def _point_difference(games: Games, _: Totals) -> float:
    won, lost = _rallies(games)
    return won - lost


def _share(won: float, lost: float) -> float:
    """Orders as the ratio won : lost does, and needs no special case for losing none."""
    return won / (won + lost) if won else 0


def _set_points(games: Games, _: Totals) -> float:
    """Volleyball's: 3 and 0, or 2 and 1 for a match that went to its deciding set."""
    points = 0
    for game in games:
        won, lost = game.score or (0, 0)
        was_close = abs(won - lost) == 1 and min(won, lost) > 0
        points += {1: 2 if was_close else 3, -1: 1 if was_close else 0}.get(game.outcome, 0)
    return points


def _sonneborn_berger(games: Games, totals: Totals) -> float:
    return round(sum(totals[game.opponent] * (game.outcome + 1) / 2 for game in games), 3)


def _no_score(game: Game) -> bool:
    return game.score is None


def _no_margin(game: Game) -> bool:
    return game.score is None and game.outcome != 0


def _no_rubbers(game: Game) -> bool:
    return game.rubbers is None


def _no_sets(game: Game) -> bool:
    return game.rallies is None


TIEBREAKS = {
    "points_between": TieBreak(Phrase("points"), _points, True),
    "difference_between": TieBreak(
        Phrase("goal difference"), _difference, True, _no_margin, is_signed=True
    ),
    "scored_between": TieBreak(Phrase("goals scored"), _scored, True, _no_score),
    "difference": TieBreak(
        Phrase("overall goal difference"), _difference, False, _no_margin, is_signed=True
    ),
    "scored": TieBreak(Phrase("overall goals scored"), _scored, False, _no_score),
    "game_ratio_between": TieBreak(
        Phrase("the ratio of games"),
        lambda games, _: _share(*_scores(games)),
        True,
        _no_score,
        ratio_of=_scores,
    ),
    "point_ratio_between": TieBreak(
        Phrase("the ratio of points"),
        lambda games, _: _share(*_rallies(games)),
        True,
        _no_sets,
        ratio_of=_rallies,
    ),
    "game_difference": TieBreak(
        Phrase("overall game difference"), _difference, False, _no_margin, is_signed=True
    ),
    "point_difference": TieBreak(
        Phrase("overall point difference"), _point_difference, False, _no_sets, is_signed=True
    ),
    "set_difference": TieBreak(
        Phrase("overall set difference"), _difference, False, _no_margin, is_signed=True
    ),
    "set_game_difference": TieBreak(
        Phrase("the difference of games in all sets"),
        _point_difference,
        False,
        _no_sets,
        is_signed=True,
    ),
    "games_won": TieBreak(Phrase("overall games won"), _scored, False, _no_score),
    "rubber_difference": TieBreak(
        Phrase("overall rubber difference"), _rubber_difference, False, _no_rubbers, is_signed=True
    ),
    "rubber_ratio_between": TieBreak(
        Phrase("the ratio of rubbers"),
        lambda games, _: _share(*_rubbers(games)),
        True,
        _no_rubbers,
        ratio_of=_rubbers,
    ),
    "sonneborn_berger": TieBreak(Phrase("Sonneborn-Berger"), _sonneborn_berger),
    "wins": TieBreak(
        Phrase("the number of wins"), lambda games, _: sum(g.outcome > 0 for g in games)
    ),
    "set_points": TieBreak(Phrase("points by sets"), _set_points, False, _no_score),
}


def _like(key: str, title: Phrase, *, is_between_them: bool = False) -> TieBreak:
    return replace(TIEBREAKS[key], title=title, is_between_them=is_between_them)


# The same measures in other sports' words, or over other matches.
TIEBREAKS |= {
    "score_difference_between": _like(
        "difference", Phrase("score difference"), is_between_them=True
    ),
    "points_scored_between": _like("scored", Phrase("points scored"), is_between_them=True),
    "score_difference": _like("difference", Phrase("overall score difference")),
    "points_scored": _like("scored", Phrase("overall points scored")),
    "set_points_between": _like("set_points", Phrase("points by sets"), is_between_them=True),
    "set_ratio": _like("game_ratio_between", Phrase("the overall ratio of sets")),
    "set_ratio_between": _like(
        "game_ratio_between", Phrase("the ratio of sets"), is_between_them=True
    ),
    "point_ratio": _like("point_ratio_between", Phrase("the overall ratio of points")),
    "point_difference_between": _like(
        "point_difference", Phrase("point difference"), is_between_them=True
    ),
    "leg_difference": _like("difference", Phrase("overall leg difference")),
    "legs_won": _like("scored", Phrase("overall legs won")),
}


TIEBREAK_TITLES = {
    key: between_them(each.title) if each.is_between_them else each.title
    for key, each in TIEBREAKS.items()
}
TIEBREAK_TITLES["sonneborn_berger"] = MEANINGS["SB"]
