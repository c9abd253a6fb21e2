"""Deleting a tournament or an event, and bringing it back.

What is deleted leaves the tables, so nothing can reach it by a link. Its JSON backup and its keys
stay in one row, and bringing it back is opening that backup.
"""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from functools import reduce
from io import BytesIO

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.engine.event.divisions import without_division
from tournaments.engine.language.errors import NotFound
from tournaments.models import Deleted, Division, Event, Place, Role
from tournaments.services.backups import backing_up, importing
from tournaments.services.core import once
from tournaments.services.core.access import Actor, grant_for
from tournaments.services.core.edits import Locked
from tournaments.services.database import automatic, player_keys, replaced_keys
from tournaments.services.database.copies import Reason
from tournaments.services.events import joining, rejoining
from tournaments.services.storage import finding, halls

KEPT_FOR = timedelta(days=30)

Kind = Deleted.Kind


def back_up_first() -> None:
    with once.paused():
        automatic.back_up(Reason.DELETE)


@transaction.atomic
def delete(actor: Actor, *, for_good: bool = False) -> None:
    actor.require(Role.ORGANISER)
    place = finding.lock(actor.place)
    if isinstance(place, Division):
        row = _delete_a_division(place, actor.device)
    else:
        row = _delete_an_event(place, Kind.EVENT)
    if for_good:
        erase(row)


def _delete_an_event(event: Event, kind: Deleted.Kind) -> Deleted:
    row = _row(event, kind, backing_up.back_up(Actor(event, Role.ORGANISER)))
    row.save()
    event.delete()
    return row


def _delete_a_division(division: Division, device: str) -> Deleted:
    row = _row(division, Kind.TOURNAMENT, backing_up.back_up(Actor(division, Role.ORGANISER)))
    event = division.event
    if event.is_lone:
        event.delete()
    else:
        row.event_id, row.keys = event.public_id, row.keys | _keys_of(event)
        place = rejoining.places_in(halls.event_hall(event))[row.public_id]
        row.places_in_event = {row.public_id: place}
        left = rejoining.take_out(Actor(event, Role.ORGANISER, device), division)
        if not (left.divisions or left.is_a_season):
            _delete_an_event(finding.lock_event(event), Kind.EMPTIED_EVENT)
    row.save()
    return row


@transaction.atomic
def dissolve(actor: Actor, agreed: str = "") -> None:
    """The drawn divisions go on alone, and the rest of the event is kept."""
    actor.require(Role.ORGANISER)
    now = Locked.at(actor.event)
    rest = reduce(without_division, now.event.drawn, now.event)
    row = _row(now.place, Kind.SPLIT_EVENT, backing_up.back_up_a_part(now, rest))
    row.places_in_event = rejoining.places_in(now.hall)
    row.save()
    joining.dissolve(actor, agreed)


def _row(place: Place, kind: Deleted.Kind, backup: bytes) -> Deleted:
    return Deleted(
        kind=kind,
        public_id=place.public_id,
        name=place.name,
        deleted_at=timezone.now(),
        time_zone=place.time_zone,
        backup=zlib.compress(backup),
        keys=_keys_of(*_with_its_divisions(place)),
    )


def _with_its_divisions(place: Place) -> list[Place]:
    return [*place.divisions.filter(is_drawn=True), place] if isinstance(place, Event) else [place]


def _keys_of(*places: Place) -> dict[str, dict[str, str]]:
    """By the name of its column or, for a player's, by the entrant's id."""

    def own(place: Place) -> dict[str, str]:
        players = player_keys.issued(place) if isinstance(place, Division) else {}
        keys = {name: getattr(place, name) for name in place.KEYS}
        return keys | {str(entrant): key for entrant, key in players.items()}

    return {place.public_id: own(place) for place in places}


def everything() -> QuerySet[Deleted]:
    rows = Deleted.objects.filter(deleted_at__gt=timezone.now() - KEPT_FOR)
    listed = rows.exclude(kind=Kind.EMPTIED_EVENT).defer("backup", "places_in_event")
    return listed.order_by("-deleted_at", "-pk")


def organised_with(grants: Mapping[str, str]) -> list[Deleted]:
    """Those that a browser with these links could have deleted."""

    def is_held(row: Deleted) -> bool:
        keys = (row.keys[id]["organiser_key"] for id in (row.public_id, row.event_id) if id)
        return any(grant_for(replaced_keys.in_force(key)) in grants.values() for key in keys)

    return (
        [row for row in everything().filter(keys__has_any_keys=list(grants)) if is_held(row)]
        if grants
        else []
    )


def kept_until(row: Deleted) -> datetime:
    return row.deleted_at + KEPT_FOR


def bring_back(row: Deleted, device: str = "") -> Place:
    """With its links. If a backup of it has been opened meanwhile, it comes back as a copy."""
    whole = Deleted.objects.filter(pk=row.pk).first()
    if whole is None:
        raise gone()
    if emptied := Deleted.objects.filter(kind=Kind.EMPTIED_EVENT, public_id=row.event_id).last():
        with suppress(NotFound):  # another of its divisions has just brought it back
            bring_back(emptied)
    place = importing.import_file(BytesIO(zlib.decompress(whole.backup)).read, "deleted.json").place
    with transaction.atomic():
        is_first, _ = Deleted.objects.filter(pk=row.pk).delete()
        if is_first:
            for each in _with_its_divisions(place):
                _give_back_its_keys(each, whole)
            _rejoin(whole, device)
        else:
            place.event.delete()
    if not is_first:
        raise gone()
    return type(place).objects.get(pk=place.pk)


def _give_back_its_keys(place: Place, row: Deleted) -> None:
    keys = {n: replaced_keys.in_force(k) for n, k in row.keys.get(place.public_id, {}).items()}
    players = {int(name): keys.pop(name) for name in list(keys) if name.isdigit()}
    type(place).objects.filter(pk=place.pk).update(**keys)
    if isinstance(place, Division):
        player_keys.keep(place, players)


def _rejoin(row: Deleted, device: str) -> None:
    """Each is known by its key too, since anyone can open a backup at an address that is free."""
    event_id = row.event_id or row.public_id
    event_key = replaced_keys.in_force(row.keys[event_id]["organiser_key"])
    event = Event.objects.filter(public_id=event_id, organiser_key=event_key, is_lone=False).first()
    for id, place in row.places_in_event.items():
        key = row.keys[id]["organiser_key"]
        if key == row.keys[event_id]["organiser_key"]:
            key = event_key  # they were one link, and were replaced as one
        alone = Division.objects.filter(public_id=id, organiser_key=key, event__is_lone=True)
        if event and alone.exists():
            rejoining.put_back(Actor(event, Role.ORGANISER, device), id, place)


@transaction.atomic
def erase(row: Deleted) -> None:
    Deleted.objects.filter(pk=row.pk).delete()
    if row.kind == Kind.EVENT:
        # With the divisions that were deleted before it, unless it only had that event's address.
        key = row.keys[row.public_id]["organiser_key"]
        for division in everything().filter(event_id=row.public_id):
            if replaced_keys.in_force(division.keys[row.public_id]["organiser_key"]) == key:
                division.delete()
    if not Deleted.objects.filter(event_id=row.event_id).exists():
        Deleted.objects.filter(kind=Kind.EMPTIED_EVENT, public_id=row.event_id).delete()


def gone() -> NotFound:
    return NotFound("It has been brought back already, or deleted for good.")


def erase_what_has_expired() -> None:
    expired = Deleted.objects.filter(deleted_at__lte=timezone.now() - KEPT_FOR)
    if expired.exists():
        # The clock may be wrong.
        back_up_first()
        expired.delete()
