"""What a chess report says of a player besides the name and the rating."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tournaments.engine.core.label_words import sex_of
from tournaments.engine.language.checks import check_year
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean, within
from tournaments.engine.language.typed_dates import read_day


@dataclass(frozen=True)
class FideDetails:
    """Each is spelled as in a report. One that was imported stays as its file had it."""

    sex: str = ""
    title: str = ""
    federation: str = ""
    fide_id: str = ""
    born: str = ""

    @property
    def public(self) -> "FideDetails":
        return replace(self, fide_id="", born="")


NO_FIDE_DETAILS = FideDetails()
LABELS = {
    "fide_id": Phrase("FIDE id"),
    "federation": Phrase("Federation"),
    "title": Phrase("Chess title"),
    "sex": Phrase("Sex"),
    "born": Phrase("Birth date"),
}
TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")

_WIDTHS = {"sex": 1, "title": 3, "federation": 3, "fide_id": 11, "born": 10}
_OLDER_TITLES = dict(zip(("G", "M", "F", "C", "WG", "WM", "WF", "WC"), TITLES, strict=True))
_YEAR_OF_BIRTH = re.compile(r"((?:19|20)\d\d) ?(?:년생?|[-./](0\d|1[0-2])[-./]00)?")
_ID_IN_A_TEXT = re.compile(r"[(\[]?\b(?:FIDE[ -]?)?(?:ID:? ?)?\d{5,}[)\]]?", re.IGNORECASE)


def check_fide_details(fide_details: FideDetails) -> None:
    for name, width in _WIDTHS.items():
        text = getattr(fide_details, name)
        if text and within(text, width, LABELS[name]) != text:
            raise Refused("Its entrants or its title are damaged.")


def with_typed(old: FideDetails, typed: Mapping[str, str]) -> FideDetails:
    """Whatever is not given, or is given as it stands, stays as it is."""
    changed = {name: text for name, text in typed.items() if text != getattr(old, name)}
    return replace(old, **{name: spelled(name, text) for name, text in changed.items()})


def spelled(name: str, typed: str, *, is_day_first: bool | None = None) -> str:
    """One of the details as a report spells it."""
    text = unicodedata.normalize("NFKC", clean(typed))
    if text in ("", "-", "0"):
        return ""
    with about(name):
        if name == "born":
            return _born(text, is_day_first)
        readers = {"fide_id": _fide_id, "federation": _federation, "title": _title, "sex": _sex}
        return readers[name](text)


def without_ids(text: str) -> str:
    """An arbiter's name is often written with their id."""
    return clean(_ID_IN_A_TEXT.sub("", text)).strip(" ,") if _ID_IN_A_TEXT.search(text) else text


def _fide_id(text: str) -> str:
    # Some programs write a column of numbers that has blanks as decimals.
    text = text.removesuffix(".0")
    if not re.fullmatch(r"[0-9]{1,11}", text):
        raise Refused("“{text}” is not a FIDE id, which has only digits.", text=text[:20])
    return text


def _federation(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text):
        raise Refused("“{text}” is not a federation’s three letters, such as KOR.", text=text[:20])
    return text.upper()


def _title(text: str) -> str:
    """National and online titles pass too."""
    title = _OLDER_TITLES.get(text.upper(), text.upper())
    if not re.fullmatch(r"[A-Z]{1,2}M", title):
        raise Refused("“{text}” is not a chess title, such as FM or WIM.", text=text[:20])
    return title


def _sex(text: str) -> str:
    if not sex_of(text):
        raise Refused("“{text}” is not a sex. Write m or w.", text=text[:20])
    return sex_of(text)


def _born(text: str, is_day_first: bool | None) -> str:
    if found := _YEAR_OF_BIRTH.fullmatch(text.removeprefix("00.00.")):
        return f"{int(found[1])}/{int(found[2] or 0):02}/00"
    if re.fullmatch("[0-9]{6}", text):
        raise Refused("Write all four digits of the year in “{text}”, as in 2010-04-03.", text=text)
    day = read_day(text, is_day_first=is_day_first)
    check_year(day)
    return f"{day:%Y/%m/%d}"
