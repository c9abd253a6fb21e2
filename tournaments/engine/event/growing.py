"""A lone tournament whose event comes into view: it gains a second division, or begins a season."""

from dataclasses import replace

from tournaments.engine.core.record import Record
from tournaments.engine.event.divisions import with_changed_division, with_new_division
from tournaments.engine.event.integrity import checked_settings
from tournaments.engine.event.naming import suggests_pairs
from tournaments.engine.event.record import EventDivision, EventRecord
from tournaments.engine.settings.details import Details

_OF_A_DIVISION = ("round_names", "play_by", "round_dates")
_OF_A_NIGHT = (*_OF_A_DIVISION, "starts_on", "ends_on", "notice")


def with_a_second_division(
    event: EventRecord, first: Record, title: str, first_name: str, key: str, second: EventDivision
) -> tuple[Record, EventRecord]:
    first, event = _in_view(event, first, title, first_name, "", _OF_A_DIVISION)
    second = replace(second, is_for_pairs=suggests_pairs(second.name))
    return first, with_new_division(event, key, second)


def as_a_season(
    event: EventRecord, first: Record, title: str, short_name: str
) -> tuple[Record, EventRecord]:
    event = event.with_settings(prizes=event.settings.prizes.for_a_season())
    return _in_view(event, first, title, first.settings.name, short_name, _OF_A_NIGHT)


def _in_view(
    event: EventRecord, first: Record, title: str, name: str, short_name: str, kept: tuple[str, ...]
) -> tuple[Record, EventRecord]:
    """All of the heading that is not `kept` passes to the event, to be changed in one place."""
    own = first.settings.details
    shared = replace(own, **{each: getattr(Details(), each) for each in kept})
    settings = replace(event.settings, name=title, details=shared, is_lone=False)
    event = replace(event, settings=checked_settings(settings))

    [(key, listed)] = event.divisions.items()
    if event.plan:
        event = replace(event, plan=event.plan.with_divisions_renamed({"": key}))
    pairs = sum(len(entrant.people) == 2 for entrant in first.entrants.values())
    is_for_pairs = 2 * pairs > len(first.entrants)
    listed = replace(listed, name=name, short_name=short_name, is_for_pairs=is_for_pairs)
    event = with_changed_division(event, key, listed)

    details = Details(**{each: getattr(own, each) for each in kept})
    settings_left = replace(first.settings, name=event.divisions[key].name, details=details)
    return replace(first, settings=settings_left), event
