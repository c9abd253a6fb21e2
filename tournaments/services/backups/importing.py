"""Opening a file as a new tournament or event: a backup, or a chess report."""

from dataclasses import dataclass

from django.utils import timezone

from tournaments.engine import limits
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.files.backup.reading import OpenedBackup, read_backup, too_large
from tournaments.files.lists import uploads
from tournaments.files.trf.reading import read_trf
from tournaments.models import Place
from tournaments.services.backups import restoring
from tournaments.services.core import creating, once


@dataclass(frozen=True)
class Imported:
    place: Place
    notes: tuple[Phrase, ...] = ()  # what the organiser has to know about its links


def import_file(read: uploads.Read, filename: str) -> Imported:
    with once.paused():
        opened = _read_file(read, filename)
    if isinstance(opened, State):
        return Imported(creating.create(opened).division)
    place, has_moved = restoring.restore(opened)
    links = _NEW_LINKS if place.event.is_lone else _NEW_EVENT_LINKS
    return Imported(place, (links, _MOVED if has_moved else _SAME_ADDRESS))


def _read_file(read: uploads.Read, filename: str) -> OpenedBackup | State:
    start = read(uploads.CHUNK_BYTES)
    if start.strip() and uploads.is_json(start, filename):
        return read_backup(uploads.decoded_chunks(start, read))
    data = start + read(limits.UPLOAD_BYTES + 1)
    if len(data) > limits.UPLOAD_BYTES:
        raise too_large()
    uploads.check_size(data)
    return read_trf(uploads.decode(data).text, timezone.localdate())


_NEW_LINKS = Phrase(
    "Opened from a backup, with new organiser and scorer links. "
    "The old links do not open it, so save and hand out the new ones."
)
_NEW_EVENT_LINKS = Phrase(
    "Opened from a backup, with new organiser, scorer and sign-up links. "
    "The old links do not open it, so save and hand out the new ones."
)
_SAME_ADDRESS = Phrase("On the server that it came from, its public address is the same as before.")
_MOVED = Phrase(
    "An address that it had is in use here, so it has a new one. Print its QR codes again."
)
