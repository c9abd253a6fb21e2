"""Bringing a database up to this release: all the way, or not at all."""

from pathlib import Path

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from tournaments.management.database_backup import back_up_database
from tournaments.management.database_file import refuse_an_empty_file
from tournaments.runtime.storage_faults import fault_of
from tournaments.services import storage
from tournaments.services.planning import plan_what_is_missing


def is_behind() -> bool:
    """Whether there is a database already, and this release would migrate it."""
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return bool(pending and executor.loader.applied_migrations)


def bring_up_to_date() -> Path | None:
    """Migrate, after a backup if there is anything to lose. Says where that backup is."""
    refuse_an_empty_file()
    storage.check_whole()
    backup = back_up_database() if is_behind() else None
    try:
        # SQLite alters tables in a transaction only if its key checks were off beforehand.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", interactive=False, verbosity=0)
            plan_what_is_missing()
    except Exception as error:
        if backup is None or fault_of(error):
            raise
        raise CommandError(
            f"The database could not be upgraded: {error!r}. Nothing in it was changed, so the "
            f"release that you used before still opens it. There is also a backup in {backup}"
        ) from error
    storage.check_writable()
    return backup
