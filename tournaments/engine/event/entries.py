"""Entries before the draw: adding, changing and moving them, and taking sign-ups."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.badges import with_typed_flag
from tournaments.engine.core.partners import is_own_partner, refuse_own_partner
from tournaments.engine.core.record import Entrant
from tournaments.engine.event.divisions import undrawn
from tournaments.engine.event.matching import matched
from tournaments.engine.event.record import Entry, EventDivision, EventRecord
from tournaments.engine.event.repeats import Identity, identity_of
from tournaments.engine.event.waiting_list import sign_ups
from tournaments.engine.formats.setup import checked_entrant, is_bye
from tournaments.engine.language.checks import check_entry_count
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Phrase


def checked_for_an_entry(entrant: Entrant) -> Entrant:
    if not entrant.people or is_bye(entrant.name):
        raise Refused("An entry needs a name.")
    return checked_entrant(replace(with_typed_flag(entrant), id=0, seed=0, withdrawn=False))


def with_new_entries(record: EventRecord, entries: Iterable[Entry]) -> EventRecord:
    numbered = dict(enumerate(entries, record.last_entry + 1))
    check_entry_count(len(record.entries) + len(numbered), is_a_season=record.is_a_season)
    checked = {
        id: replace(entry, entrant=checked_for_an_entry(entry.entrant))
        for id, entry in numbered.items()
    }
    for entry in checked.values():
        refuse_own_partner(entry.entrant)
    return _checked(record, checked)


def with_changed_entry(
    record: EventRecord, id: int, division: str, entrant: Entrant
) -> EventRecord:
    old = not_in_the_draw(record, id)
    refuse_own_partner(entrant, old.entrant)
    changed = {id: replace(old, division=division, entrant=checked_for_an_entry(entrant))}
    if division != old.division:
        undrawn(record, division)
        # Left behind, its repeats would take a place in the division that it was moved out of.
        for other, sign_up in sign_ups(record, old.division).items():
            if sign_up.repeats == id:
                changed[other] = replace(record.entries[other], division=division)
    return _checked(record, changed)


def all_moved(record: EventRecord, division: str, into: str) -> EventRecord:
    entries = record.entries_in(division).items()
    return _checked(record, {id: replace(entry, division=into) for id, entry in entries})


def accepted(record: EventRecord, ids: Sequence[int]) -> EventRecord:
    waiting = {id: record.entry(id) for id in ids if not record.entry(id).is_accepted}
    for entry in waiting.values():
        refuse_own_partner(entry.entrant)
    return _checked(record, {id: replace(e, is_accepted=True) for id, e in waiting.items()})


def _checked(record: EventRecord, entries: dict[int, Entry]) -> EventRecord:
    after = matched(record, entries)
    for division in {entry.division for entry in entries.values() if entry.is_accepted}:
        title, in_it = after.division(division).title, after.accepted_in(division)
        if len(in_it) > limits.ENTRANTS:
            raise Refused(
                "{division} would have more than {limit:,} entries.",
                division=title,
                limit=limits.ENTRANTS,
            )
        seen: dict[Identity, int] = {}
        for id, entry in in_it.items():
            first = seen.setdefault(identity_of(entry.entrant), id)
            # Two who enter alone may be namesakes. Two whole pairs hardly are.
            if first != id and len(entry.people) > 1 and {first, id} & entries.keys():
                raise Refused(
                    "{name} would be in {division} twice.", name=entry.entrant.name, division=title
                )
    return after


def not_in_the_draw(record: EventRecord, id: int) -> Entry:
    entry = record.entry(id)
    if entry.is_drawn:
        raise Conflict(
            "{name} is in the draw already. Change or withdraw them in their division.",
            name=entry.entrant.name,
        )
    return entry


def oddity(division: EventDivision, entrant: Entrant) -> Phrase | None:
    """It can be stored, and is seldom meant."""
    if is_own_partner(entrant):
        return Phrase("The same person twice")
    if division.is_for_pairs and len(entrant.people) == 1:
        return Phrase("No partner, in a division for pairs")
    if not division.is_for_pairs and len(entrant.people) == 2:
        return Phrase("A pair, in a division that is not for pairs")
    return None


def signed_up(record: EventRecord, division: str, entrant: Entrant) -> EventRecord:
    """Its refusals may speak only of accepted entries, which are public.

    So a repeat of another sign-up is stored, and so is one whose club leaves room for doubt.
    """
    if not record.settings.is_sign_up_open:
        raise Conflict("Sign-up is closed.")
    wanted, entrant = undrawn(record, division), checked_for_an_entry(entrant)
    if wanted.is_for_pairs and len(entrant.people) != 2:
        raise Refused("{division} is for pairs. Give your partner’s name.", division=wanted.title)
    if not wanted.is_for_pairs and len(entrant.people) != 1:
        raise Refused("{division} is not for pairs. Leave the partner out.", division=wanted.title)
    in_it = record.accepted_in(division).values()
    if any(identity_of(entry.entrant) == identity_of(entrant) for entry in in_it):
        raise Conflict(
            "{name} is entered in {division} already. If that is a namesake, tell the organiser.",
            name=entrant.name,
            division=wanted.title,
        )
    if sum(not entry.is_accepted for entry in record.entries.values()) >= limits.SIGN_UPS:
        raise Conflict("Too many sign-ups are waiting for the organiser. Try again later.")
    return with_new_entries(record, [Entry(division, entrant, is_accepted=False)])
