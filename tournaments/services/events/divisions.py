"""An event's divisions before their draw, and drawing them."""

from collections.abc import Callable

from tournaments.engine.event import divisions, drawing, entries, growing
from tournaments.engine.event.record import EventDivision
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.settings.details import Details
from tournaments.models import Role, new_public_id
from tournaments.services.core import creating
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import few
from tournaments.services.core.write import write
from tournaments.services.events import founding, moving
from tournaments.services.events.founding import Listed


def add(actor: Actor, division: EventDivision) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        key = new_public_id()
        record = divisions.with_new_division(now.event, key, division)
        return Edit(record, Action.DIVISION_ADDED, {"division": record.divisions[key].title})

    return write(actor, decide)


def add_with_entries(actor: Actor, listed: Listed, details: Details, *, draws: bool) -> Outcome:
    """In a season it is the next night. `details` are for its heading, once it is drawn."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        key, states = new_public_id(), {}
        record = founding.with_listed(now.event, {key: listed})
        if draws and record.entries_in(key):
            record, states[key] = drawing.drawn(
                record, key, creating.new_draw_code(), details=details
            )
        elif details != Details():
            raise Refused("A division has details of its own only once it is drawn.")
        title = record.divisions[key].title
        if record.is_a_season:
            return Edit(record, Action.NIGHT_ADDED, {"name": title}, draws=states)
        return Edit(record, Action.DIVISION_ADDED, {"division": title}, draws=states)

    return write(actor, decide)


def add_a_second(
    actor: Actor, title: str, first_name: str, second: EventDivision, consent: Consent = NOT_GIVEN
) -> Outcome:
    """A lone tournament's event comes into view, with its heading, and its links open it all."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        if not now.event.is_lone:
            raise Conflict("This tournament is a division of an event already.")
        key = new_public_id()
        record, event = growing.with_a_second_division(
            now.event, now.state.record, title, first_name, key, second
        )
        moving.share_with_its_event(now.snapshot.division, event.settings.details)
        details = {"division": event.divisions[key].title}
        return Edit(record, Action.DIVISION_ADDED, details, event=event)

    return write(actor, decide, consent)


def change(actor: Actor, key: str, changed: Callable[[EventDivision], EventDivision]) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        wanted = changed(divisions.undrawn(now.event, key))
        record = divisions.with_changed_division(now.event, key, wanted)
        return Edit(record, Action.DIVISION_CHANGED, {"division": record.divisions[key].title})

    return write(actor, decide)


def remove(actor: Actor, key: str, *, into: str = "") -> Outcome:
    """With `into`, its entries move to that division."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record, title = now.event, divisions.undrawn(now.event, key).title
        if not into:
            without = divisions.without_division(record, key)
            return Edit(without, Action.DIVISION_REMOVED, {"division": title})
        if into == key:
            raise Refused("Choose another division.")
        details = {"old": title, "division": divisions.undrawn(record, into).title}
        merged = divisions.without_division(entries.all_moved(record, key, into), key)
        return Edit(merged, Action.DIVISIONS_MERGED, details)

    return write(actor, decide)


def draw(actor: Actor, key: str | None, *, only_present: bool) -> Outcome:
    """One division or, with None, every one that has enough entries and is not drawn yet."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record, states, too_few = now.event, {}, []
        for each in [key] if key else [k for k, d in record.in_order.items() if not d.is_drawn]:
            if key or len(drawing.to_be_drawn(record, each, only_present=only_present)) > 1:
                code = creating.new_draw_code()
                record, states[each] = drawing.drawn(record, each, code, only_present=only_present)
            else:
                too_few.append(record.divisions[each].title)
        if not states:
            raise Conflict("No division is waiting with the 2 entries that a draw needs.")
        details = {
            "names": few([record.divisions[each].title for each in states]),
            "absent": [
                entry.entrant.name
                for each in states
                for entry in record.accepted_in(each).values()
                if not entry.is_drawn
            ],
            "too_few": too_few,
        }
        return Edit(record, Action.DRAWN, details, draws=states)

    return write(actor, decide)
