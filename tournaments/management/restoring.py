"""Putting a backup of the database in place. What it replaces is kept."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from tournaments.management import postgresql
from tournaments.management.database_backup import back_up_database, new_path
from tournaments.management.database_file import LOG, SHARED_MEMORY, beside, database_path
from tournaments.runtime import running
from tournaments.runtime.storage_faults import Damaged, Fault, fault_of
from tournaments.runtime.whole_files import written_whole
from tournaments.services.storage import check_sqlite

_STILL_RUNNING = "Daejin is running. Stop every server first, then restore. Nothing was changed."


def restore_database(backup: Path) -> Path | None:
    """Says where the database that it replaced now is, if there was one."""
    if not backup.is_file():
        raise CommandError(f"There is no file {backup}.")
    if backup.suffix.lower() == ".json":
        raise CommandError(
            "A JSON backup holds one tournament. Open it from Daejin’s home page, under "
            "“Open a saved tournament”."
        )
    restore = _restore_sqlite if connection.vendor == "sqlite" else _restore_postgresql
    try:
        with running.held_alone(settings.DATA_DIR):
            return restore(backup)
    except running.InUse:
        raise CommandError(_STILL_RUNNING) from None


def _restore_sqlite(backup: Path) -> Path | None:
    connection.close()
    with written_whole(database_path()) as draft:
        # The checks work on a copy, since even reading a database can change its files.
        shutil.copyfile(backup, draft)
        if beside(backup, LOG).exists():
            shutil.copyfile(beside(backup, LOG), beside(draft, LOG))
        _check(draft, backup)
        return _set_aside(database_path())


def _check(draft: Path, backup: Path) -> None:
    try:
        with closing(sqlite3.connect(draft)) as database:
            check_sqlite(database)
            applied = _migrations_in(database)
            database.execute("PRAGMA journal_mode=DELETE")
    except (sqlite3.DatabaseError, Damaged) as error:
        if fault_of(error) not in (Fault.DAMAGED, None):
            raise
        raise CommandError(
            f"{backup} is damaged, or is no backup of Daejin’s database ({error}). "
            "Nothing was changed. Try an earlier backup."
        ) from None
    if not applied:
        raise CommandError(f"{backup} is no backup of Daejin’s database. Nothing was changed.")
    if not applied <= MigrationLoader(None).disk_migrations.keys():
        raise CommandError(f"{backup} needs a newer Daejin. Nothing was changed.")


def _migrations_in(database: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        database.execute("SELECT app, name FROM django_migrations WHERE app = 'tournaments'")
    )


def _set_aside(database: Path) -> Path | None:
    """With its log, which holds its latest results and would damage the file that follows it."""
    kept = new_path("replaced", ".sqlite3")
    for ending in ("", LOG):
        if beside(database, ending).exists():
            shutil.move(beside(database, ending), beside(kept, ending))
    beside(database, SHARED_MEMORY).unlink(missing_ok=True)
    return kept if kept.exists() else None


def _restore_postgresql(backup: Path) -> Path | None:
    if postgresql.has_other_connections():
        raise CommandError(_STILL_RUNNING)
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".unfinished-") as folder:
        script = Path(folder) / "backup.sql"
        postgresql.script_of(backup, script)
        with script.open("rb") as lines:
            if not any(b"tournaments_tournament" in line for line in lines):
                raise CommandError(
                    f"{backup} is no backup of Daejin’s database. Nothing was changed."
                )
        kept = back_up_database() if connection.introspection.django_table_names(True) else None
        postgresql.replace_tables(script)
    return kept
