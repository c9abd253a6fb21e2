"""What to tell someone whose disk is full, read-only or damaged."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from enum import Enum

from tournaments.engine.language.phrases import Phrase


class Fault(Enum):
    FULL = Phrase(
        "The server’s disk is full, so this was not done. Everything saved before is safe. "
        "Free some space on it, then try again."
    )
    READ_ONLY = Phrase(
        "Daejin cannot write to its data folder, so this was not done. Everything saved before is "
        "safe. Make the folder and its files writable, then try again."
    )
    FAILING = Phrase(
        "The server’s disk could not be read or written, so this was not done. Check that it is "
        "connected and has space, then try again."
    )
    DAMAGED = Phrase(
        "The database is damaged. At the computer that runs Daejin, open Backups and go back to "
        "the newest, or stop Daejin and run “daejin restore FILE”. The damaged file will be kept."
    )


_BY_ERRNO = {
    errno.ENOSPC: Fault.FULL,
    errno.EDQUOT: Fault.FULL,
    errno.EFBIG: Fault.FULL,
    errno.EROFS: Fault.READ_ONLY,
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
    errno.EIO: Fault.FAILING,
}
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_IOERR: Fault.FAILING,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
}
_BY_SQLSTATE = {
    "53100": Fault.FULL,
    "25006": Fault.READ_ONLY,
    "58030": Fault.FAILING,
    "XX001": Fault.DAMAGED,
    "XX002": Fault.DAMAGED,
}
_DAMAGED = "DAEJIN_DATABASE_IS_DAMAGED"


class Damaged(Exception):
    """A check has found what no query has run into yet."""


def tell_the_workers(*, is_damaged: bool) -> None:
    os.environ[_DAMAGED] = "yes" if is_damaged else ""


def was_damaged_at_the_start() -> bool:
    """Then the server runs only to offer a backup, and must not open the database."""
    return bool(os.environ.get(_DAMAGED))


def causes_of(error: BaseException | None) -> Iterator[BaseException]:
    """Django wraps a driver's error, and a failed rollback can hide the one that caused it."""
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def sqlite_code_of(error: BaseException) -> int:
    """Without the detail of an extended result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def fault_of(error: BaseException | None) -> Fault | None:
    return next(filter(None, map(_own_fault, causes_of(error))), None)


def _own_fault(error: BaseException) -> Fault | None:
    if isinstance(error, Damaged):
        return Fault.DAMAGED
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno or 0)
    if isinstance(error, sqlite3.Error):
        # The shared-memory file beside the database cannot grow.
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHMSIZE:
            return Fault.FULL
        return _BY_SQLITE_CODE.get(sqlite_code_of(error))
    return _BY_SQLSTATE.get(getattr(error, "sqlstate", ""))
