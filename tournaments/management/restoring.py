"""Putting a backup of the database in place. What it replaces is kept."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from tournaments.management import carrying_over
from tournaments.management.upgrading import bring_up_to_date
from tournaments.runtime import running
from tournaments.runtime.storage_faults import Damaged, Fault, fault_of
from tournaments.runtime.whole_files import written_whole
from tournaments.services.database import checks, postgresql
from tournaments.services.database.backing_up import back_up_database, has_database
from tournaments.services.database.copies import Reason, new_path
from tournaments.services.database.files import LOG, SHARED_MEMORY, beside, database_path

_STILL_RUNNING = "Daejin is running. Stop every server first, then restore. Nothing was changed."


def restore_database(backup: Path, *, seconds_to_wait: float = 0) -> Path | None:
    """Says where the database that it replaced now is, if there was one.

    It waits that long for the servers to end.
    """
    if not backup.is_file():
        raise CommandError(f"There is no file {backup}.")
    if backup.suffix.lower() == ".json":
        raise CommandError(
            "A JSON backup holds one tournament. Open it from Daejin’s home page, under "
            "“Open a saved tournament”."
        )
    restore = _restore_sqlite if connection.vendor == "sqlite" else _restore_postgresql
    try:
        with running.held_alone(settings.DATA_DIR, running.SERVING, seconds_to_wait):
            replaced = restore(backup)
            bring_up_to_date()
            return replaced
    except running.InUse:
        raise CommandError(_STILL_RUNNING) from None


def _restore_sqlite(backup: Path) -> Path | None:
    database = database_path()
    with written_whole(database) as draft:
        # The checks work on a copy, since even reading a database can change its files.
        shutil.copyfile(backup, draft)
        if beside(backup, LOG).exists():
            shutil.copyfile(beside(backup, LOG), beside(draft, LOG))
        _check(draft, backup)
        kept = _keep_what_is_replaced()
        connection.close()
        # They would damage the file that follows.
        for ending in (LOG, SHARED_MEMORY):
            beside(database, ending).unlink(missing_ok=True)
    return kept


def _check(draft: Path, backup: Path) -> None:
    try:
        with closing(sqlite3.connect(draft)) as database:
            checks.check_sqlite(database)
            applied = checks.migrations_in(database)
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
    if not checks.are_known(applied):
        raise CommandError(f"{backup} needs a newer Daejin. Nothing was changed.")


def _keep_what_is_replaced() -> Path | None:
    try:
        kept = back_up_database(Reason.REPLACED) if has_database() else None
    except (DatabaseError, sqlite3.DatabaseError, Damaged) as error:
        if connection.vendor != "sqlite" or fault_of(error) is not Fault.DAMAGED:
            raise
        kept = _keep_the_damaged_file(database_path())
    carrying_over.set_aside()
    return kept


def _keep_the_damaged_file(database: Path) -> Path:
    """As it is, with its log, which holds its latest results."""
    connection.close()
    kept = new_path(Reason.REPLACED)
    for ending in ("", LOG):
        if beside(database, ending).exists():
            shutil.copy(beside(database, ending), beside(kept, ending))
    return kept


def _restore_postgresql(backup: Path) -> Path | None:
    if postgresql.has_other_connections():
        raise CommandError(_STILL_RUNNING)
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".unfinished-") as folder:
        script = Path(folder) / "backup.sql"
        postgresql.script_of(backup, script)
        with script.open("rb") as lines:
            if not any(b"tournaments_change" in line for line in lines):
                raise CommandError(
                    f"{backup} is no backup of Daejin’s database. Nothing was changed."
                )
        kept = _keep_what_is_replaced()
        try:
            postgresql.replace_tables(script)
        except CommandError:
            carrying_over.give_up()
            raise
    return kept
