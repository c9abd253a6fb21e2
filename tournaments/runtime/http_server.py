"""Granian, made to stop when a person expects it to and to hold a hall's connections.

Run as a program, it is the phones' server: see `phones.py`.
"""

import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.common import AbstractServer

from tournaments.runtime.ports import EVERY_INTERFACE, Listener

_CONNECTIONS = 4096  # every spectator's phone holds one open
_OPEN_FILES = 10_240  # the most that macOS grants


class _Wakeful(threading.Event):
    """On Windows, Ctrl+C cannot interrupt a wait that has no time limit."""

    def wait(self, timeout: float | None = None) -> bool:
        if timeout is not None:
            return super().wait(timeout)
        while not super().wait(0.25):
            pass
        return True


def server_at(listener: Listener) -> AbstractServer[Any]:
    _allow_more_open_files()
    listener.tell_the_workers()
    server = Granian(
        "bracket_site.wsgi:application",
        address=listener.host,
        port=listener.port,
        interface=Interfaces.WSGI,
        # Each keeps a database connection. Up to 17 may be waiting on child processes.
        blocking_threads=24,
        backlog=_CONNECTIONS,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
    )
    server.main_loop_interrupt = _Wakeful()
    if sys.platform != "win32":
        _stop_when_the_terminal_closes(server)
    return server


def _stop_when_the_terminal_closes(server: AbstractServer[Any]) -> None:
    """Granian takes SIGHUP for an order to reload. Under `nohup` it is to be ignored."""
    is_ignored = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    handler = signal.SIG_IGN if is_ignored else server.signal_handler_interrupt
    # A hook, because Granian sets its own handlers as it starts.
    server.on_startup(lambda: signal.signal(signal.SIGHUP, handler))


def _allow_more_open_files() -> None:
    """A Mac's terminal allows 256, and each connection is one."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def main() -> None:
    """It writes a line once it has its port, and ends when its standard input does."""
    server = server_at(Listener(EVERY_INTERFACE, int(sys.argv[1])))
    # On Windows a child hangs at its start if it inherits a pipe that is being read.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def stop_with_the_parent() -> None:
        os.read(lifeline, 1)
        server.signal_handler_interrupt()  # type: ignore[no-untyped-call]

    threading.Thread(target=stop_with_the_parent, daemon=True).start()
    server.on_startup(lambda: print("listening", flush=True))
    server.serve()


if __name__ == "__main__":
    main()
