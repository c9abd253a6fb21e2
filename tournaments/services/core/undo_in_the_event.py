"""An event's own record without one earlier change, unless later ones build on it."""

from dataclasses import replace

from django.db.models import QuerySet

from tournaments.engine.core.record import Record
from tournaments.engine.event import members
from tournaments.engine.event.divisions import with_new_keys
from tournaments.engine.event.entrants import lone_event, with_their_settings
from tournaments.engine.event.integrity import check_event
from tournaments.engine.event.record import EventRecord
from tournaments.engine.history.patch import Patch, with_people_as_before
from tournaments.engine.history.undoing import BuiltOn
from tournaments.engine.language.errors import Refused
from tournaments.engine.scheduling.plan_checks import refuse_closing_busy_courts
from tournaments.files.backup import stored
from tournaments.models import Change, Division, new_public_id
from tournaments.services.core import creating
from tournaments.services.core.edits import Locked
from tournaments.services.core.history import standing
from tournaments.services.storage import public_ids, store


def event_without(
    change: Change, backwards: Patch, now: Locked, record: Record | None
) -> EventRecord | None:
    """`record` is what its division's becomes. None if the event stays as it is."""
    forwards = stored.PATCH.load(change.after)
    if backwards.entrants and not backwards.changes_what_is_shared:
        _check_members_can_be_parted(now.event, forwards)
        return _with_names_as_before(
            with_people_as_before(now.event, backwards, forwards), now.event, backwards
        )

    if record and not (backwards.divisions or now.event.is_lone):
        _undo_on_its_own(backwards, now.snapshot.division, record)
        return None

    in_force = standing(now.place.event.history).filter(position__gte=change.position)
    later = in_force[: list(in_force.values_list("pk", flat=True)).index(change.pk)]
    draws = {own.division.public_id: own.state.record for own in now.hall.snapshots}
    is_as_it_was_left = _applied(forwards, now.event, draws) == now.event
    if record:
        draws[now.place.public_id] = record
    event = _with_names_as_before(_applied(backwards, now.event, draws), now.event, backwards)
    for key, renamed in members.renamed_in_draws(now.event, event, event.entries).items():
        draws[key] = members.with_names_from(draws[key], renamed)
    if not (is_as_it_was_left and _is_sound(event, draws)) or _is_in_use(now, event, later):
        raise BuiltOn(_resting_on(forwards, later, draws.keys() - set(event.drawn)))
    if event.is_lone and not now.event.is_lone:
        # Whoever has only the event's links would be locked out.
        shared, own = now.place.event, now.place
        own.organiser_key, own.scorer_key = shared.organiser_key, shared.scorer_key
    if event.plan != now.event.plan and later.exists():
        refuse_closing_busy_courts(now.hall.timetable, event.plan)

    # A division's id was free for others to take while it was removed.
    taken = public_ids.taken(event.divisions.keys() - now.event.divisions.keys())
    return with_new_keys(event, {key: new_public_id() for key in taken})


def _check_members_can_be_parted(now: EventRecord, forwards: Patch) -> None:
    """Two who became one cannot be told apart in a night that has been changed since."""
    has_merged = now.is_a_season and None in forwards.people.values()
    if has_merged and any(now.entries.get(id) != left for id, left in forwards.entries.items()):
        raise BuiltOn([], Refused("The member’s details have been changed since."))


def _with_names_as_before(event: EventRecord, now: EventRecord, backwards: Patch) -> EventRecord:
    """A member gets their earlier name back also in the nights that have been added since."""
    for id in backwards.people.keys() & event.people.keys() & now.people.keys():
        if event.is_a_season and event.people[id].name != now.people[id].name:
            event = members.renamed(event, id, event.people[id].name)
    return event


def with_later_names(backwards: Patch, change: Change, record: Record) -> Patch:
    """A name that was since corrected from another night, or under Members, stays corrected."""
    entrants = dict(backwards.entrants)
    left = stored.PATCH.load(change.after).entrants if entrants else {}
    for id, then in backwards.entrants.items():
        after, now = left.get(id), record.entrants.get(id)
        if then and after and now and (after.name, after.members) != (now.name, now.members):
            if (then.name, then.members) != (after.name, after.members):
                raise BuiltOn([], Refused("The name has been corrected again since."))
            entrants[id] = replace(then, name=now.name, members=now.members)
    return replace(backwards, entrants=entrants)


def _undo_on_its_own(backwards: Patch, division: Division, record: Record) -> None:
    """A change to its courts or prizes from when it was lone counts for when it is lone again."""
    own = store.on_its_own(division)
    event = backwards.applied_to_event(lone_event(division.public_id, record, own))
    check_event(event, {division.public_id: record})
    own = replace(own, plan=event.plan, prizes=event.settings.prizes)
    division.on_its_own = stored.ON_ITS_OWN.dump(own)


def _applied(patch: Patch, event: EventRecord, draws: dict[str, Record]) -> EventRecord:
    event = patch.applied_to_event(event)
    return with_their_settings(event, {key: draws[key] for key in event.drawn if key in draws})


def _is_in_use(now: Locked, becomes: EventRecord, later: QuerySet[Change]) -> bool:
    """Whether anything has happened in a draw that would be deleted, or an event that would go."""
    if becomes.is_lone and not now.event.is_lone:
        return any(change.division_id != now.place.pk for change in later)
    going = [own for own in now.hall.snapshots if own.division.public_id not in becomes.drawn]
    return any(own.state.record.results or standing(own.division.history).exists() for own in going)


def _is_sound(event: EventRecord, draws: dict[str, Record]) -> bool:
    try:
        creating.check_time_zone(event.settings.time_zone)
        check_event(event, draws)
    except Refused:
        return False
    return True


def _resting_on(own: Patch, later: QuerySet[Change], going: set[str]) -> list[Change]:
    """The later changes to the same things, and any in a division whose draw would go."""
    changes = list(later.select_related("division", "event").defer("before"))
    resting = [
        other
        for other in changes
        if stored.PATCH.load(other.after).overlaps_in_the_event(own)
        or other.place.public_id in going
    ]
    return resting or changes
