"""Adding up and ranking points, for the club table and the season."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

Key = TypeVar("Key")


def exactly(points: float) -> Fraction:
    """As it was typed: 0.1 is a tenth."""
    return Fraction(str(points))


def rounded(points: Fraction) -> float:
    """To two decimals, and as an int if it is whole."""
    return int(points) if points.denominator == 1 else round(float(points), 2)


def in_figures(points: Fraction) -> str:
    return str(rounded(points))


def ranks_of(merits: Mapping[Key, tuple[Fraction, ...]]) -> dict[Key, int]:
    """The best first. Those who are level share a rank, and keep their order."""
    in_order = sorted(merits, key=merits.__getitem__, reverse=True)
    rank_by_merit: dict[tuple[Fraction, ...], int] = {}
    return {
        key: rank_by_merit.setdefault(merits[key], rank) for rank, key in enumerate(in_order, 1)
    }
