"""Adding up points, for the club table and the season."""

from fractions import Fraction


def exactly(points: float) -> Fraction:
    """As it was typed: 0.1 is a tenth."""
    return Fraction(str(points))


def rounded(points: Fraction) -> float:
    """To two decimals, and as an int if it is whole."""
    return int(points) if points.denominator == 1 else round(float(points), 2)
