"""Telling the two of a doubles pair apart, where one cell holds both."""

import re
from collections.abc import Sequence

from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import kinds
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.worksheet import Question, Worksheet, most

_SPACED_SLASH = re.compile(" / ")
_ANY_JOINER = re.compile(r"[/&＆]| \+ | and |(?<=[가-힣)])[+·ㆍ]")
_JOINER_OR_COMMA = re.compile(rf"{_ANY_JOINER.pattern}|[,，]")


def split_pairs(sheet: Worksheet, cells: Sequence[str], *, is_for_pairs: bool) -> list[list[str]]:
    """Only " / " makes a pair on one line alone, so that "Brighton & Hove" stays a team."""
    loosely = [_partners(cell, is_for_pairs) for cell in cells]
    joined = [len(people) > 1 for people in loosely if people]
    if not any(joined):
        return [[cell] if cell else [] for cell in cells]
    strictly = [kinds.split_outside_brackets(cell, _SPACED_SLASH) for cell in cells]
    has_pairs = any(len(people) > 1 for people in strictly)
    are_pairs = is_for_pairs or most(joined)
    # Once the organiser says that there are pairs, any sign joins one.
    takes_any_sign = are_pairs or not has_pairs
    parted = loosely if takes_any_sign else strictly
    example = next(cell for cell, people in zip(cells, parted, strict=True) if len(people) > 1)
    question = Question(
        guess=Guess.PAIRS,
        if_yes=Phrase("“{text}” was read as a doubles pair.", text=example[:40]),
        say_no=Phrase("Not pairs"),
        if_no=Phrase("“{text}” was read as one name.", text=example[:40]),
        say_yes=Phrase("They are pairs"),
    )
    if sheet.decide(question, (are_pairs or has_pairs) and not sheet.keeps_lines_whole):
        return parted
    return [[cell] if cell else [] for cell in cells]


def _partners(cell: str, is_for_pairs: bool) -> list[str]:
    if not _JOINER_OR_COMMA.search(cell):
        return [cell] if cell else []
    people = kinds.split_outside_brackets(cell, _ANY_JOINER)
    if len(people) == 1:
        parts = kinds.split_outside_brackets(cell, _JOINER_OR_COMMA)
        if is_for_pairs or all(map(kinds.is_korean_person, parts)):
            return parts
    return people
