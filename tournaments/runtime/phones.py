"""Letting phones in to a server that listens on this computer alone.

A second server starts on every network, and shares the database. So nothing is open, and no
firewall asks, until the switch is pressed; and the organiser's own pages never pause. It takes the
next free port, because systems differ on whether two servers may have the same one.
"""

import os
import subprocess
import sys
import threading

from tournaments.runtime.child_process import IMPORT_ROOT, Unavailable
from tournaments.runtime.ports import EVERY_INTERFACE, first_free


class PhonesServer:
    """It ends when this process does, so the switch is off at every start."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self.port = 0

    @property
    def is_running(self) -> bool:
        child = self._child
        return child is not None and child.poll() is None

    def start(self, beside_port: int) -> None:
        with self._lock:
            if self.is_running:
                return
            port = first_free(EVERY_INTERFACE, range(beside_port + 1, beside_port + 100))
            # It keeps this working folder, since a setting may name a path from there.
            paths = filter(None, [str(IMPORT_ROOT), os.environ.get("PYTHONPATH")])
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", "tournaments.runtime.http_server", str(port)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
            )
            assert child.stdout
            if child.stdout.readline().strip() != b"listening":
                child.communicate()
                raise Unavailable(
                    "Phones cannot be let in: another program has port {port}, or this computer "
                    "forbids it.",
                    port=str(port),
                )
            self.port, self._child = port, child

    def stop(self) -> None:
        """When this returns, no phone is connected."""
        with self._lock:
            if self._child:
                self._child.communicate()
            self._child = None


server = PhonesServer()
