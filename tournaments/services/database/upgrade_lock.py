"""Servers that start together upgrade one at a time, so the later ones find nothing to do."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

_LOCK = int.from_bytes(b"daejin")  # any number that no other program takes in this database
_SECONDS_BETWEEN_TRIES = 0.2


@contextmanager
def upgrading_alone() -> Iterator[None]:
    """The lock is PostgreSQL's, as servers need not share a disk. It ends with its connection."""
    if connection.vendor != "postgresql":
        yield  # SQLite lets in one writer, and the upgrade is one transaction
        return
    # Waiting in the database would run into `lock_timeout`, and an upgrade can take longer.
    while not _ask("SELECT pg_try_advisory_lock(%s)"):
        time.sleep(_SECONDS_BETWEEN_TRIES)
    try:
        yield
    finally:
        _ask("SELECT pg_advisory_unlock(%s)")


def _ask(query: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(query, [_LOCK])
        return bool(cursor.fetchone()[0])
