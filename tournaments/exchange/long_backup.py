"""Reading a backup that is too long to hold. Format 1 grew with the square of the calls."""

import json
import re
from collections.abc import Callable
from io import BytesIO

import ijson

from tournaments.engine import limits
from tournaments.engine.errors import TooLarge
from tournaments.exchange.backup import Backup, EventBackup, backup_of, cut_short
from tournaments.exchange.format_1.upgrade import MISSHAPEN, without_whole_timings

Read = Callable[[int], bytes]  # gives at most that many more bytes of a file

_AS_DAEJIN_BEGINS = re.compile(rb'\s*\{\s*"format_version"\s*:')
_PIECES_OF_AN_EVENT = ("changes.item", "divisions.item", "divisions.item.changes.item")


def too_large() -> TooLarge:
    return TooLarge(
        "The limit is {backup} MB for a backup, and {other} MB for any other file.",
        backup=limits.LONG_BACKUP_BYTES // limits.MEGABYTE,
        other=limits.UPLOAD_BYTES // limits.MEGABYTE,
    )


class _Upload:
    """A file whose start was read already. No one piece of it may be longer than a short backup."""

    def __init__(self, start: bytes, read_on: Read) -> None:
        self._start, self._read_on = BytesIO(start), read_on
        self.piece = 0

    def read(self, size: int) -> bytes:
        data = self._start.read(size) or self._read_on(size)
        self.piece += len(data)
        if self.piece > limits.BACKUP_BYTES:
            raise TooLarge("This file is too large to be a Daejin backup.")
        return data


def read_long_backup(start: bytes, read_on: Read) -> Backup | EventBackup:
    """Each change is cut down to what it changed, as soon as it has been read."""
    if not _AS_DAEJIN_BEGINS.match(start):
        raise too_large()
    upload, whole, kept = _Upload(start, read_on), ijson.ObjectBuilder(), 0
    try:
        for path, event, value in ijson.parse(upload, use_float=True):
            whole.event(event, value)
            if event != "end_map":
                continue
            if path == "changes.item" and "event" not in whole.value:
                changes = whole.value["changes"]
                changes[-1] = without_whole_timings(changes[-1])
                kept += len(json.dumps(changes[-1], ensure_ascii=False, separators=(",", ":")))
                upload.piece = 0
            elif path in _PIECES_OF_AN_EVENT:
                kept += upload.piece
                upload.piece = 0
            if kept > limits.HISTORY_BYTES:
                raise TooLarge("This file is too large to be a Daejin backup.")
    except (ijson.JSONError, RecursionError, *MISSHAPEN):
        raise cut_short() from None
    return backup_of(whole.value)
