"""Adding, changing and removing an event's divisions."""

from collections.abc import Mapping
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.event.naming import short_name_for
from tournaments.engine.event.record import EventDivision, EventRecord
from tournaments.engine.formats import format_named
from tournaments.engine.formats.chains.checks import checked_stages
from tournaments.engine.language.checks import check_division_count, check_range
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import within
from tournaments.engine.settings.options import (
    OPTIONS,
    Options,
    check_options,
    options_for,
)
from tournaments.engine.settings.stages import CHAIN


def checked_division(division: EventDivision) -> EventDivision:
    name = within(division.name, limits.NAME_LENGTH, Phrase("The division"))
    short_name = within(division.short_name, limits.SHORT_NAME_LENGTH, Phrase("The short name"))
    # A tournament may have no title.
    if not (name or division.is_drawn):
        raise Refused("A division needs a name.")
    if division.capacity is not None:
        check_range(Phrase("The capacity"), division.capacity, 2, limits.ENTRANTS)
    if division.format:
        format = format_named(division.format)
        check_options(division.options, format.options, format.tiebreaks)
    else:
        check_options(division.options, OPTIONS, ())
    if division.format == CHAIN:
        checked_stages([stage.sharing(division.options) for stage in division.stages])
    else:
        division = replace(division, stages=())
    within(division.options.draw_code, limits.DRAW_CODE_LENGTH, Phrase("The draw code"))
    return replace(division, name=name, short_name=short_name)


def like_the_others(record: EventRecord) -> EventDivision:
    """A new division is drawn by lot, and is of the sport that the last one is."""
    sports = [division.options.sport for division in record.in_order.values()]
    options = options_for(Options(fixed_seeds=0), sports[-1] if sports else "other")
    return EventDivision("", "", options=options)


def with_new_division(record: EventRecord, key: str, division: EventDivision) -> EventRecord:
    check_division_count(len(record.divisions) + 1, is_a_season=record.is_a_season)
    position = max((each.position for each in record.divisions.values()), default=0) + 1
    return with_changed_division(record, key, replace(division, position=position))


def with_changed_division(record: EventRecord, key: str, division: EventDivision) -> EventRecord:
    """A blank short name is proposed."""
    division = checked_division(division)
    others = [each for other, each in record.divisions.items() if other != key]
    is_taken = division.name.casefold() in (each.name.casefold() for each in others)
    if is_taken and not (division.is_drawn or record.is_a_season):
        raise Refused("There is already a division called “{name}”.", name=division.name)
    if not division.short_name:
        short_name = short_name_for(division.name, [each.short_name for each in others])
        division = replace(division, short_name=short_name)
    record = record.with_division(key, division)
    check_short_names(record)
    return record


def check_short_names(record: EventRecord) -> None:
    short_names = {division.short_name.casefold() for division in record.divisions.values()}
    if len(short_names - {""}) < len(record.divisions):
        raise Refused("Give each division a short name of its own, such as MS or U12.")


def without_division(record: EventRecord, key: str) -> EventRecord:
    """Its entries go with it."""
    others = {other: division for other, division in record.divisions.items() if other != key}
    return replace(record, divisions=others).without_entries(set(record.entries_in(key)))


def with_new_keys(record: EventRecord, new: Mapping[str, str]) -> EventRecord:
    """`new` is by the old key, and may leave some out."""
    return replace(
        record,
        plan=record.plan and record.plan.with_divisions_renamed(new),
        divisions={new.get(key, key): division for key, division in record.divisions.items()},
        entries={
            id: replace(entry, division=new[entry.division]) if entry.division in new else entry
            for id, entry in record.entries.items()
        },
    )


def undrawn(record: EventRecord, key: str) -> EventDivision:
    division = record.division(key)
    if division.is_drawn:
        raise Conflict("{division} has been drawn already.", division=division.title)
    return division
