"""Kyu and dan grades as numbers: 30 kyu is 0, 1 kyu is 29 and 1 dan is 30."""

import re
import unicodedata
from collections.abc import Iterable

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean

FIRST_DAN = 30

_FIRST_PROFESSIONAL = FIRST_DAN + 6
_PROFESSIONAL = "프로|プロ|职业|職業|pro(?:fessional)?"
_AMATEUR = "아마(?:추어)?|공인|アマ|业余|業餘|ama(?:teur)?"
_NUMBERS = {
    **dict.fromkeys(("초", "初", "sho"), 1),
    **{numeral: number for number, numeral in enumerate("一二三四五六七八九十", 1)},
}
# For text in NFKC, whatever its case. Servers mark an unsettled grade with ? and a settled one *.
GRADE_PATTERN = (
    rf"(?:(?:(?P<professional>{_PROFESSIONAL})|{_AMATEUR}) ?)?"
    r"(?P<number>[0-9]{1,2}|초(?=단)|初(?=段)|sho(?=-?dan)|[一二三四五六七八九十](?=[段級级]))"
    r"(?:(?:st|nd|rd|th|\.)(?=[ -]?(?:kyu|dan)))?[ -]?"
    r"(?:(?P<kyu>kyu|k|[급級级])|dan|d|[단段]|(?P<p>pro|p))"
    r"(?P<afterwards> pro(?:fessional)?)?[?*]?"
)
_GRADE = re.compile(GRADE_PATTERN, re.IGNORECASE)


def _parsed(text: str) -> tuple[int, re.Match[str]] | None:
    found = _GRADE.fullmatch(unicodedata.normalize("NFKC", text).strip().casefold())
    if found is None or not (number := _NUMBERS.get(found["number"]) or int(found["number"])):
        return None
    return (number, found) if number <= (FIRST_DAN if found["kyu"] else 9) else None


def professional_dan(text: str) -> int | None:
    """The 3 of "3p" or "프로 3단". None for an amateur's grade, and for any other text."""
    if (parsed := _parsed(text)) is None:
        return None
    number, found = parsed
    is_professional = found["professional"] or found["p"] or found["afterwards"]
    return number if is_professional and not found["kyu"] else None


def read_grade(text: str) -> int | None:
    """From "3k", "2 dan", "3급", "아마 5단", "初段" or "1p". None for any other text."""
    if (parsed := _parsed(text)) is None:
        return None
    if dan := professional_dan(text):
        # The EGF rates 1p as 7 dan, and each further step as 0.3 of an amateur's.
        return _FIRST_PROFESSIONAL + (3 * (dan - 1) + 5) // 10
    number, found = parsed
    return FIRST_DAN - number if found["kyu"] else FIRST_DAN + number - 1


def written_grade(grade: int) -> str:
    return f"{FIRST_DAN - grade}k" if grade < FIRST_DAN else f"{grade - FIRST_DAN + 1}d"


def grade_in_words(grade: int) -> Phrase:
    if grade < FIRST_DAN:
        return Phrase("{number} kyu", number=FIRST_DAN - grade)
    return Phrase("{number} dan", number=grade - FIRST_DAN + 1)


def grade_among(labels: Iterable[str]) -> int | None:
    """An entrant's grade is one of its labels, as it was written."""
    return read_grade(grade_label(labels))


def plain_grade(labels: Iterable[str]) -> str | None:
    """As 3k or 2d, however the label has it."""
    grade = grade_among(labels)
    return None if grade is None else written_grade(grade)


def grade_label(labels: Iterable[str]) -> str:
    return next(filter(is_go_grade, labels), "")


def is_go_grade(text: str) -> bool:
    return _parsed(text) is not None


def with_grade(labels: Iterable[str], typed: str) -> list[str]:
    """That grade in the place of any other. An empty text leaves none."""
    if (grade := clean(typed)) and not is_go_grade(grade):
        raise Refused(
            "“{text}” is not a grade. Write one from 30k to 9d, such as 3k, 2d, 3급 or 2단.",
            text=grade[:20],
        )
    return list(filter(None, [grade, *(label for label in labels if not is_go_grade(label))]))
