"""What a restore does not take back: the links that were replaced, and which browser holds which.

They wait in a note until the restored database is up to date, so a power cut cannot lose them.
"""

import json
import sqlite3
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from tournaments.models import ReplacedKey
from tournaments.runtime.notes import Note
from tournaments.runtime.storage_faults import Damaged
from tournaments.services.database import copies, replaced_keys
from tournaments.services.database.backing_up import has_database
from tournaments.services.database.copies import Copy

_waiting = Note("carried-over")
_REPLACED_KEYS = "SELECT digest, successor FROM tournaments_replacedkey"
_SESSIONS = "SELECT session_key, session_data FROM django_session"


def set_aside() -> None:
    """Unless a restore that was cut short has done so already.

    The database may be damaged, or a new one in place of one that was lost. So its copies are
    asked too, and the newer answer counts.
    """
    if _waiting.read():
        return
    every_copy = copies.listed()[::-1] if connection.vendor == "sqlite" else []
    newest = list(filter(None, [copies.newest_good()])) if every_copy else []
    carried = {
        "replaced_keys": _in_copies(every_copy, _REPLACED_KEYS) | _in_the_database(_REPLACED_KEYS),
        "sessions": _in_copies(newest, _SESSIONS) | _in_the_database(_SESSIONS),
    }
    _waiting.write(json.dumps(carried))


def _in_the_database(query: str) -> dict[str, str]:
    with suppress(DatabaseError, Damaged):
        if has_database():
            with connection.cursor() as cursor:
                cursor.execute(query)
                return dict(cursor.fetchall())
    return {}


def _in_copies(oldest_first: list[Copy], query: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for copy in oldest_first:
        with suppress(sqlite3.DatabaseError), copies.opened(copy) as database:
            found |= dict(database.execute(query).fetchall())
    return found


def give_up() -> None:
    _waiting.erase()


def put_back() -> None:
    if not (text := _waiting.read()):
        return
    carried = json.loads(text)
    with transaction.atomic():
        ReplacedKey.objects.bulk_create(
            (ReplacedKey(*row) for row in carried["replaced_keys"].items()),
            update_conflicts=True,
            unique_fields=["digest"],
            update_fields=["successor"],
        )
        replaced_keys.replace_again()
        # A browser gets a new session with each link that it opens, which the backup may lack.
        until = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        Session.objects.bulk_create(
            (Session(key, data, until) for key, data in carried["sessions"].items()),
            update_conflicts=True,
            unique_fields=["session_key"],
            update_fields=["session_data"],
        )
    _waiting.erase()
