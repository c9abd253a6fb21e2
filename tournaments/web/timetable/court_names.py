"""The courts as people type them: how many there are, a run of them, or their names."""

import re
import unicodedata
from collections.abc import Sequence

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.courts import courts_named
from tournaments.engine.scheduling.timing import numbered_courts
from tournaments.runtime.language import say

_KIND = (
    r"(?:courts?|tables?|pitch(?:es)?|boards?|fields?|stations?"
    r"|코트|탁구대|당구대|테이블|구장|보드|경기석)"
)
_COUNT = re.compile(
    rf"(?:{_KIND}\s*(?=\d+\s*[개면대]))?(-?[0-9]{{1,9}})\s*(?:[개면대]\s*{_KIND}?|{_KIND})?",
    re.IGNORECASE,
)
_RUN = re.compile(
    rf"{_KIND}?\s*([0-9]{{1,9}}|[A-Z])\s*번?\s*{_KIND}?\s*(?:[-–~〜]|\bto\b)\s*"
    rf"{_KIND}?\s*([0-9]{{1,9}}|[A-Z])\s*번?\s*{_KIND}?",
    re.IGNORECASE,
)
_BETWEEN = re.compile("[,;、]")
_SHORT_NAMES = re.compile(r"(?:[0-9]+|[A-Z]|\w+코트)(?:[ /]+(?:[0-9]+|[A-Z]|\w+코트))+")


def read_courts(typed: str) -> tuple[str, ...]:
    """4, 4개 and 1-4 are all four numbered courts."""
    # Korean keyboards can be left in full-width mode.
    text = unicodedata.normalize("NFKC", typed).strip() or "0"
    if count := _COUNT.fullmatch(text):
        return numbered_courts(int(count[1]))
    if run := _run(text):
        return _named_by_number(run) if run[0].isdecimal() else tuple(run)
    return tuple(_names(text))


def _run(text: str) -> list[str] | None:
    if not (ends := _RUN.fullmatch(text)) or ends[1].isdecimal() != ends[2].isdecimal():
        return None
    first, last = (int(end) if end.isdecimal() else ord(end.upper()) for end in ends.groups())
    if last < first:
        raise Refused("The courts “{text}” run backwards.", text=text[:20])
    count = len(numbered_courts(last - first + 1))
    return [str(n) if ends[1].isdecimal() else chr(n) for n in range(first, first + count)]


def _named_by_number(numbers: Sequence[str]) -> tuple[str, ...]:
    if numbers[0] == "1":
        return numbered_courts(len(numbers))
    return tuple(say(Phrase("Court {number}", number=number)) for number in numbers)


def _names(text: str) -> list[str]:
    parts = re.split("[ /]+", text) if _SHORT_NAMES.fullmatch(text) else _BETWEEN.split(text)
    return [part.strip() for part in parts if part.strip()]


def courts_as_typed(courts: Sequence[str]) -> str:
    """What `read_courts` reads as these."""
    if not any(courts):
        return str(len(courts))
    names = [name or say(Phrase("Court {number}", number=n)) for n, name in enumerate(courts, 1)]
    # The comma keeps one court called "4" from being four.
    text = ", ".join(names)
    is_misread = any(form.fullmatch(text) for form in (_COUNT, _RUN, _SHORT_NAMES))
    return f"{text}," if is_misread else text


def read_some_of(courts: Sequence[str], typed: str) -> tuple[int, ...]:
    """By their names or numbers. Blank is all of them."""
    text = unicodedata.normalize("NFKC", typed).strip()
    return courts_named(courts, [text] if text in courts and text else _run(text) or _names(text))
