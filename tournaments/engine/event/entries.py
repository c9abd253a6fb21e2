"""Entries before the draw: adding, changing and removing them, sign-ups and the waiting list."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.badges import with_typed_flag
from tournaments.engine.core.people import club_key, name_key
from tournaments.engine.core.record import Entrant
from tournaments.engine.event.divisions import undrawn
from tournaments.engine.event.matching import matched
from tournaments.engine.event.record import Entry, EventDivision, EventRecord
from tournaments.engine.formats.setup import checked_entrant, is_bye
from tournaments.engine.language.checks import check_entry_count
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Phrase

Identity = frozenset[tuple[str, str]]


def identity_of(entrant: Entrant) -> Identity:
    """The same for one pair, whichever partner is named first and whatever clubs are given."""
    if len(entrant.people) > 1:
        return frozenset((name_key(person.name), "") for person in entrant.people)
    return frozenset((name_key(person.name), club_key(person.club)) for person in entrant.people)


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
    return _checked(record, checked)


def with_changed_entry(
    record: EventRecord, id: int, division: str, entrant: Entrant
) -> EventRecord:
    old = not_in_the_draw(record, id)
    if division != old.division:
        undrawn(record, division)
    return _checked(
        record, {id: replace(old, division=division, entrant=checked_for_an_entry(entrant))}
    )


def all_moved(record: EventRecord, division: str, into: str) -> EventRecord:
    entries = record.entries_in(division).items()
    return _checked(record, {id: replace(entry, division=into) for id, entry in entries})


def accepted(record: EventRecord, ids: Sequence[int]) -> EventRecord:
    waiting = {id: record.entry(id) for id in ids if not record.entry(id).is_accepted}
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
    """It is allowed, and seldom meant."""
    if division.is_for_pairs and len(entrant.people) == 1:
        return Phrase("No partner, in a division for pairs")
    if not division.is_for_pairs and len(entrant.people) == 2:
        return Phrase("A pair, in a division that is not for pairs")
    return None


def signed_up(record: EventRecord, division: str, entrant: Entrant) -> EventRecord:
    """Its refusals may speak only of accepted entries, which are public."""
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


def sign_ups(record: EventRecord, division: str) -> dict[int, int | None]:
    """Those not accepted yet, each with its place on the waiting list, or None if there is room."""
    waiting = [id for id, entry in record.entries_in(division).items() if not entry.is_accepted]
    capacity = record.division(division).capacity
    if capacity is None:
        return dict.fromkeys(waiting)
    room = max(0, capacity - len(record.accepted_in(division)))
    return {id: count - room if count > room else None for count, id in enumerate(waiting, 1)}


def is_full(record: EventRecord, division: str) -> bool:
    capacity = record.division(division).capacity
    return capacity is not None and len(record.entries_in(division)) >= capacity


def repeated_sign_ups(record: EventRecord, division: str) -> set[int]:
    """Those with the names and clubs of an accepted entry, or of an earlier sign-up."""
    seen = {identity_of(entry.entrant) for entry in record.accepted_in(division).values()}
    repeated = set()
    for id in sign_ups(record, division):
        identity = identity_of(record.entries[id].entrant)
        if identity in seen:
            repeated.add(id)
        seen.add(identity)
    return repeated


def sign_ups_with_room(record: EventRecord) -> list[int]:
    """What the organiser can accept all at once."""
    found = []
    for key, division in record.in_order.items():
        repeated = repeated_sign_ups(record, key)
        wanted = [id for id in sign_ups(record, key) if id not in repeated]
        room = (division.capacity or limits.ENTRANTS) - len(record.accepted_in(key))
        if not division.is_drawn:
            found += wanted[: max(0, room)]
    return found
