import io
import logging
import os
import sys
import threading
import time
import webbrowser
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections

from tournaments.management.restoring import restore_database
from tournaments.management.upgrading import bring_up_to_date
from tournaments.runtime import going_back, http_server, phones, storage_faults
from tournaments.runtime.ports import EVERY_INTERFACE, LOOPBACK, USUAL_PORT, Listener
from tournaments.runtime.running import hold_as_server
from tournaments.runtime.storage_faults import Fault, fault_of
from tournaments.services.database import automatic, copies
from tournaments.services.database.backing_up import has_database
from tournaments.services.database.copies import Reason
from tournaments.web.http import this_computer
from tournaments.web.http.addresses import lan_hosts

logger = logging.getLogger(__name__)

_SECONDS_FOR_THE_PHONES_TO_LEAVE = 20


class Command(BaseCommand):
    help = "Bring the database up to date, then run the production server."
    # Django's checks would open the database, which may be damaged.
    requires_system_checks = []
    offers_a_backup = False  # in the browser, where the database is damaged

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=USUAL_PORT)
        parser.add_argument("--host", default=LOOPBACK)
        parser.add_argument("--lan", action="store_true", help="let in phones on this network")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(
        self, *args: Any, port: int, host: str, lan: bool, no_browser: bool, **options: Any
    ) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace", line_buffering=True)
        self.run(EVERY_INTERFACE if lan else host, port, opens_a_browser=not no_browser)

    def run(self, host: str, port: int, *, opens_a_browser: bool) -> None:
        listener = _tried(Listener(host, port))
        # Nothing carries over from the last time: phones are out until they are let in again.
        phones.switch_beside(listener.port).erase()
        going_back.forget(listener.port)
        this_computer.left.erase()
        if backup := self.prepare():
            self.stdout.write(f"The database was upgraded. As it was before, it is in {backup}")
        self.announce(listener)
        if opens_a_browser:
            threading.Thread(target=_open_once_it_answers, args=[listener], daemon=True).start()
        settings.DEBUG = False
        os.environ.pop("DAEJIN_DEBUG", None)
        while True:
            is_asked_to_go_back = partial(going_back.wait_until_asked, listener.port)
            told_to_stop = http_server.serve(listener, until=is_asked_to_go_back)
            request = going_back.waiting(listener.port)
            if request is None:
                return
            going_back.answer(listener.port, request, _restore(request.backup))
            self.prepare()
            if told_to_stop.is_set():
                return

    def prepare(self) -> Path | None:
        """Says where the database is as it was before an upgrade, if there was one."""
        storage_faults.tell_the_workers(is_damaged=False)
        try:
            # The worker takes this lock again for itself.
            with closing(hold_as_server(settings.DATA_DIR)):
                if not has_database() and copies.listed():
                    automatic.started_empty.write("yes")
                backup = bring_up_to_date()
                call_command("clearsessions")
                automatic.back_up(Reason.START)
                return backup
        except Exception as error:
            if not (self.offers_a_backup and fault_of(error) is Fault.DAMAGED):
                raise
            logger.error("The database is damaged: %s. The browser offers a backup.", error)
            storage_faults.tell_the_workers(is_damaged=True)
            return None
        finally:
            connections.close_all()

    def announce(self, listener: Listener) -> None:
        lines = [
            f"Daejin is at {settings.PUBLIC_URL or listener.url}/",
            f"Its data is in {settings.DATA_DIR}",
        ]
        if not settings.PUBLIC_URL:
            lines += _about_phones(listener)
        self.stdout.write("\n".join([*lines, "Press Ctrl+C to stop."]))


def _tried(listener: Listener) -> Listener:
    try:
        return listener.tried()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot use port {listener.port} on {listener.host}: {error}. "
            "Is Daejin already running? Choose another with --port."
        ) from None


def _restore(name: str) -> str:
    """Says why it failed, if it did."""
    try:
        restore_database(copies.folder() / name, seconds_to_wait=_SECONDS_FOR_THE_PHONES_TO_LEAVE)
    except Exception as error:
        logger.exception("Going back to %s failed", name)
        return str(error)
    return ""


def _open_once_it_answers(listener: Listener) -> None:
    while not listener.answers():
        time.sleep(0.1)
    webbrowser.open(listener.url)


def _about_phones(listener: Listener) -> list[str]:
    if listener.is_everywhere:
        urls = [Listener(host, listener.port).url for host in lan_hosts()]
    elif listener.is_local_only:
        return ["Only this computer can reach it, until you let phones in on the Share page."]
    else:
        urls = [listener.url]
    if not urls:
        return ["This computer is on no network. Once it is, the Share page has its address."]
    first, code = settings.LAN_URL or urls[0], io.StringIO()
    segno.make_qr(first).terminal(code, compact=True)
    others = [f"If that fails, try {url}/" for url in urls[1:]]
    return [f"On phones in this network: {first}/", code.getvalue(), *others]
