"""A tournament as a whole: backing it up, restoring it, copying it and deleting it."""

from base64 import b64encode
from dataclasses import replace

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext

from tournaments import models
from tournaments.engine import limits
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.integrity import check_times, verified
from tournaments.engine.state import State
from tournaments.exchange import files, stored
from tournaments.exchange.backup import (
    FORMAT_VERSION,
    Backup,
    LoggedChange,
    damaged,
    read_backup,
    write_backup,
)
from tournaments.exchange.logo import Logo, read_logo
from tournaments.exchange.long_backup import Read, read_long_backup
from tournaments.exchange.trf.reading import read_trf
from tournaments.services import creating, heading, history, once, planning, store
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot


def back_up(actor: Actor) -> bytes:
    actor.require(models.Role.ORGANISER)
    with transaction.atomic():
        snapshot = store.load_locked(actor.tournament.public_id)
        tournament = snapshot.tournament
        changes = list(tournament.changes.order_by("revision").values(*LoggedChange.model_fields))
        planned = None if tournament.event else hall_of(snapshot).planned
        logo = heading.logo_of(tournament)
    fields = {
        "format_version": FORMAT_VERSION,
        "id": tournament.public_id,
        "revision": tournament.revision,
        "created_at": tournament.created_at,
        "changed_at": tournament.changed_at,
        "record": stored.RECORD.dump(snapshot.state.record),
        "misfits": sorted(snapshot.state.misfits),
        "times": planned[0] if planned else None,
        "logo": b64encode(logo.png) if logo else None,
        "versions": dict(sorted(snapshot.versions.items())),
        "changes": changes,
    }
    return write_backup(Backup.model_validate(fields))


def import_file(read: Read, filename: str) -> Snapshot:
    with once.paused():
        opened = _read_file(read, filename)
    return _restore(opened) if isinstance(opened, Backup) else creating.create(opened)


def _read_file(read: Read, filename: str) -> Backup | State:
    data = read(limits.BACKUP_BYTES + 1)
    if len(data) > limits.BACKUP_BYTES:
        return read_long_backup(data, read)
    files.check_size(data, limits.BACKUP_BYTES)
    text = files.decode(data)
    if files.extension(filename) == ".json" or text.lstrip().startswith("{"):
        return read_backup(text)
    files.check_size(data)
    return read_trf(text)


def _restore(backup: Backup) -> Snapshot:
    try:
        state = verified(backup.record)
        if state.misfits.keys() != set(backup.misfits):
            raise Refused("Its results do not match its draw.")
        if backup.times:
            check_times(backup.times, state)
        creating.check_time_zone(state.record.settings.time_zone)
        _check_history(backup)
        logo = read_logo(backup.logo) if backup.logo else None
    except Refused as error:
        raise damaged(error.phrase) from None
    try:
        # The same public id keeps the printed QR codes working.
        return _insert(backup, state, logo, backup.id)
    except IntegrityError:
        return _insert(backup, state, logo, models.new_public_id())


def _check_history(backup: Backup) -> None:
    revisions = [change.revision for change in backup.changes]
    if (
        revisions != sorted(set(revisions))
        or max([0, *revisions, *backup.versions.values()]) > backup.revision
        or any((change.before is None) != (change.after is None) for change in backup.changes)
        or not all(history.is_readable(change.action, change.details) for change in backup.changes)
        # No text of ours holds a NUL, and PostgreSQL refuses one.
        or "\\u0000" in backup.model_dump_json().replace("\\\\", "")
    ):
        raise Refused("Its history cannot be read.")


@transaction.atomic
def _insert(backup: Backup, state: State, logo: Logo | None, public_id: str) -> Snapshot:
    tournament = models.Tournament(
        public_id=public_id,
        revision=backup.revision,
        created_at=backup.created_at,
        changed_at=backup.changed_at,
        restored_at=None if public_id == backup.id else timezone.now(),
    )
    snapshot = creating.insert(tournament, state, backup.versions)
    heading.keep_logo(tournament, logo)
    models.Change.objects.bulk_create(
        models.Change(tournament=tournament, **{**change.model_dump(mode="json"), "at": change.at})
        for change in backup.changes
    )
    if backup.times:
        planning.keep([tournament], [backup.times])
    elif state.record.plan:
        planning.plan_afresh(tournament)
    return snapshot


@transaction.atomic
def duplicate(actor: Actor, *, with_results: bool) -> Snapshot:
    actor.require(models.Role.ORGANISER)
    state = store.load(actor.tournament).state
    record = state.record if with_results else state.format.restarted(state.record)
    name = gettext("%(name)s (copy)") % {"name": record.settings.name[: limits.NAME_LENGTH - 10]}
    copy = creating.create(
        state_of(replace(record, settings=replace(record.settings, name=name.strip())))
    )
    heading.keep_logo(copy.tournament, heading.logo_of(actor.tournament))
    return copy


@transaction.atomic
def delete(actor: Actor) -> None:
    actor.require(models.Role.ORGANISER)
    tournament = store.load_locked(actor.tournament.public_id).tournament
    tournament.delete()
    if event := tournament.event:
        # Nothing is planned again, so the other divisions keep the times that people have seen.
        event.mark_changed()
        if not event.divisions.exists():
            event.delete()
