"""Whether an event's record, from a backup or an undo, is one that the rules could have made."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.record import Record
from tournaments.engine.event.divisions import check_short_names, checked_division
from tournaments.engine.event.entrants import with_draws
from tournaments.engine.event.record import Entry, EventRecord, EventSettings
from tournaments.engine.formats.setup import checked_entrant
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import within
from tournaments.engine.scheduling.timing import Plan, checked_plan
from tournaments.engine.settings.details import checked_details
from tournaments.engine.settings.prize_rules import checked_rules

_LARGEST_ID = 100_000_000
PUBLIC_ID = re.compile(r"[a-z0-9]{12,32}")


def checked_settings(settings: EventSettings) -> EventSettings:
    with about("title"):
        name = within(settings.name, limits.NAME_LENGTH, Phrase("Name of the event"))
    details, prizes = checked_details(settings.details), checked_rules(settings.prizes)
    return replace(settings, name=name, details=details, prizes=prizes)


def check_event(event: EventRecord, draws: Mapping[str, Record]) -> None:
    """`draws` are the records of its drawn divisions, and may hold others."""
    check_plan(event.plan)
    if not event.is_lone:
        check_short_names(event)
    drawn = set(event.drawn)
    is_sound = (
        checked_settings(event.settings) == event.settings
        and not (event.is_lone and (event.entries or len(drawn) != 1 or len(event.divisions) > 1))
        and _has_sound_divisions(event)
        and _has_sound_people(event)
        and all(_is_sound(event, entry) for entry in event.entries.values())
        and drawn <= draws.keys()
        and _has_their_entrants(event, {key: draws[key] for key in drawn})
    )
    if not is_sound:
        raise Refused("Its entries do not match its divisions and people.")


def check_plan(plan: Plan | None) -> None:
    if plan and checked_plan(plan) != plan:
        raise Refused("Its timetable is damaged.")


def _has_sound_divisions(event: EventRecord) -> bool:
    return len(event.divisions) <= event.most_divisions and all(
        PUBLIC_ID.fullmatch(key)
        and 0 <= division.position < _LARGEST_ID
        and checked_division(division) == division
        for key, division in event.divisions.items()
    )


def _has_sound_people(event: EventRecord) -> bool:
    texts = [text for person in event.people.values() for text in (person.name, person.club)]
    entered = {person for entry in event.entries.values() for person in entry.people}
    return (
        0 <= event.last_person < _LARGEST_ID
        and 0 <= event.last_entry < _LARGEST_ID
        and all(0 < id <= event.last_person for id in event.people)
        and all(0 < id <= event.last_entry for id in event.entries)
        and (
            event.people.keys() >= entered if event.is_a_season else event.people.keys() == entered
        )
        and all(0 <= (person.rating or 0) <= limits.RATING for person in event.people.values())
        and all(within(text, limits.NAME_LENGTH, Phrase("The name")) == text for text in texts)
    )


def _is_sound(event: EventRecord, entry: Entry) -> bool:
    if entry.division not in event.divisions or checked_entrant(entry.entrant) != entry.entrant:
        return False
    if entry.is_drawn and not (entry.is_accepted and event.divisions[entry.division].is_drawn):
        return False
    count = len(entry.entrant.people) if entry.is_accepted else 0
    return len(set(entry.people)) == len(entry.people) == count


def _has_their_entrants(event: EventRecord, draws: Mapping[str, Record]) -> bool:
    seats = [(e.division, e.entrant.id) for e in event.entries.values() if e.is_drawn]
    return len(set(seats)) == len(seats) and with_draws(event, draws).entries == event.entries
