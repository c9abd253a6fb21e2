"""A rating over time, as a line. Positions are in hundredths of the chart's width and height."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

_STEPS = (10, 25, 50, 100, 250, 500, 1000)
_MOST_STEPS = 4
_MOST_DOTS = 40


@dataclass(frozen=True)
class Chart:
    line: str  # an SVG path
    dots: str  # another, of strokes with no length
    levels: list[tuple[int, str]]  # each round rating, and how far down it lies


def chart(ratings: Sequence[float]) -> Chart:
    """Of two or more, which are spaced evenly."""
    low, high = min(ratings), max(ratings)
    step = next((each for each in _STEPS if high - low <= each * _MOST_STEPS), _STEPS[-1])
    bottom = floor(low / step) * step
    top = max(ceil(high / step) * step, bottom + step)

    def down(rating: float) -> str:
        return f"{100 * (top - rating) / (top - bottom):.1f}"

    points = [f"{100 * n / (len(ratings) - 1):.2f} {down(each)}" for n, each in enumerate(ratings)]
    dotted = points if len(points) <= _MOST_DOTS else points[-1:]
    return Chart(
        "M" + "L".join(points),
        "".join(f"M{point}h0" for point in dotted),
        [(level, down(level)) for level in range(bottom, top + 1, step)],
    )
