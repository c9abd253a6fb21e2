"""Whether a server is using the data folder.

SQLite's file locks serve for this: they work on every system, and end with their process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

SERVING = "running.lock"
STARTED = "started.lock"  # held by `start` for as long as it serves
BACKING_UP = "backing-up.lock"
MAKING_THE_KEY = "making-the-key.lock"


class InUse(Exception):
    pass


def hold_as_server(folder: Path) -> sqlite3.Connection:
    """Until the connection is closed. Any number of servers can. It must not cross a fork."""
    lock = sqlite3.connect(folder / SERVING, timeout=600, isolation_level=None)
    lock.execute("BEGIN")
    lock.execute("SELECT * FROM sqlite_master").fetchall()
    return lock


@contextmanager
def held_alone(folder: Path, name: str = SERVING, seconds: float = 0) -> Iterator[None]:
    with closing(sqlite3.connect(folder / name, timeout=seconds, isolation_level=None)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse from None
            raise
        yield
