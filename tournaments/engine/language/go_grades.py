"""Kyu and dan grades as numbers: 30 kyu is 0, 1 kyu is 29 and 1 dan is 30."""

import re
import unicodedata
from collections.abc import Iterable

FIRST_DAN = 30
HIGHEST = FIRST_DAN + 8

_GRADE = re.compile(r"(\d{1,2}) ?(?:(k|kyu|급)|d|dan|단)")


def read_grade(text: str) -> int | None:
    """From "3k", "2 dan", "3급" or "2단". None for any other text."""
    found = _GRADE.fullmatch(unicodedata.normalize("NFKC", text).strip().casefold())
    if found is None or not (number := int(found[1])):
        return None
    grade = FIRST_DAN - number if found[2] else FIRST_DAN + number - 1
    return grade if 0 <= grade <= HIGHEST else None


def written_grade(grade: int) -> str:
    return f"{FIRST_DAN - grade}k" if grade < FIRST_DAN else f"{grade - FIRST_DAN + 1}d"


def grade_among(labels: Iterable[str]) -> int | None:
    """An entrant's grade is one of its labels, as it was written."""
    return next((grade for grade in map(read_grade, labels) if grade is not None), None)
