"""How a sheet shows its values. calamine reads the values alone."""

import re
from dataclasses import dataclass, field
from datetime import date, datetime, time

Place = tuple[int, int]  # a row and a column, from 0

_NO_PART_OF_A_FORMAT = re.compile(r'\[[^\]]*\]|;.*|["\\]|_.')
_PLAIN_NUMBER = re.compile(r"[#,]*(?P<whole>0+)(?:\.(?P<decimals>0+))?(?P<unit> ?[가-힣]+|kg)?")


@dataclass
class Appearance:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[Place] = field(default_factory=set)
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # first and last cells
    formats: dict[Place, str] = field(default_factory=dict)  # such as 0.00 or m-d
    texts: dict[Place, str] = field(default_factory=dict)  # where the file itself has them

    def shown(self, place: Place, value: object) -> str:
        """A date with its year is written year first, which can be read in only one way."""
        form = _NO_PART_OF_A_FORMAT.sub("", self.formats.get(place, "")).strip().lower()
        text = self.texts.get(place)
        if isinstance(value, date):
            if text and len(re.findall(r"\d+|[^\W\d]{3,}", text)) < 3:
                return text
            return _without_a_year(value, form) or _with_its_year(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return str(value)
        if found := _PLAIN_NUMBER.fullmatch(form):
            digits = f"{value:.{len(found['decimals'] or '')}f}".zfill(len(found["whole"]))
            return digits + (found["unit"] or "")
        # A long number may be shown as 1.01E+09.
        is_plain = text and "E+" not in text and not re.search(r"[.,]\d{3}$", text)
        return text if text and is_plain else f"{value:.15g}"


def _without_a_year(day: date, form: str) -> str:
    """A spreadsheet takes the class 3-1 for the first of March."""
    if "y" in form or "h" in form or "d" not in form:
        return ""
    parts = {"mm": f"{day:%m}", "m": day.month, "dd": f"{day:%d}", "d": day.day}
    return re.sub("m+|d+", lambda found: str(parts.get(found[0], f"{day:%b}")), form)


def _with_its_year(day: date) -> str:
    has_a_time = isinstance(day, datetime) and day.time() != time()
    return day.isoformat()[: 19 if has_a_time else 10].replace("T", " ")
