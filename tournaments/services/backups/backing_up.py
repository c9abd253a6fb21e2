"""Backing up an event or one tournament, and copying a tournament."""

from base64 import b64encode
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from tournaments.engine import limits
from tournaments.engine.event.entrants import lone_event
from tournaments.engine.event.record import EventRecord
from tournaments.engine.formats import state_of
from tournaments.engine.history.patch import outside_its_event
from tournaments.files.backup import stored
from tournaments.files.backup.writing import (
    FORMAT_VERSION,
    Backup,
    LoggedChange,
    PrintedCertificate,
    write_backup,
)
from tournaments.models import Place, Role
from tournaments.services.core import creating
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Locked
from tournaments.services.headings import heading
from tournaments.services.storage import logos, store
from tournaments.services.storage.store import Snapshot


def back_up(actor: Actor) -> bytes:
    """A division's own backup holds it as a lone tournament."""
    actor.require(Role.ORGANISER)
    with transaction.atomic():
        now = Locked.at(actor.place)
        fields = _as_a_lone_tournament(now) if now.is_a_division else _of_an_event(now, now.event)
    return write_backup(Backup.model_validate(fields))


def back_up_a_part(now: Locked, record: EventRecord) -> bytes:
    """Of an event, with only the divisions that are in `record`."""
    return write_backup(Backup.model_validate(_of_an_event(now, record)))


def _of_an_event(now: Locked, record: EventRecord) -> dict[str, Any]:
    divisions = [
        _of_a_division(own) | {"times": now.hall.times_of(own.division.public_id)}
        for own in now.hall.snapshots
        if own.division.public_id in record.divisions
    ]
    fields = {"format_version": FORMAT_VERSION, "event": record, "divisions": divisions}
    return _common_fields(now.place) | fields


def _as_a_lone_tournament(now: Locked) -> dict[str, Any]:
    division, fields = now.snapshot.division, _of_a_division(now.snapshot)
    own = store.on_its_own(division)
    fields |= {"record": stored.RECORD.dump(own.of(now.state.record)), "on_its_own": {}}
    if division.event.is_lone:
        fields["times"] = now.hall.times_of(division.public_id)
    else:
        for change in fields["changes"]:
            change |= {name: outside_its_event(change[name]) for name in ("before", "after")}
    return {
        "format_version": FORMAT_VERSION,
        **{name: fields[name] for name in ("id", "created_at", "changed_at")},
        "revision": division.event.revision,
        "event": lone_event(division.public_id, now.state.record, own),
        "changes": [],
        "divisions": [fields],
    }


def _of_a_division(snapshot: Snapshot) -> dict[str, Any]:
    certificates = snapshot.division.certificates.order_by("position")
    return {
        **_common_fields(snapshot.division),
        "record": stored.RECORD.dump(snapshot.state.record),
        "misfits": sorted(snapshot.state.stray_results),
        "on_its_own": snapshot.division.on_its_own,
        "certificates": list(certificates.values(*PrintedCertificate.model_fields)),
        "versions": dict(sorted(snapshot.versions.items())),
    }


def _common_fields(place: Place) -> dict[str, Any]:
    pngs = {name: b64encode(png) for name, png in logos.own(place).items()}
    logo = pngs.get(place.logo_digest)
    if place.logo_digest not in stored.DETAILS.load(place.details).sponsors:
        pngs.pop(place.logo_digest, None)
    return {
        "id": place.public_id,
        "revision": place.revision,
        "created_at": place.created_at,
        "changed_at": place.changed_at,
        "logo": logo,
        "logos": pngs,
        "changes": list(place.own_changes.order_by("revision").values(*LoggedChange.model_fields)),
    }


@transaction.atomic
def duplicate(actor: Actor, *, with_results: bool) -> Snapshot:
    actor.require(Role.ORGANISER)
    state = store.load(actor.division).state
    record = state.record if with_results else state.format.restarted(state.record)
    own = store.on_its_own(actor.division)
    record = own.of(record)
    name = gettext("%(name)s (copy)") % {"name": record.settings.name[: limits.NAME_LENGTH - 10]}
    renamed = replace(record, settings=replace(record.settings, name=name.strip()))
    copy = creating.create(state_of(renamed), own)
    heading.copy_logos(actor.division, to=copy)
    return copy
