"""Storing a backup a little at a time, so that others can write meanwhile.

Its rows belong to an event that no address leads to. One short transaction then
gives that its public id, so people find all of it or nothing.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import fields
from datetime import timedelta
from itertools import islice
from typing import Any

from django.db import DatabaseError
from django.db.models import JSONField, Value
from django.db.models.functions import Cast
from django.utils import timezone

from tournaments import models
from tournaments.engine.history.patch import Patch
from tournaments.files.backup.packed_history import PackedChange, PackedHistory
from tournaments.services.storage.public_ids import UNFINISHED

_ROWS = 100  # in one transaction
_LONGEST_PARSED = 128 * 1024
_ABANDONED_AFTER = timedelta(hours=6)


class Staging:
    def __init__(self) -> None:
        self.prefix = f"{UNFINISHED}{models.new_public_id()}-"
        self._count = 0

    def hidden_id(self) -> str:
        self._count += 1
        return f"{self.prefix}{self._count}"


@contextmanager
def staging() -> Iterator[Staging]:
    """If the block fails, whatever it has stored under a hidden id is deleted."""
    made = Staging()
    try:
        yield made
    except Exception:
        # If the database is the cause, `delete_abandoned` gets these rows later.
        with suppress(DatabaseError):
            _delete(public_id__startswith=made.prefix)
        raise


def delete_abandoned() -> None:
    """What was left by a server that stopped while it was opening a backup."""
    _delete(public_id__startswith=UNFINISHED, changed_at__lt=timezone.now() - _ABANDONED_AFTER)


def _delete(**conditions: Any) -> None:
    for event in models.Event.objects.filter(**conditions):
        event.delete()


def in_pieces(patch: Patch) -> Iterator[Patch]:
    """Patches that each name a few of its rows."""
    for field in fields(patch):
        if isinstance(rows := getattr(patch, field.name), Mapping):
            items = iter(rows.items())
            while piece := dict(islice(items, _ROWS)):
                changed: dict[str, Any] = {field.name: piece}
                yield Patch(**changed)


def store_history(changes: PackedHistory, place: models.Place) -> None:
    for block in changes.blocks():
        models.Change.objects.bulk_create([_row(change, place) for change in block])


def _row(change: PackedChange, place: models.Place) -> models.Change:
    return models.Change(
        event=place.event,
        division=place if isinstance(place, models.Division) else None,
        revision=change.revision,
        position=change.position,
        at=change.at,
        role=change.role,
        action=change.action,
        undone=change.undone,
        details=_for_a_field(change.details),
        before=_for_a_field(change.before),
        after=_for_a_field(change.after),
    )


def _for_a_field(text: bytes | None) -> Any:
    """One change can hold a whole event, and parsing that again would take six times its size."""
    if text is None:
        return None
    if len(text) > _LONGEST_PARSED:
        return Cast(Value(text.decode()), JSONField())
    return json.loads(text)
