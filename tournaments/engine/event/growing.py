"""A lone tournament that gains a second division."""

from dataclasses import replace

from tournaments.engine.core.record import Record
from tournaments.engine.event.divisions import with_changed_division, with_new_division
from tournaments.engine.event.integrity import checked_settings
from tournaments.engine.event.naming import suggests_pairs
from tournaments.engine.event.record import EventDivision, EventRecord
from tournaments.engine.settings.details import Details


def with_a_second_division(
    event: EventRecord, first: Record, title: str, first_name: str, key: str, second: EventDivision
) -> tuple[Record, EventRecord]:
    """The heading passes to the event, so that it is changed in one place for both."""
    own = first.settings.details
    shared = replace(own, round_names={}, round_dates=())
    settings = replace(event.settings, name=title, details=shared, is_lone=False)
    event = replace(event, settings=checked_settings(settings))

    [(first_key, listed)] = event.divisions.items()
    if event.plan:
        event = replace(event, plan=event.plan.with_divisions_renamed({"": first_key}))
    pairs = sum(len(entrant.people) == 2 for entrant in first.entrants.values())
    listed = replace(listed, name=first_name, is_for_pairs=2 * pairs > len(first.entrants))
    event = with_changed_division(event, first_key, listed)
    event = with_new_division(event, key, replace(second, is_for_pairs=suggests_pairs(second.name)))

    kept = Details(round_names=own.round_names, round_dates=own.round_dates)
    name = event.divisions[first_key].name
    return replace(first, settings=replace(first.settings, name=name, details=kept)), event
