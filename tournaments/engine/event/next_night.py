"""Guesses for a tournament that follows another, such as a club's next weekly night."""

import re
from datetime import date, timedelta

# A year, an age group or a class is not a count of the times that it has been held.
_COUNT = re.compile(
    r"(?:제\s*)?(?P<korean>[0-9]{1,3})\s*(?:주차|회차|주|회|차)"
    r"|(?:#|\b(?:week|round|night|leg|no\.?)\s*)(?P<english>[0-9]{1,3})\b",
    re.IGNORECASE,
)
_WEEK = timedelta(weeks=1)


def _last_count(title: str) -> re.Match[str] | None:
    return max(_COUNT.finditer(title), key=re.Match.start, default=None)


def next_title(title: str, second: str) -> str:
    """Week 3 is followed by Week 4. A title without a count gets `second`, such as "#2"."""
    if not (found := _last_count(title)):
        return f"{title} {second}".strip()
    start, end = found.span("korean" if found["korean"] else "english")
    return f"{title[:start]}{int(title[start:end]) + 1:0{end - start}}{title[end:]}"


def season_title(title: str) -> str:
    if not (found := _last_count(title)):
        return title
    rest = re.sub(r"\(\s*\)", "", title[: found.start()] + title[found.end() :])
    return " ".join(rest.split()).strip(" ,:-–·") or title


def next_day(last: date | None, today: date) -> date | None:
    """The same day of the week, from today on."""
    if last is None:
        return None
    return max(last + _WEEK, today + (last - today) % _WEEK)
