"""Time zones as people know them: by a city, in the reader's language."""

from datetime import UTC, date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location
from django.utils import timezone
from django.utils.translation import get_language, gettext

from tournaments.services.core import creating

_NO_COUNTRY = ("001", "ZZ")  # Unicode's codes for the world, and for an unknown region


def zone_choices(current: str) -> list[tuple[str, str]]:
    """The one in use, and then a city for each way of setting the clocks."""
    language, today = get_language() or "en", timezone.now().date()
    own = (current, _title(current, language, today))
    return [own, *(each for each in _usual(language, today) if each[1] != own[1])]


@lru_cache(maxsize=4)
def _usual(language: str, day: date) -> list[tuple[str, str]]:
    # Unicode's short list. The full one has 600 names, most of which keep another's time.
    zones = {*get_global("windows_zone_mapping").values()} & creating.time_zones()
    cities = {zone for zone in zones if not zone.startswith("Etc/")}
    titled = [(zone, _title(zone, language, day)) for zone in {*cities, "UTC"}]
    return sorted(titled, key=lambda each: each[1])


def _title(zone: str, language: str, day: date) -> str:
    """Such as "Seoul, South Korea (UTC+9)"."""
    known_as = get_global("zone_aliases").get(zone, zone)
    ahead = f"{datetime.combine(day, time(12), UTC).astimezone(ZoneInfo(zone)):%z}"
    offset = f"UTC{ahead[0].replace('-', '−')}{int(ahead[1:3])}:{ahead[3:]}".removesuffix(":00")
    country = get_global("zone_territories").get(known_as, "001")
    if country in _NO_COUNTRY:
        return gettext("World time (%(offset)s)") % {"offset": offset}
    city = get_timezone_location(ZoneInfo(zone), language, return_city=True)
    return f"{', '.join(dict.fromkeys([city, Locale(language).territories[country]]))} ({offset})"
