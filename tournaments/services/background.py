"""What a server does by itself, in a thread of its worker."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connection

from tournaments.runtime import phones
from tournaments.runtime.ports import Listener
from tournaments.runtime.storage_faults import was_damaged_at_the_start
from tournaments.services.backups import staging, trash
from tournaments.services.core import once
from tournaments.services.database import automatic
from tournaments.services.database.copies import Reason

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_BACKUPS = 120


def start() -> None:
    if phones.is_this_server():
        return
    if listener := Listener.of_this_server():
        _repeat(lambda: phones.server.resume(listener.port), seconds=0.5)
    if not was_damaged_at_the_start():
        _repeat(look_after_the_data, SECONDS_BETWEEN_BACKUPS)


def look_after_the_data() -> None:
    try:
        automatic.back_up(Reason.CHANGES)
        trash.erase_what_has_expired()
        staging.delete_abandoned()
        once.forget_old_receipts()
    finally:
        connection.close()


def _repeat(work: Callable[[], None], seconds: float) -> None:
    def forever() -> None:
        while True:
            try:
                work()
            except Exception:
                logger.exception("A chore failed")
                time.sleep(5)
            time.sleep(seconds)

    threading.Thread(target=forever, daemon=True).start()
