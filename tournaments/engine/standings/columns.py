"""The figures that standings show, and the rules of a ranking in words."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.declarations import Points


class ColumnTitle(NamedTuple):
    short: Phrase
    long: Phrase


COLUMNS = {
    "points": ColumnTitle(Phrase("Pts"), Phrase("Points")),
    "played": ColumnTitle(Phrase("P"), Phrase("Played")),
    "won": ColumnTitle(Phrase("W"), Phrase("Won")),
    "tied": ColumnTitle(Phrase("T"), Phrase("Tied")),
    "lost": ColumnTitle(Phrase("L"), Phrase("Lost")),
    "scored": ColumnTitle(Phrase("For"), Phrase("Scored")),
    "conceded": ColumnTitle(Phrase("Against"), Phrase("Conceded")),
    "difference": ColumnTitle(Phrase("+/−"), Phrase("Difference")),
    "set_points": ColumnTitle(Phrase("Set pts"), Phrase("Points by sets (3, 2, 1 or 0)")),
    "average": ColumnTitle(Phrase("Avg"), Phrase("Average a match")),
    "BH-C1": ColumnTitle(Phrase("Best rivals’ points"), Phrase("Buchholz cut 1")),
    "BH-C2": ColumnTitle(Phrase("Top rivals’ points"), Phrase("Buchholz cut 2")),
    "BH-M1": ColumnTitle(Phrase("Middle rivals’ points"), Phrase("Median Buchholz")),
    "DE": ColumnTitle(Phrase("Head to head"), Phrase("Direct encounter")),
    "ARO": ColumnTitle(Phrase("Rivals’ rating"), Phrase("Average rating of opponents")),
    "BWG": ColumnTitle(Phrase("Wins with Black"), Phrase("Wins with Black")),
    "BH": ColumnTitle(Phrase("All rivals’ points"), Phrase("Buchholz")),
    "WIN": ColumnTitle(Phrase("Wins"), Phrase("Wins, played or not")),
    "WON": ColumnTitle(Phrase("Played wins"), Phrase("Wins over the board")),
    "PS": ColumnTitle(Phrase("Running total"), Phrase("Progressive score")),
    "BPG": ColumnTitle(Phrase("Games with Black"), Phrase("Games with Black")),
    "SB": ColumnTitle(Phrase("Beaten rivals’ points"), Phrase("Sonneborn-Berger")),
    "BP": ColumnTitle(Phrase("Rubber points"), Phrase("Points from all rubbers")),
    "OMW": ColumnTitle(Phrase("OMW"), Phrase("Opponents’ match-win rate")),
    "GW": ColumnTitle(Phrase("GW"), Phrase("Game-win rate")),
    "OGW": ColumnTitle(Phrase("OGW"), Phrase("Opponents’ game-win rate")),
    "SOS": ColumnTitle(Phrase("SOS"), Phrase("Sum of opponents’ scores")),
    "SOSOS": ColumnTitle(Phrase("SOSOS"), Phrase("Sum of opponents’ SOS")),
}
_RATES = ("OMW", "GW", "OGW")


# What each of a Swiss's tie-breaks adds up, by its code.
MEANINGS = {
    "BH-C1": Phrase("opponents’ points without the lowest (Buchholz cut 1)"),
    "BH-C2": Phrase("opponents’ points without the two lowest (Buchholz cut 2)"),
    "BH-M1": Phrase("opponents’ points without the highest and the lowest (median Buchholz)"),
    "BH": Phrase("all opponents’ points (Buchholz)"),
    "SB": Phrase("beaten opponents’ points with half for a tie (Sonneborn-Berger)"),
    "DE": Phrase("results between those who are level"),
    "PS": Phrase("the sum of the running totals (progressive score)"),
    "ARO": Phrase("opponents’ average rating"),
    "WIN": Phrase("wins including byes and forfeits"),
    "WON": Phrase("wins that were played"),
    "BWG": Phrase("wins with Black"),
    "BPG": Phrase("games with Black"),
    "BP": Phrase("points from all rubbers"),
    "OMW": Phrase("opponents’ match-win rate (OMW)"),
    "GW": Phrase("own game-win rate (GW)"),
    "OGW": Phrase("opponents’ game-win rate (OGW)"),
    "SOS": Phrase("the sum of opponents’ scores (SOS)"),
    "SOSOS": Phrase("the sum of opponents’ SOS (SOSOS)"),
}


def written(figure: str, value: float) -> str:
    if figure in _RATES:
        return f"{value:.2%}"
    sign = "+" if figure == "difference" and value > 0 else ""
    return f"{sign}{value:.10g}".replace("-", "−")


def ranking_rules(points: Points, tiebreaks: Sequence[Phrase], *, has_ties: bool = True) -> Phrase:
    win, tie, loss = (written("points", worth) for worth in points)
    scoring = Phrase("A win scores {win} and a loss {loss}.", win=win, loss=loss)
    if has_ties:
        scoring = Phrase(
            "A win scores {win}, a tie {tie} and a loss {loss}.", win=win, tie=tie, loss=loss
        )
    return with_tiebreaks(scoring, tiebreaks)


def with_tiebreaks(scoring: Phrase, tiebreaks: Sequence[Phrase]) -> Phrase:
    order = Phrase("Tie-breaks, in order: {order}.", order=Joined(tiebreaks))
    return Joined([scoring, order], " ") if tiebreaks else scoring
