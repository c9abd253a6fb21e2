"""Adding up points, for the club table and the season."""

from collections.abc import Mapping
from fractions import Fraction

from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.prize_rules import PrizeRules
from tournaments.engine.standings.columns import ColumnTitle, written

TOTAL = "total"


def exactly(points: float) -> Fraction:
    """As it was typed: 0.1 is a tenth."""
    return Fraction(str(points))


def rounded(points: Fraction) -> float:
    """To two decimals, and as an int if it is whole."""
    return int(points) if points.denominator == 1 else round(float(points), 2)


def with_a_total(titles: Mapping[str, Phrase]) -> dict[str, ColumnTitle]:
    return {
        key: ColumnTitle(each, each) for key, each in {TOTAL: Phrase("Total"), **titles}.items()
    }


def points_by_place(rules: PrizeRules) -> Phrase:
    points = [written("points", each) for each in rules.club_points]
    return Phrase("From first place down, the points are {points}.", points=Joined(points))
