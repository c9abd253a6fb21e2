"""Late entry, renaming, withdrawal and return, and swapping places."""

from collections.abc import Mapping
from typing import Any

from tournaments.engine.arranging import moves
from tournaments.engine.core.partners import refuse_own_partner
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.entrants import editing, grades, withdrawals
from tournaments.engine.formats import setup, state_of
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.options import is_go
from tournaments.engine.stages.swiss.latecomers import welcome
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.engine.teams.lineups import with_renamed_players
from tournaments.files.trf.heading import unpacked
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Details, Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.entries import in_a_season
from tournaments.services.play.settings import redrawn
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot


def add_entrant(
    actor: Actor,
    entrant: Entrant,
    consent: Consent = NOT_GIVEN,
    *,
    half_points: bool = False,
    meets_bye: bool = False,
) -> Outcome:
    """`half_points` and `meets_bye` concern the Swiss rounds that the entrant has missed."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        late = editing.newcomer(now.state.record, entrant)
        admitted = state_of(editing.admit(now.state, late))
        first = admitted.alone(admitted.stages[0])
        record = welcome(first, late.id, half_points=half_points, meets_bye=meets_bye).whole()
        details: dict[str, object] = {"name": late.name}
        if opponents := editing.opponents(state_of(record), late.id):
            details["opponents"] = opponents
        return Edit(record, Action.ENTERED, details)

    return write(actor, decide, consent)


def add_entrant_and_redraw(actor: Actor, entrant: Entrant, consent: Consent) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record = now.state.record
        late = editing.newcomer(record, entrant)
        details = {"name": late.name}
        return redrawn(now.snapshot, record.with_entrant(late), Action.ENTERED_BY_REDRAW, details)

    return write(actor, decide, consent)


def change_entrant(
    actor: Actor,
    entrant_id: int,
    changes: Mapping[str, Any],
    consent: Consent = NOT_GIVEN,
    *,
    void: bool = False,
    keeps_grade: bool = False,
    is_someone_else: bool = False,
) -> Outcome:
    """`changes` may hold name, club, rating, labels, grade, members, fide_details and withdrawn.

    `keeps_grade` is for a caller to whom a go player's grade is a field apart from the labels.
    In a season a new name is a correction for every night, unless it `is_someone_else`.
    """
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        edit = in_its_division(now)
        if not now.place.event.is_a_season:
            return edit
        follow_up = in_a_season.for_a_substitute if is_someone_else else in_a_season.in_every_night
        return follow_up(now, edit, entrant_id)

    def in_its_division(now: Locked) -> Edit:
        state = now.state
        if "fide_details" in changes:
            state = state_of(unpacked(state.record))
        old = state.record.entrant(entrant_id)
        is_kept = keeps_grade and any(is_go(each.record.options) for each in state.stages)
        wanted = grades.keeping_the_grade(old, changes) if is_kept else changes
        new = setup.checked_entrant(editing.revised(old, wanted))
        refuse_own_partner(new, old)
        details: dict[str, object] = {"name": new.name, "old": old.name}
        if void and not (old.withdrawn or new.withdrawn):
            raise Refused("Only the results of someone who withdraws can be voided.")
        if new.withdrawn and (void or not old.withdrawn):
            elsewhere = _still_playing_elsewhere(now.snapshot, entrant_id)
            return _withdrawal(state, new, details | elsewhere, void=void)
        if old.withdrawn and not new.withdrawn:
            return _return(state, new, details)
        action = Action.EDITED if new.name == old.name else Action.RENAMED
        return Edit(with_renamed_players(state, new), action, details)

    return write(actor, decide, consent)


def change_fide_details(actor: Actor, typed: Mapping[int, Mapping[str, str]]) -> Outcome:
    """Of several players at once, by id."""
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit | None:
        record, changed = unpacked(now.state.record), []
        for id, texts in typed.items():
            old = record.entrant(id)
            if (new := editing.with_fide_details(old, texts)) != old:
                record = record.with_entrant(new)
                changed.append(id)
        names = str(record.names(changed))
        return Edit(record, Action.EDITED, {"name": names}) if changed else None

    return write(actor, decide)


def _still_playing_elsewhere(snapshot: Snapshot, entrant_id: int) -> dict[str, list[str]]:
    """Whoever goes home hurt must be withdrawn from each division, so say which those are."""
    if snapshot.division.event.is_lone:
        return {}
    hall = hall_of(snapshot)
    own = hall.positions[snapshot.division.public_id]
    found = [
        f"{hall.event.people[person].name} ({hall.divisions[position].short_name})"
        for person in hall.people_of(snapshot.division, entrant_id)
        for position, entrant in hall.seats_of(person)
        if position != own and _has_more_to_play(hall.divisions[position].state, entrant)
    ]
    return {"elsewhere": found} if found else {}


def _withdrawal(state: State, entrant: Entrant, details: Details, *, void: bool) -> Edit:
    record = withdrawals.withdraw(state, entrant, void=void)
    given_up = [
        state.record.numbers[key] for key in state.record.results.keys() - record.results.keys()
    ]
    if given_up:
        details = {**details, "both_absent": sorted(given_up)}
    return Edit(record, Action.VOIDED if void else Action.WITHDREW, details)


def _return(state: State, entrant: Entrant, details: Details) -> Edit:
    record = withdrawals.bring_back(state, entrant)
    lasting = [match.label for match in withdrawals.lasting_forfeits(state, entrant.id)]
    if not lasting:
        return Edit(record, Action.RETURNED, details)
    is_out = not _has_more_to_play(state_of(record), entrant.id)
    action = Action.RETURNED_TOO_LATE if is_out else Action.RETURNED
    return Edit(record, action, {**details, "forfeits": lasting})


def _has_more_to_play(state: State, entrant: int) -> bool:
    if any(
        entrant in each.entrants and not each.is_finished for each in state.stages_of(PairedRounds)
    ):
        return True
    return not all(match.is_over for match in state.matches_of(entrant))


def swap_entrants(
    actor: Actor, first_id: int, second_id: int, consent: Consent = NOT_GIVEN
) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        first, second = map(now.state.record.entrant, (first_id, second_id))
        details = {"first": first.name, "second": second.name}
        return Edit(moves.swap(now.state, first, second), Action.SWAPPED, details)

    return write(actor, decide, consent)
