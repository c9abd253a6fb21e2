"""PostgreSQL's own programs for backups."""

import os
import shutil
import subprocess
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

_VARIABLES = {
    "PGDATABASE": "NAME",
    "PGUSER": "USER",
    "PGPASSWORD": "PASSWORD",
    "PGHOST": "HOST",
    "PGPORT": "PORT",
}


def dump(path: Path) -> None:
    failure = "so there is no backup and nothing was changed"
    _run(["pg_dump", "--format=custom", "--file", path], failure)
    _run(["pg_restore", "--file", os.devnull, path], failure)


def script_of(backup: Path, script: Path) -> None:
    """Reads the whole backup, and so checks it."""
    command = ["pg_restore", "--no-owner", "--no-privileges", "--file"]
    _run([*command, script, backup], "so this is no whole backup. Nothing was changed")


def has_other_connections() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
        )
        return cursor.fetchone() is not None


def replace_tables(script: Path) -> None:
    """In one transaction. `pg_restore --clean` would leave the tables of later releases behind."""
    tables = [*connection.introspection.django_table_names(), "django_migrations"]
    drop = f"DROP TABLE IF EXISTS {', '.join(map(connection.ops.quote_name, tables))} CASCADE"
    options = ["--no-psqlrc", "--single-transaction", "--set", "ON_ERROR_STOP=1"]
    _run(["psql", *options, "--command", drop, "--file", script], "so nothing was changed")


def _run(command: list[str | Path], consequence: str) -> None:
    program, database = str(command[0]), connection.settings_dict
    if not shutil.which(program):
        raise CommandError(
            f"With PostgreSQL this needs {program}. Install it. To upgrade without it, take a "
            "backup yourself and then run the migrate command."
        )
    named = {name: str(database[key]) for name, key in _VARIABLES.items() if database[key]}
    if subprocess.call(command, env={**os.environ, **named}, stdout=subprocess.DEVNULL):
        raise CommandError(f"{program} failed, {consequence}.")
