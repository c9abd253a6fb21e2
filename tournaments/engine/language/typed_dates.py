"""Reading a date as people and programs write one, without ever guessing the order."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"[ t]\d\d?:\d\d(:\d\d)?$")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-./년] ?(\d\d?) ?[-./월] ?(\d\d?) ?[.일]?|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?) ?([-./]) ?(\d\d?) ?[-./] ?(\d{4})")
_MONTH_NAMED = re.compile(r"(\d\d?)?[ .-]*([a-z]{3})[a-z]*[ .-]*(\d\d?)?[ ,-]+(\d{4})")


def read_day(text: str, *, is_day_first: bool | None = None) -> date:
    """`is_day_first` says how to read 03/04/2010, which is otherwise refused."""
    try:
        return date(*_year_month_day(_plain(text), is_day_first))
    except ValueError:
        raise Refused("“{text}” is not a date such as 2027-05-01.", text=clean(text)[:20]) from None


def are_day_first(texts: Iterable[str]) -> bool | None:
    """What a column of dates shows about itself: 24/09/2010 has its day first."""
    found = [match for text in texts if (match := _YEAR_LAST.fullmatch(_plain(text)))]
    day_first = any(int(match[1]) > 12 for match in found)
    month_first = any(int(match[3]) > 12 for match in found)
    return None if day_first == month_first else day_first


def _plain(text: str) -> str:
    return _TIME.sub("", unicodedata.normalize("NFKC", clean(text)).casefold())


def _year_month_day(text: str, is_day_first: bool | None) -> tuple[int, int, int]:
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, filter(None, found.groups()))
        return year, month, day
    if found := _MONTH_NAMED.fullmatch(text):
        return int(found[4]), _MONTHS.index(found[2]) + 1, int(found[1] or found[3] or 0)
    if not (found := _YEAR_LAST.fullmatch(text)):
        raise ValueError(text)
    first, second, year = int(found[1]), int(found[3]), int(found[4])
    # Nobody who writes dots puts the month first.
    if first > 12 or first == second or found[2] == ".":
        is_day_first = True
    elif second > 12:
        is_day_first = False
    if is_day_first is None:
        raise Refused(
            "“{text}” can be read in two ways. Write the year first, as in 2010-04-03.", text=text
        )
    return (year, second, first) if is_day_first else (year, first, second)
