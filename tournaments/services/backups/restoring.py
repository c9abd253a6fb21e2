"""Opening a backup as a new event or tournament."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from django.db import IntegrityError, transaction
from django.utils import timezone

from tournaments.engine import limits
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.event.divisions import with_new_keys
from tournaments.engine.event.entrants import with_their_settings
from tournaments.engine.event.integrity import PUBLIC_ID, check_event, check_plan
from tournaments.engine.event.record import EventRecord
from tournaments.engine.history.integrity import check_times, verified
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.prizes.certificates import Certificate
from tournaments.engine.scheduling.timing import Plan
from tournaments.engine.settings.details import checked_details
from tournaments.engine.settings.prize_rules import checked_rules
from tournaments.files.backup import stored
from tournaments.files.backup.packed_history import PackedHistory
from tournaments.files.backup.reading import OpenedBackup, OpenedDivision
from tournaments.files.backup.writing import FORMAT_VERSION, damaged
from tournaments.files.pictures.logo import Logo, read_logo
from tournaments.models import Division, Event, Place, new_public_id
from tournaments.services.backups import staging
from tournaments.services.core import creating, history, once
from tournaments.services.headings import heading
from tournaments.services.storage import (
    division_rows,
    earlier_times,
    event_rows,
    logos,
    planning,
    printed,
    public_ids,
    store,
)
from tournaments.services.storage.store import Snapshot

_QUOTED_ID = re.compile(f'"({PUBLIC_ID.pattern})"'.encode())

Opened = OpenedBackup | OpenedDivision


@dataclass(frozen=True)
class Pictures:
    """A backup's, each checked and encoded again like any upload."""

    heading: Logo | None
    others: dict[str, Logo]

    @classmethod
    def read(cls, backup: Opened) -> Self:
        others, size = {}, 0
        for name, png in backup.logos.items():
            others[name] = read_logo(png)
            # A small file can become a large PNG.
            size += len(others[name].png)
            if size > 2 * limits.ALL_LOGOS_BYTES:
                raise logos.too_many()
        return cls(read_logo(backup.logo) if backup.logo else None, others)

    def keep(self, place: Place) -> None:
        logos.keep(place, self.others)
        heading.keep_logo(place, self.heading)


def restore(backup: OpenedBackup) -> tuple[Place, bool]:
    """Says too whether any id had to change. The same ids keep the printed QR codes working."""
    with staging.staging() as staged:
        with once.paused():
            try:
                states = [_checked_division(own, backup.event.plan) for own in backup.divisions]
                _check_event(backup)
                pictures = [Pictures.read(each) for each in _places(backup)]
            except Refused as error:
                raise damaged(error.phrase) from None
            staging.delete_abandoned()
            moved = public_ids.taken(_ids(backup))
            if is_copy := backup.id in moved:
                moved = _ids(backup)
            _give_new_ids(backup, {id: new_public_id() for id in moved})

            event = Event(public_id=staged.hidden_id(), revision=backup.revision)
            hidden = {key: staged.hidden_id() for key in backup.event.divisions}
            _stage_event(
                event, replace(with_new_keys(backup.event, hidden), plan=backup.event.plan)
            )
            pictures[0].keep(event)
            staging.store_history(backup.changes, event)
            snapshots = []
            for own, state, its_pictures in zip(
                backup.divisions, states, pictures[1:], strict=True
            ):
                division = event.divisions.get(public_id=hidden[own.id])
                snapshots.append(_stage_division(division, own, state))
                its_pictures.keep(division)
        try:
            _reveal(backup, event, hidden, snapshots, is_copy)
        except IntegrityError:
            raise _opened_twice() from None
    return snapshots[0].division if event.is_lone else event, bool(moved)


def _checked_division(backup: OpenedDivision, plan: Plan | None) -> State:
    state = verified(backup.record)
    if state.stray_results.keys() != set(backup.misfits):
        raise Refused("Its results do not match its draw.")
    if backup.times:
        check_times(backup.times, plan)
    check_plan(backup.on_its_own.plan)
    checked_rules(backup.on_its_own.prizes)
    checked_details(backup.on_its_own.of(state.record).settings.details)
    creating.check_time_zone(state.record.settings.time_zone)
    _check_history(backup, backup.versions.values())
    return state


