"""An event as a whole: backing it up with its divisions, and restoring it."""

import re

from django.db import IntegrityError, transaction
from django.utils import timezone

from tournaments import models
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.event.integrity import PUBLIC_ID, check_event
from tournaments.engine.event.patch import EventPatch
from tournaments.engine.event.record import EventRecord
from tournaments.exchange.backup import EventBackup, damaged, write_backup
from tournaments.exchange.logo import read_logo
from tournaments.services import backups, creating, heading, once
from tournaments.services.access import EventActor
from tournaments.services.events import store
from tournaments.services.halls import event_hall


def back_up(actor: EventActor) -> bytes:
    actor.require(models.Role.ORGANISER)
    with transaction.atomic():
        event = store.lock(actor.event)
        hall = event_hall(event)
        divisions = [
            backups.fields_of(snapshot, hall.planned[position] if hall.planned else None)
            for position, snapshot in enumerate(hall.snapshots)
        ]
        fields = {**backups.common_fields(event), "event": hall.record, "divisions": divisions}
    return write_backup(EventBackup.model_validate(fields))


def restore(backup: EventBackup) -> models.Event:
    """The same ids keep the printed QR codes working. Beside its original, it gets new ones."""
    has_original = models.Event.objects.filter(public_id=backup.id).exists()
    ids = _division_ids(backup)
    if has_original:
        backup = _with_new_ids(backup, {backup.id, *ids})
    elif taken := models.Tournament.objects.filter(public_id__in=ids):
        backup = _with_new_ids(backup, {tournament.public_id for tournament in taken})
    with once.paused():
        try:
            _check(backup)
            divisions = [backups.checked(each, backup.event.plan) for each in backup.divisions]
            logo = read_logo(backup.logo) if backup.logo else None
        except Refused as error:
            raise damaged(error.phrase) from None
    event = models.Event(public_id=backup.id, restored_at=timezone.now() if has_original else None)
    backups.take_dates(event, backup)
    try:
        with transaction.atomic():
            event.save()
            store.keep(event, backup.event, EventPatch.between(EventRecord(), backup.event))
            event.save()
            heading.keep_logo(event, logo)
            backups.insert_history(backup, event=event)
            for own, (state, own_logo) in zip(backup.divisions, divisions, strict=True):
                tournament = models.Tournament(
                    public_id=own.id,
                    event=event,
                    short_name=backup.event.divisions[own.id].short_name,
                    restored_at=event.restored_at,
                )
                backups.insert(own, state, own_logo, tournament)
    except IntegrityError:
        raise Conflict(
            "This backup was opened by someone else just now. Open it again for a copy."
        ) from None
    return event


def _check(backup: EventBackup) -> None:
    drawn = [key for key, division in backup.event.divisions.items() if division.is_drawn]
    if sorted(drawn) != sorted(own.id for own in backup.divisions):
        raise Refused("Its entries do not match its divisions and people.")
    creating.check_time_zone(backup.event.settings.time_zone)
    check_event(backup.event, {own.id: own.record for own in backup.divisions})
    backups.check_history(backup)


def _division_ids(backup: EventBackup) -> set[str]:
    """With those that an undo could bring back."""
    patches = [change.before for change in backup.changes if change.before]
    ids = set(backup.event.divisions).union(*(patch.divisions for patch in patches))
    return {id for id in ids if PUBLIC_ID.fullmatch(id)}


def _with_new_ids(backup: EventBackup, ids: set[str]) -> EventBackup:
    """An id is long and random, so wherever it stands alone it means that division."""
    new = {id: models.new_public_id() for id in ids}
    text = re.sub(
        f'"({PUBLIC_ID.pattern})"',
        lambda found: f'"{new.get(found[1], found[1])}"',
        backup.model_dump_json(),
    )
    return EventBackup.model_validate_json(text)
