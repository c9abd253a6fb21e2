"""Bringing a database up to this release: all the way, or not at all."""

from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from tournaments.management import carrying_over
from tournaments.runtime.storage_faults import fault_of
from tournaments.services.database import checks
from tournaments.services.database.backing_up import back_up_database, has_database
from tournaments.services.database.files import refuse_an_empty_file
from tournaments.services.database.upgrade_lock import upgrading_alone
from tournaments.services.storage import earlier_times


def is_behind() -> bool:
    """Whether there is a database already, and this release would migrate it."""
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return bool(pending and executor.loader.applied_migrations)


def refuse_a_newer_database() -> None:
    """This release would misread its tables, and could spoil them."""
    if not checks.are_known(MigrationRecorder(connection).applied_migrations()):
        raise CommandError(
            f"The database in {settings.DATA_DIR} was last used by a newer Daejin. Nothing was "
            "changed. Start that release again or, to go back to this one, restore a backup from "
            "before the upgrade with “daejin restore FILE”."
        )


def refuse_another_releases_database() -> None:
    """For a command that changes the data, and does not upgrade it."""
    if not has_database():
        raise CommandError(f"There is no database yet in {settings.DATA_DIR}.")
    refuse_a_newer_database()
    if is_behind():
        raise CommandError("The database is from an earlier release. Start Daejin once first.")


@upgrading_alone()
def bring_up_to_date() -> Path | None:
    """Migrate, after a backup if there is anything to lose. Says where that backup is."""
    refuse_an_empty_file()
    checks.check_whole()
    refuse_a_newer_database()
    backup = back_up_database() if is_behind() else None
    try:
        # SQLite alters tables in a transaction only if its key checks were off beforehand.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", interactive=False, verbosity=0)
            earlier_times.keep_for_every_event()
    except Exception as error:
        if backup is None or fault_of(error):
            raise
        raise CommandError(
            f"The database could not be upgraded: {error!r}. Nothing in it was changed, so the "
            f"release that you used before still opens it. There is also a backup in {backup}"
        ) from error
    checks.check_writable()
    carrying_over.put_back()
    return backup
