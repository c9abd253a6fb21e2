"""A copy of the whole database, safe to take while the server runs."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone


def back_up_database() -> Path:
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    is_sqlite = connection.vendor == "sqlite"
    path = folder / f"daejin-{timezone.now():%Y%m%d-%H%M%S}.{'sqlite3' if is_sqlite else 'dump'}"
    (_copy_sqlite if is_sqlite else _dump_postgresql)(path)
    return path


def _copy_sqlite(path: Path) -> None:
    # A plain copy of the file would miss what is still in the write-ahead log.
    connection.ensure_connection()
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)


def _dump_postgresql(path: Path) -> None:
    if not shutil.which("pg_dump"):
        raise CommandError(
            "A backup of PostgreSQL needs pg_dump. Install it, or take a backup yourself and "
            "then run the migrate command."
        )
    database = connection.settings_dict
    names = {
        "PGDATABASE": "NAME",
        "PGUSER": "USER",
        "PGPASSWORD": "PASSWORD",
        "PGHOST": "HOST",
        "PGPORT": "PORT",
    }
    env = {
        **os.environ,
        **{name: str(database[key]) for name, key in names.items() if database[key]},
    }
    if subprocess.call(["pg_dump", "--format=custom", "--file", path], env=env):
        path.unlink(missing_ok=True)
        raise CommandError("pg_dump failed, so there is no backup and nothing was changed.")
