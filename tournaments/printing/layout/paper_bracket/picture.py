"""A bracket that has been measured against a box, and what to give up when room is short."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from tournaments.printing.layout.figures import Branch
from tournaments.printing.layout.paper_bracket.material import Material, Sizes, sizes_down_from
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet
from tournaments.printing.layout.typeface import SMALLEST_NAME

# What each loss leaves of a picture's merit. So 10 pt in one line beats 12 pt in two.
WRAPPED_NAMES = 0.8
SHORTENED_CLUBS = 0.1
SPLIT_WORDS = 0.01
# Any picture of more merit than this has every name and club whole.
WHOLE = SMALLEST_NAME * SHORTENED_CLUBS


class Picture(Protocol):
    @property
    def sizes(self) -> Sizes: ...

    @property
    def merit(self) -> float:
        """The size of the names in points, less for whatever was given up to reach it."""

    @property
    def box(self) -> Box: ...

    @property
    def fit_inset(self) -> "Fitter":
        """The style of what goes in its corner."""

    def taken(self) -> Iterable[Box]:
        """Where it has ink, or keeps room for a pen."""

    def paint(self, sheet: Sheet) -> None: ...


Fitter = Callable[[Material, Branch, Box, float], Picture | None]  # the float is the largest size
Some = TypeVar("Some", bound=Picture)


def best(largest: float, pictures_at: Callable[[Sizes], Iterable[Some]]) -> Some | None:
    found: Some | None = None
    for sizes in sizes_down_from(largest):
        if found and found.merit >= sizes.name:
            break
        for picture in pictures_at(sizes):
            if not found or picture.merit > found.merit:
                found = picture
            if picture.merit >= sizes.name:
                break
    return found


def trimmed(
    width: float, height: float, holds: Callable[[float, float], bool]
) -> tuple[float, float]:
    """The least width, and then the least height, at which something still holds."""

    def least(most: float, is_enough: Callable[[float], bool]) -> float:
        short = 0.0
        while most - short > 0.02 * most:
            middle = (short + most) / 2
            short, most = (short, middle) if is_enough(middle) else (middle, most)
        return most

    width = least(width, lambda trial: holds(trial, height))
    return width, least(height, lambda trial: holds(width, trial))
