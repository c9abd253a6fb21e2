"""Format 1's ranking of a group. It says who was level, and not why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from tournaments.files.legacy.format_1 import Json

Level = list[int]
Pair = tuple[int, int]

_BETWEEN_THEM = ["points_between", "difference_between", "scored_between"]
_POINTS_AND_TIEBREAKS: dict[str, tuple[Sequence[float], Sequence[str]]] = {
    "head_to_head": ((3, 1, 0), [*_BETWEEN_THEM, "difference", "scored"]),
    "goal_difference": ((3, 1, 0), ["difference", "scored", *_BETWEEN_THEM]),
    "table_tennis": ((2, 1, 1), ["points_between", "game_ratio_between", "point_ratio_between"]),
    "badminton": ((1, 0, 0), ["game_difference", "point_difference"]),
    "chess": ((1, 0.5, 0), ["points_between", "sonneborn_berger", "wins"]),
}


@dataclass(frozen=True)
class Game:
    """A result as one side saw it."""

    opponent: int
    points: float
    outcome: int  # 1 won, 0 tied, −1 lost
    score: Pair | None
    rallies: Pair | None


def game_of(result: Json, index: int, options: Json) -> Game:
    def own_first(pairs: Sequence[Sequence[int]]) -> Pair:
        return sum(pair[index] for pair in pairs), sum(pair[1 - index] for pair in pairs)

    side, absent = result["sides"][index], result["absent"]
    if result["winner"] is not None:
        outcome = 1 if result["winner"] == side else -1
    else:
        outcome = -1 if side in (*absent, *result.get("penalised", ())) else 0
    worth = options["points"] or _POINTS_AND_TIEBREAKS[options["rules"]][0]
    unplayed = (0, 0) if absent or result["retired"] else None
    return Game(
        opponent=result["sides"][1 - index],
        points=min(0, worth[2]) if side in absent else worth[1 - outcome],
        outcome=outcome,
        score=own_first([result["score"]]) if result["score"] else unplayed,
        rallies=own_first(result["sets"]) if result["sets"] else unplayed,
    )


def tiebreaks_of(options: Json) -> Sequence[str]:
    own: Sequence[str] | None = options["tiebreaks"]
    return _POINTS_AND_TIEBREAKS[options["rules"]][1] if own is None else own


class Ranking:
    def __init__(
        self,
        games: Mapping[int, Sequence[Game]],
        tiebreaks: Sequence[str],
        rulings: Sequence[Json],
        rules: str = "",
    ) -> None:
        self.games, self.tiebreaks, self.rulings, self.rules = games, tiebreaks, rulings, rules
        self.points = {entrant: self._measure("points", games[entrant]) for entrant in games}

    def levels(self) -> list[Level]:
        return [part for level in _sorted(self.points) for part in self._split(level, 0, None)]

    def _split(self, level: Level, step: int, among: Level | None) -> list[Level]:
        if len(level) == 1:
            return [level]
        if len(level) == 2 and self.rules == "badminton":
            parts = self._parts("points", level, level)
            if len(parts) == 2:
                return parts
        if among and not self._is_between_them(step):
            if self.rules == "head_to_head" and len(level) < len(among):
                while self._is_between_them(step - 1):
                    step -= 1
            among = None
        if step == len(self.tiebreaks):
            return self._ruled(level)
        tiebreak = self.tiebreaks[step].removesuffix("_between")
        among = (among or level) if self._is_between_them(step) else None
        if any(_lacks(tiebreak, game) for e in level for game in self._counted(e, among)):
            return self._ruled(level)
        parts = self._parts(tiebreak, level, among)
        if len(parts) > 1 and self.rules == "table_tennis":
            step, among = -1, None
        return [smaller for part in parts for smaller in self._split(part, step + 1, among)]

    def _is_between_them(self, step: int) -> bool:
        return 0 <= step < len(self.tiebreaks) and self.tiebreaks[step].endswith("_between")

    def _counted(self, entrant: int, among: Level | None) -> list[Game]:
        return [game for game in self.games[entrant] if not among or game.opponent in among]

    def _parts(self, tiebreak: str, level: Level, among: Level | None) -> list[Level]:
        return _sorted({e: self._measure(tiebreak, self._counted(e, among)) for e in level})

    def _measure(self, tiebreak: str, games: Sequence[Game]) -> float:
        if tiebreak == "points":
            return round(sum(game.points for game in games), 2)
        if tiebreak == "wins":
            return sum(game.outcome > 0 for game in games)
        if tiebreak == "sonneborn_berger":
            return round(sum(self.points[g.opponent] * (g.outcome + 1) / 2 for g in games), 3)
        pairs = [game.rallies if tiebreak.startswith("point_") else game.score for game in games]
        won, lost = (sum(pair[index] for pair in pairs if pair) for index in (0, 1))
        if tiebreak.endswith("ratio"):
            return won / (won + lost) if won else 0
        return won if tiebreak == "scored" else won - lost

    def _ruled(self, level: Level) -> list[Level]:
        for ruling in reversed(self.rulings):
            if set(level) <= set(ruling["order"]):
                return [[entrant] for entrant in ruling["order"] if entrant in level]
        return [level]


def _lacks(tiebreak: str, game: Game) -> bool:
    if tiebreak in ("difference", "game_difference"):
        return game.score is None and game.outcome != 0
    if tiebreak in ("scored", "game_ratio"):
        return game.score is None
    return tiebreak.startswith("point_") and game.rallies is None


def _sorted(values: Mapping[int, float]) -> list[Level]:
    best_first = sorted(values, key=lambda entrant: -values[entrant])
    return [list(level) for _, level in groupby(best_first, key=values.get)]
