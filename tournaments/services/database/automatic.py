"""The backups that nobody asks for. One that fails stops nothing, and is shown to the organiser."""

import errno
import logging
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.db import connection
from django.db.models import Count, Max, Q, Sum
from django.utils import timezone

from tournaments.engine.limits import MEGABYTE
from tournaments.models import Certificate, Deleted, Division, Event
from tournaments.runtime import running
from tournaments.runtime.notes import Note
from tournaments.runtime.storage_faults import Fault, fault_of
from tournaments.services.database import copies, thinning
from tournaments.services.database.backing_up import back_up_database
from tournaments.services.database.copies import Reason
from tournaments.services.database.files import database_path

logger = logging.getLogger(__name__)

_backed_up = Note("backed-up")  # the fingerprint of the last one
started_empty = Note("started-empty")  # the database was missing, though it had backups
_ROOM_FOR_RESULTS = 50 * MEGABYTE
_SECONDS_TO_WAIT = 60
_ABANDONED_AFTER_SECONDS = 3600


@dataclass
class Trouble:
    """Why this process has no fresh backup, until it has one again."""

    has_failed: bool = False
    fault: Fault | None = None


trouble = Trouble()


def back_up(reason: Reason) -> None:
    """Outside any transaction. For `Reason.CHANGES`, only if something has changed."""
    try:
        with running.held_alone(settings.DATA_DIR, running.BACKING_UP, _SECONDS_TO_WAIT):
            # Read first: a change that lands during the copy then calls for another.
            fingerprint = _fingerprint()
            if reason is not Reason.CHANGES or trouble.fault or fingerprint != _backed_up.read():
                _check_the_room()
                back_up_database(reason)
                _backed_up.write(fingerprint)
            _thin()
    except Exception as error:
        logger.exception("The automatic backup failed")
        trouble.has_failed, trouble.fault = True, fault_of(error)
    else:
        trouble.has_failed, trouble.fault = False, None


def _fingerprint() -> str:
    changes = Count("pk"), Sum("revision"), Max("changed_at")
    return str(
        [
            Division.objects.aggregate(*changes),
            Event.objects.aggregate(*changes),
            Deleted.objects.aggregate(Count("pk"), Max("pk")),
            Certificate.objects.aggregate(Max("pk"), back=Count("pk", Q(is_taken_back=True))),
        ]
    )


def _check_the_room() -> None:
    """A backup must not take the last of the disk from the results."""
    size = database_path().stat().st_size if connection.vendor == "sqlite" else 0
    if shutil.disk_usage(settings.DATA_DIR).free < size + _ROOM_FOR_RESULTS:
        raise OSError(errno.ENOSPC, "Too little of the disk is free")


def _thin() -> None:
    for copy in thinning.unwanted(copies.listed(), timezone.now()):
        # On Windows, another program may have it open. The next round tries again.
        with suppress(PermissionError):
            copy.path.unlink(missing_ok=True)
    # A process that is killed leaves its draft behind.
    for draft in copies.folder().glob(".unfinished-*"):
        if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
            shutil.rmtree(draft, ignore_errors=True)
