"""Ratings, however their thousands and decimals are written."""

import re
import unicodedata
from collections.abc import Sequence

from tournaments.engine import limits
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Rating
from tournaments.engine.setup import plain_rating
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.worksheet import Question, Worksheet

_NUMBER = re.compile(
    r"(?P<whole>\d{1,3}(?P<mark>[,.'’ ])\d{3}(?:(?P=mark)\d{3}){0,2}|\d{1,9})"
    r"(?:(?!(?P=mark))[.,](?P<decimals>\d{1,20}))?(?: ?(?:점|pts?|[*?]|[pefn]))?",
    re.IGNORECASE,
)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # thousands, or three decimals
_UNRATED = {"", "unrated", "unr", "ur", "nr", "n/a", "na", "none", "없음", "미정", "무"}
_HIGHEST_CHESS_RATING = 3000


def _parsed(cell: str) -> re.Match[str] | None:
    return _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell)) if 0 < len(cell) < 40 else None


def is_number(cell: str) -> bool:
    return _parsed(cell) is not None


def is_unrated(cell: str) -> bool:
    return cell.strip("-–—?.").casefold() in _UNRATED


def value_of(cell: str, *, has_decimals: bool = False) -> float | None:
    """`has_decimals` settles only the cells that could be read either way, such as 3.612."""
    found = _parsed(cell)
    if found is None:
        return None
    if has_decimals and _is_either_way(found):
        return float(found["whole"].replace(",", "."))
    digits = re.sub(r"\D", "", found["whole"])
    return float(f"{digits}.{found['decimals'] or 0}")


def _is_either_way(found: re.Match[str]) -> bool:
    return not found["decimals"] and _EITHER_WAY.fullmatch(found["whole"]) is not None


def looks_like_a_rating(text: str) -> bool:
    """Outside a column of ratings: not the 04 of "Schalke 04", nor an age."""
    value = value_of(text)
    if value is None or text.startswith("0"):
        return False
    return 100 <= value < 10_000 or (value < 100 and "." in text)


def could_be_ratings(cells: Sequence[str]) -> bool:
    """Not a small running number, and not an id."""
    values = [value_of(cell) for cell in cells if not is_unrated(cell)]
    numbers = [value for value in values if value is not None]
    if not numbers or 5 * len(numbers) < 4 * len(values) or max(numbers) > limits.RATING:
        return False
    is_running = (
        all(number.is_integer() for number in numbers)
        and len(set(numbers)) == len(numbers)
        and min(numbers) < 100
        and max(numbers) - min(numbers) < 2 * len(numbers)
    )
    return not is_running


def read_column(sheet: Worksheet, cells: Sequence[str]) -> list[Rating | None]:
    """Zero is unrated, and so is whatever is no number."""
    has_decimals = _has_decimals(sheet, cells)
    return [plain_rating(value_of(cell, has_decimals=has_decimals) or None) for cell in cells]


def _has_decimals(sheet: Worksheet, cells: Sequence[str]) -> bool:
    """3.612 beside 4.5 is a decimal, and 1.820 beside 980 is not."""
    parsed = [found for found in map(_parsed, cells) if found]
    unclear = [found["whole"] for found in parsed if _is_either_way(found)]
    if not unclear:
        return False
    clear = [value_of(found[0]) or 0 for found in parsed if not _is_either_way(found)]
    as_thousands = [int(re.sub(r"\D", "", text)) for text in unclear]
    if any(clear):
        guessed = max(clear) < 100
    else:
        guessed = "." in unclear[0] and max(as_thousands) >= _HIGHEST_CHESS_RATING
    question = Question(
        guess=Guess.DECIMALS,
        if_yes=Phrase("The rating {text} was read as a decimal.", text=unclear[0]),
        say_no=Phrase("It is {number}", number=as_thousands[0]),
        if_no=Phrase(
            "The rating {text} was read as {number}.", text=unclear[0], number=as_thousands[0]
        ),
        say_yes=Phrase("It is a decimal"),
    )
    return sheet.decide(question, guessed, is_unsure=not any(clear))
