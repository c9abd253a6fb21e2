"""The refusals that many rules share."""

from collections.abc import Collection
from datetime import date

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean


def check_range(what: Phrase, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refused("{what} must be from {least} to {most:,}.", what=what, least=least, most=most)


def check_choice(option: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise Refused(
            "“{value}” is no choice for {option}. Choose from: {known}.",
            value=clean(value)[:40],
            option=option,
            known=", ".join(filter(None, known)),
        )


def check_match_count(count: int) -> None:
    if count > limits.MATCHES:
        raise Refused(
            "That would be {count:,} matches; the limit is {limit:,}.",
            count=count,
            limit=limits.MATCHES,
        )


def check_division_count(count: int, *, is_a_season: bool, least: int = 1) -> None:
    if not is_a_season:
        check_range(Phrase("The number of divisions"), count, least, limits.DIVISIONS)
    elif count > limits.NIGHTS:
        raise Refused("A season has at most {limit} nights. Start a new one.", limit=limits.NIGHTS)


def check_entry_count(count: int, *, is_a_season: bool = False) -> None:
    if is_a_season and count > limits.SEASON_ENTRIES:
        raise Refused(
            "A season holds {limit:,} entries over all its nights. Start a new one.",
            limit=limits.SEASON_ENTRIES,
        )
    if not is_a_season and count > limits.ENTRIES:
        raise Refused("The limit is {limit:,} entries in an event.", limit=limits.ENTRIES)


def check_year(day: date | None) -> None:
    if day and not 1900 <= day.year < 2200:
        raise Refused("A date needs a year from 1900 to 2199.")
