"""Opening a file as a new tournament or event: a backup, or a chess report."""

from django.utils import timezone

from tournaments.engine import limits
from tournaments.engine.state import State
from tournaments.exchange import files
from tournaments.exchange.backup import Backup, EventBackup, read_backup
from tournaments.exchange.long_backup import Read, read_long_backup
from tournaments.exchange.trf.reading import read_trf
from tournaments.models import Event
from tournaments.services import backups, creating, once
from tournaments.services.events import backups as event_backups
from tournaments.services.store import Snapshot


def import_file(read: Read, filename: str) -> Snapshot | Event:
    with once.paused():
        opened = _read_file(read, filename)
    if isinstance(opened, EventBackup):
        return event_backups.restore(opened)
    return backups.restore(opened) if isinstance(opened, Backup) else creating.create(opened)


def _read_file(read: Read, filename: str) -> Backup | EventBackup | State:
    data = read(limits.BACKUP_BYTES + 1)
    if len(data) > limits.BACKUP_BYTES:
        return read_long_backup(data, read)
    files.check_size(data, limits.BACKUP_BYTES)
    text = files.decode(data)
    if files.extension(filename) == ".json" or text.lstrip().startswith("{"):
        return read_backup(text)
    files.check_size(data)
    return read_trf(text, timezone.localdate())
