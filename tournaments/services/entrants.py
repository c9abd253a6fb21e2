"""Late entry, renaming, withdrawal and return, and swapping places."""

from collections.abc import Mapping
from typing import Any

from tournaments.engine import entrants, setup
from tournaments.engine.formats import state_of
from tournaments.engine.record import Entrant
from tournaments.engine.swiss.rounds import welcome
from tournaments.models import Role
from tournaments.services.access import Actor
from tournaments.services.consent import NOT_GIVEN, Consent
from tournaments.services.history import Action
from tournaments.services.settings import redrawn
from tournaments.services.store import Snapshot
from tournaments.services.write import Edit, Outcome, write


def add_entrant(
    actor: Actor, entrant: Entrant, *, half_points: bool = False, meets_bye: bool = False
) -> Outcome:
    """The two choices concern the Swiss rounds that were paired without them."""
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        late = entrants.newcomer(snapshot.state.record, entrant)
        admitted = state_of(entrants.admit(snapshot.state, late))
        record = welcome(admitted, late.id, half_points=half_points, meets_bye=meets_bye)
        return Edit(record, Action.ENTERED, {"name": late.name})

    return write(actor, decide)


def add_entrant_and_redraw(actor: Actor, entrant: Entrant, consent: Consent) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        record = snapshot.state.record
        late = entrants.newcomer(record, entrant)
        drawn = redrawn(snapshot, record.with_entrant(late), consent)
        return Edit(drawn, Action.ENTERED_BY_REDRAW, {"name": late.name})

    return write(actor, decide, consent)


def change_entrant(
    actor: Actor,
    entrant_id: int,
    changes: Mapping[str, Any],
    consent: Consent = NOT_GIVEN,
    *,
    void: bool = False,
) -> Outcome:
    """`changes` may hold name, club, rating, label, labels, members and withdrawn."""
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        state = snapshot.state
        old = state.record.entrant(entrant_id)
        new = setup.checked_entrant(entrants.revised(old, changes))
        details = {"name": new.name, "old": old.name}
        if new.withdrawn and not old.withdrawn:
            return Edit(
                entrants.withdraw(state, new, void=void),
                Action.VOIDED if void else Action.WITHDREW,
                details,
            )
        if old.withdrawn and not new.withdrawn:
            return Edit(entrants.bring_back(state, new), Action.RETURNED, details)
        action = Action.EDITED if new.name == old.name else Action.RENAMED
        return Edit(state.record.with_entrant(new), action, details)

    return write(actor, decide, consent)


def swap_entrants(actor: Actor, first_id: int, second_id: int) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        first, second = map(snapshot.state.record.entrant, (first_id, second_id))
        details = {"first": first.name, "second": second.name}
        return Edit(entrants.swap(snapshot.state, first, second), Action.SWAPPED, details)

    return write(actor, decide)
