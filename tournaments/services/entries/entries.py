"""An event's entries: the organiser's, and those that come through the sign-up link."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils.crypto import constant_time_compare

from tournaments.engine.core.record import Entrant
from tournaments.engine.entrants import editing
from tournaments.engine.event import divisions, entries
from tournaments.engine.event.namesakes import guesses_between
from tournaments.engine.event.record import Entry
from tournaments.engine.language.errors import Conflict
from tournaments.models import Event, Role
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import few
from tournaments.services.core.write import write
from tournaments.services.entries import entrants


def add(actor: Actor, division: str, entrant: Entrant) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        title = divisions.undrawn(now.event, division).title
        record = entries.with_new_entries(now.event, [Entry(division, entrant)])
        name = record.entries[record.last_entry].entrant.name
        details = {"division": title, "name": name, **guesses_between(now.event, record)}
        return Edit(record, Action.ENTRY_ADDED, details)

    return write(actor, decide)


def change(actor: Actor, id: int, division: str, changes: Mapping[str, Any]) -> Outcome:
    """`changes` are those of a drawn entrant."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        old = now.event.entry(id)
        entrant = editing.revised(old.entrant, changes)
        record = entries.with_changed_entry(now.event, id, division, entrant)
        details = {
            "name": record.entries[id].entrant.name,
            "division": record.divisions[division].title,
            **guesses_between(now.event, record),
        }
        action = Action.ENTRY_CHANGED if division == old.division else Action.ENTRY_MOVED
        return Edit(record, action, details)

    return write(actor, decide)


def remove(actor: Actor, id: int) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record, entry = now.event, entries.not_in_the_draw(now.event, id)
        details = {"name": entry.entrant.name, "division": record.divisions[entry.division].title}
        return Edit(record.without_entries({id}), Action.ENTRY_REMOVED, details)

    return write(actor, decide)


def accept(actor: Actor, ids: Sequence[int]) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record = entries.accepted(now.event, ids)
        names = [
            record.entries[id].entrant.name for id in ids if not now.event.entries[id].is_accepted
        ]
        details = {"names": few(names), **guesses_between(now.event, record)}
        return Edit(record, Action.ACCEPTED, details)

    return write(actor, decide)


@transaction.atomic
def add_to_the_draw(actor: Actor, id: int, consent: Consent = NOT_GIVEN) -> Outcome:
    """For someone who came after it was made. It is a late entry in their division."""
    actor.require(Role.ORGANISER)
    hall = Locked.at(actor.event).hall
    entry = entries.not_in_the_draw(hall.event, id)
    if not (snapshot := hall.snapshot_of(entry.division)):
        raise Conflict(
            "{division} is not drawn yet.", division=hall.event.divisions[entry.division].title
        )
    return entrants.add_entrant(actor.in_division(snapshot.division), entry.entrant, consent)


def set_sign_up(actor: Actor, *, is_open: bool) -> Outcome:
    actor.require(Role.ORGANISER)
    action = Action.SIGN_UP_OPENED if is_open else Action.SIGN_UP_CLOSED
    return write(actor, lambda now: Edit(now.event.with_settings(is_sign_up_open=is_open), action))


def check_sign_up_key(event: Event, key: str) -> None:
    if not constant_time_compare(event.sign_up_key, key.encode(errors="replace")):
        raise Forbidden("This link is incomplete or was replaced. Ask the organiser for a new one.")


def sign_up(event: Event, key: str, division: str, entrant: Entrant) -> Outcome:
    """The one change that needs no role. The new entry is the record's last."""

    def decide(now: Locked) -> Edit:
        check_sign_up_key(now.place.event, key)
        record = entries.signed_up(now.event, division, entrant)
        details = {
            "name": record.entries[record.last_entry].entrant.name,
            "division": record.divisions[division].title,
        }
        return Edit(record, Action.SIGNED_UP, details)

    return write(Actor(event, Role.PUBLIC), decide)
