import io
import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from tournaments.management.upgrading import bring_up_to_date
from tournaments.runtime.running import hold_as_server
from tournaments.web.addresses import is_local_only, lan_hosts

_EVERY_INTERFACE = "0.0.0.0"


class Command(BaseCommand):
    help = "Bring the database up to date, then run the production server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--lan", action="store_true", help="let in phones on this network")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(
        self, *args: Any, port: int, host: str, lan: bool, no_browser: bool, **options: Any
    ) -> None:
        host = _free_address(_EVERY_INTERFACE if lan else host, port)
        # The worker takes this lock again for itself.
        with closing(hold_as_server(settings.DATA_DIR)):
            if backup := bring_up_to_date():
                self.stdout.write(f"The database was upgraded. As it was before, it is in {backup}")
            call_command("clearsessions")
        connections.close_all()

        here = _url("127.0.0.1" if host == _EVERY_INTERFACE else host, port)
        self.announce(here, _reachable_hosts(host), port)
        if not no_browser:
            opener = threading.Timer(1.5, webbrowser.open, [here])
            opener.daemon = True
            opener.start()
        settings.DEBUG = False
        os.environ.pop("DAEJIN_DEBUG", None)
        Granian(
            "bracket_site.wsgi:application",
            address=host,
            port=port,
            interface=Interfaces.WSGI,
            # Each keeps a database connection. Up to 17 may be waiting on child processes.
            blocking_threads=24,
            # Every spectator's phone holds a connection open.
            backlog=4096,
            log_level=LogLevels.error,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
        ).serve()

    def announce(self, here: str, hosts: list[str], port: int) -> None:
        lines = [
            f"Daejin is at {settings.PUBLIC_URL or here}/",
            f"Its data is in {settings.DATA_DIR}",
        ]
        if hosts and not settings.PUBLIC_URL:
            # A forked worker inherits the setting, and a spawned one reads the environment.
            settings.LAN_URL = os.environ["DAEJIN_LAN_URL"] = settings.LAN_URL or _url(
                hosts[0], port
            )
            code = io.StringIO()
            segno.make_qr(settings.LAN_URL).terminal(code, compact=True)
            lines += [f"On phones in this network: {settings.LAN_URL}/", code.getvalue()]
            lines += [f"If that fails, try {_url(other, port)}/" for other in hosts[1:]]
        elif not settings.PUBLIC_URL:
            lines.append(
                "Only this computer can reach it. For phones, join a network and add --lan."
            )
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace", line_buffering=True)
        self.stdout.write("\n".join([*lines, "Press Ctrl+C to stop."]))


def _free_address(host: str, port: int) -> str:
    """Granian would share a busy port in silence, so try it first."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot use port {port} on {host}: {error}. "
            "Is Daejin already running? Choose another with --port."
        ) from None


def _reachable_hosts(host: str) -> list[str]:
    if host == _EVERY_INTERFACE:
        return lan_hosts()
    return [] if is_local_only(host) else [host]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
