"""A copy of the whole database, safe to take while the server runs."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from tournaments.management import postgresql
from tournaments.management.database_file import refuse_an_empty_file
from tournaments.runtime.whole_files import written_whole
from tournaments.services.storage import check_sqlite


def new_path(stem: str, suffix: str) -> Path:
    """In backups/, named by the time. It never takes the place of another file."""
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    name = f"{stem}-{timezone.now():%Y%m%d-%H%M%S}"
    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def back_up_database() -> Path:
    """The file appears only when it is whole and has been checked."""
    refuse_an_empty_file()
    if "django_migrations" not in connection.introspection.table_names():
        raise CommandError(f"There is no database to back up yet in {settings.DATA_DIR}.")
    is_sqlite = connection.vendor == "sqlite"
    path = new_path("daejin", ".sqlite3" if is_sqlite else ".dump")
    with written_whole(path) as draft:
        if is_sqlite:
            _copy_sqlite(draft)
        else:
            postgresql.dump(draft)
    return path


def _copy_sqlite(path: Path) -> None:
    # A plain copy of the file would miss what is still in the write-ahead log.
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
        # One file, which can be read from a stick that is write-protected.
        copy.execute("PRAGMA journal_mode=DELETE")
        check_sqlite(copy)
