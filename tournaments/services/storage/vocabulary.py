"""Whose words a tournament's or an event's pages are in."""

from collections.abc import Iterable, Mapping
from typing import Any

from tournaments.engine.language.vocabulary import Vocabulary
from tournaments.engine.settings.sports import vocabulary_of
from tournaments.models import Division, Event
from tournaments.runtime.cache import Cache

_of_events = Cache[Vocabulary](1000, lambda _: 1)


def vocabulary_at(place: Division | Event) -> Vocabulary:
    return _of_the_sport(place)._replace(is_a_seasons=place.event.is_a_season)


def _of_the_sport(place: Division | Event) -> Vocabulary:
    if isinstance(place, Event):
        return _of_events.fetch(place.public_id, place.edition, lambda _: _of_divisions(place))
    own = _of([place.options])
    # Divisions that share a timetable share its courts, and so what they are called.
    if place.shown_event and place.event.plan:
        return own._replace(court=vocabulary_at(place.event).court)
    return own


def _of_divisions(event: Event) -> Vocabulary:
    return _of(event.divisions.values_list("options", flat=True))


def _of(stored_options: Iterable[Mapping[str, Any]]) -> Vocabulary:
    each = list(stored_options)
    return vocabulary_of(
        [options.get("sport", "other") for options in each],
        has_teams=any(options.get("rubbers") for options in each),
    )
