"""Whether the database can be trusted with a result."""

import secrets
import sqlite3

from django.db import connection

from tournaments.models import Receipt
from tournaments.runtime.storage_faults import Damaged


def check_sqlite(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict)


def check_whole() -> None:
    """PostgreSQL has no such check. It reports damage when a query meets it."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        check_sqlite(connection.connection)


def check_writable() -> None:
    Receipt.objects.create(key=secrets.token_hex(32)).delete()