def _check_event(backup: OpenedBackup) -> None:
    draws = {own.id: own.record for own in backup.divisions}
    is_its_divisions = backup.id in backup.event.divisions
    has_every_draw = sorted(backup.event.drawn) == sorted(own.id for own in backup.divisions)
    if not has_every_draw or is_its_divisions != backup.event.is_lone:
        raise Refused("Its entries do not match its divisions and people.")
    backup.event = with_their_settings(backup.event, draws)
    creating.check_time_zone(backup.event.settings.time_zone)
    check_event(backup.event, draws)
    _check_history(backup)


def _check_history(backup: Opened, versions: Iterable[int] = ()) -> None:
    last = -1
    for change in backup.changes:
        if (
            change.revision <= last
            or (change.before is None) != (change.after is None)
            or not history.is_readable(change.action, json.loads(change.details))
        ):
            raise Refused("Its history cannot be read.")
        last = change.revision
    if max([last, *versions]) > backup.revision:
        raise Refused("Its history cannot be read.")


def _places(backup: OpenedBackup) -> list[Opened]:
    return [backup, *backup.divisions]


def _ids(backup: OpenedBackup) -> set[str]:
    return {backup.id, *backup.event.divisions}


def _give_new_ids(backup: OpenedBackup, new: Mapping[str, str]) -> None:
    if not new:
        return

    def renamed(found: re.Match[bytes]) -> bytes:
        id = found[1].decode()
        return f'"{new.get(id, id)}"'.encode()

    def in_a_patch(patch: bytes | None) -> bytes | None:
        # An id is long and random, so wherever it stands alone it means that division.
        return patch and _QUOTED_ID.sub(renamed, patch)

    backup.event = with_new_keys(backup.event, new)
    for each in _places(backup):
        each.id = new.get(each.id, each.id)
        each.changes = PackedHistory(
            change._replace(before=in_a_patch(change.before), after=in_a_patch(change.after))
            for change in each.changes
        )


def _stage_event(event: Event, record: EventRecord) -> None:
    for piece in staging.in_pieces(Patch().and_between(EventRecord(), record)):
        event_rows.save(event, record, piece)
    event_rows.save(event, record, Patch())


def _stage_division(division: Division, backup: OpenedDivision, state: State) -> Snapshot:
    record, division.revision = backup.record, backup.revision
    division.on_its_own = stored.ON_ITS_OWN.dump(backup.on_its_own)
    versions = {key: backup.versions.get(key, 0) for key in state.with_rubbers}
    whole = Patch.between(Record(record.settings, {}), record)
    # A match is named by its number, and is stored with its result and its end.
    for piece in staging.in_pieces(replace(whole, results={}, ended={})):
        results = {key: record.results[key] for key in piece.numbers if key in record.results}
        own_versions = {key: versions[key] for key in piece.numbers if key in versions}
        division_rows.save(division, record, replace(piece, results=results), own_versions)
    staging.store_history(backup.changes, division)
    printed.keep(
        division, (Certificate(division.public_id, **dict(each)) for each in backup.certificates)
    )
    if backup.times:
        planning.keep({division.public_id: backup.times})
    return Snapshot(division, state, versions)


@transaction.atomic
def _reveal(
    backup: OpenedBackup,
    event: Event,
    hidden: Mapping[str, str],
    snapshots: list[Snapshot],
    is_copy: bool,
) -> None:
    """The one transaction in which what was staged gets its public ids."""
    if public_ids.taken(_ids(backup)):
        raise _opened_twice()
    for key, hidden_id in hidden.items():
        event.divisions.filter(public_id=hidden_id).update(public_id=key)
    places = [event, *(snapshot.division for snapshot in snapshots)]
    for place, own in zip(places, _places(backup), strict=True):
        place.public_id = new_public_id() if place is event and event.is_lone else own.id
        place.created_at, place.changed_at = own.created_at, own.changed_at
        place.restored_at = timezone.now() if is_copy else None
        place.save()
    for snapshot in snapshots:
        store.remember(snapshot)  # or its first reader would build a second copy of every division
    if event.plan and backup.format_version < FORMAT_VERSION:
        earlier_times.keep_for(event)
    elif event.plan and not all(own.times for own in backup.divisions):
        planning.plan_afresh(event)


def _opened_twice() -> Conflict:
    return Conflict("This backup was opened by someone else just now. Open it again for a copy.")
