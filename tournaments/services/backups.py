"""A tournament as a whole: backing it up, restoring it, copying it and deleting it."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext

from tournaments import models
from tournaments.engine import limits
from tournaments.engine.courts.timetable import Times
from tournaments.engine.courts.timing import Plan
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.integrity import check_times, verified
from tournaments.engine.prizes.certificates import Certificate
from tournaments.engine.state import State
from tournaments.exchange import stored
from tournaments.exchange.backup import (
    FORMAT_VERSION,
    Backup,
    EventBackup,
    LoggedChange,
    LoggedEventChange,
    PrintedCertificate,
    damaged,
    write_backup,
)
from tournaments.exchange.logo import Logo, read_logo
from tournaments.services import creating, heading, history, planning, printed, store
from tournaments.services.access import Actor, EventActor
from tournaments.services.events import joining
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot


def back_up(actor: Actor) -> bytes:
    actor.require(models.Role.ORGANISER)
    with transaction.atomic():
        snapshot = store.load_locked(actor.tournament.public_id)
        planned = None if snapshot.tournament.event else hall_of(snapshot).planned
        fields = fields_of(snapshot, planned[0] if planned else None)
    return write_backup(Backup.model_validate(fields))


def fields_of(snapshot: Snapshot, times: Times | None) -> dict[str, Any]:
    """The fields of a tournament's backup. The caller holds its lock."""
    certificates = snapshot.tournament.certificates.order_by("position")
    return {
        **common_fields(snapshot.tournament),
        "record": stored.RECORD.dump(snapshot.state.record),
        "misfits": sorted(snapshot.state.misfits),
        "times": times,
        "certificates": list(certificates.values(*PrintedCertificate.model_fields)),
        "versions": dict(sorted(snapshot.versions.items())),
    }


def common_fields(place: models.Tournament | models.Event) -> dict[str, Any]:
    logo = heading.logo_of(place)
    return {
        "format_version": FORMAT_VERSION,
        "id": place.public_id,
        "revision": place.revision,
        "created_at": place.created_at,
        "changed_at": place.changed_at,
        "logo": b64encode(logo.png) if logo else None,
        "changes": list(place.changes.order_by("revision").values(*LoggedChange.model_fields)),
    }


def restore(backup: Backup) -> Snapshot:
    try:
        state, logo = checked(backup, backup.record.plan)
    except Refused as error:
        raise damaged(error.phrase) from None
    try:
        # The same public id keeps the printed QR codes working.
        return insert(backup, state, logo, models.Tournament(public_id=backup.id))
    except IntegrityError:
        return insert(backup, state, logo, models.Tournament(restored_at=timezone.now()))


def checked(backup: Backup, plan: Plan | None) -> tuple[State, Logo | None]:
    """`plan` is the one that its times belong to."""
    state = verified(backup.record)
    if state.misfits.keys() != set(backup.misfits):
        raise Refused("Its results do not match its draw.")
    if backup.times:
        check_times(backup.times, plan)
    creating.check_time_zone(state.record.settings.time_zone)
    check_history(backup, backup.versions.values())
    return state, read_logo(backup.logo) if backup.logo else None


def check_history(backup: Backup | EventBackup, versions: Iterable[int] = ()) -> None:
    changes: Sequence[LoggedChange | LoggedEventChange] = backup.changes
    revisions = [change.revision for change in changes]
    if (
        revisions != sorted(set(revisions))
        or max([0, *revisions, *versions]) > backup.revision
        or any((change.before is None) != (change.after is None) for change in changes)
        or not all(history.is_readable(change.action, change.details) for change in changes)
        # No text of ours holds a NUL, and PostgreSQL refuses one.
        or "\\u0000" in backup.model_dump_json().replace("\\\\", "")
    ):
        raise Refused("Its history cannot be read.")


@transaction.atomic
def insert(
    backup: Backup, state: State, logo: Logo | None, tournament: models.Tournament
) -> Snapshot:
    take_dates(tournament, backup)
    snapshot = creating.insert(tournament, state, backup.versions)
    heading.keep_logo(tournament, logo)
    insert_history(backup, tournament=tournament)
    printed.keep(
        tournament,
        (Certificate(tournament.public_id, **dict(each)) for each in backup.certificates),
    )
    if backup.times:
        planning.keep([tournament], [backup.times])
    elif state.record.plan and not tournament.event:
        planning.plan_afresh(tournament)
    return snapshot


def take_dates(place: models.Linked, backup: Backup | EventBackup) -> None:
    place.revision = backup.revision
    place.created_at, place.changed_at = backup.created_at, backup.changed_at


def insert_history(backup: Backup | EventBackup, **owner: models.Linked) -> None:
    models.Change.objects.bulk_create(
        models.Change(**owner, **{**change.model_dump(mode="json"), "at": change.at})
        for change in backup.changes
    )


@transaction.atomic
def duplicate(actor: Actor, *, with_results: bool) -> Snapshot:
    actor.require(models.Role.ORGANISER)
    state = store.load(actor.tournament).state
    record = state.record if with_results else state.format.restarted(state.record)
    name = gettext("%(name)s (copy)") % {"name": record.settings.name[: limits.NAME_LENGTH - 10]}
    copy = creating.create(
        state_of(replace(record, settings=replace(record.settings, name=name.strip())))
    )
    heading.copy_logo(actor.tournament, to=copy.tournament)
    return copy


@transaction.atomic
def delete(actor: Actor) -> None:
    actor.require(models.Role.ORGANISER)
    tournament = store.load_locked(actor.tournament.public_id).tournament
    if tournament.event:
        joining.delete_division(EventActor(tournament.event, actor.role, actor.device), tournament)
    else:
        tournament.delete()
