"""Whether a list's 3k and 2d are go grades, and not a race's 5K or a school's class 3D."""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum, auto

from tournaments.engine.language.go_grades import FIRST_DAN, professional_dan, read_grade
from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists.corrections import Guess
from tournaments.files.lists.worksheet import Worksheet

_ONE_LETTER = re.compile(r"\d+[ -]?[kdp][?*]?", re.IGNORECASE)
_CLASS = re.compile(r"(?<!\w)\d{1,2}-?[a-ce-h](?!\w)", re.IGNORECASE)
_RACE = re.compile(r"(?:1|2|3|5|10|15|20|21|25|30) ?k", re.IGNORECASE)
_OF_RACKETS = re.compile(r"[단복]식|\b[남여혼][단복]\b|\b(?:singles|doubles)\b", re.IGNORECASE)


class Verdict(IntEnum):
    NO = auto()
    PERHAPS = auto()
    YES = auto()


def judge(
    sheet: Worksheet, grades: Sequence[str], others: Sequence[str], *, is_headed: bool = False
) -> Verdict:
    """`others` stand where a grade would, on the remaining lines."""
    grades = [unicodedata.normalize("NFKC", grade) for grade in grades]
    if not grades or sheet.purpose.is_for_go:
        return Verdict.YES if grades else Verdict.NO
    if all(grade.endswith("급") for grade in grades):
        is_of_rackets = any(_OF_RACKETS.search(line.typed[:200]) for line in sheet.lines[:100])
        return Verdict.NO if is_of_rackets else Verdict.YES
    if not all(map(_ONE_LETTER.fullmatch, grades)):
        return Verdict.YES
    letters, has_classes = set(map(_letter, grades)), any(map(_CLASS.search, others))
    if has_classes and "k" not in letters:
        return Verdict.NO
    # Classes, races and the likes of 3D and 4K are mostly written in capitals.
    is_usual, are_small = len(grades) > len(others), all(map(str.islower, grades))
    if is_headed or ({"k", "d"} <= letters and (is_usual or are_small)):
        return Verdict.YES
    if not is_usual or len(set(grades)) == 1:
        return Verdict.PERHAPS if are_small else Verdict.NO
    if letters == {"k"}:
        is_plain = not (has_classes or all(map(_RACE.fullmatch, grades)))
    else:
        is_plain = are_small or len(letters) > 1
    return Verdict.YES if is_plain else Verdict.PERHAPS


def _letter(grade: str) -> str:
    return "p" if professional_dan(grade) else "k" if (read_grade(grade) or 0) < FIRST_DAN else "d"


def decide(sheet: Worksheet, verdict: Verdict, example: str) -> bool:
    """In doubt the list is read as any other, and the organiser is asked."""
    if verdict is not Verdict.NO:
        question = Phrase("“{text}” was not read as a go grade. Is it one?", text=example)
        is_so = verdict is Verdict.YES
        sheet.is_of_go = sheet.decide(Guess.GO_GRADES, is_so, not is_so and question)
    return sheet.is_of_go
