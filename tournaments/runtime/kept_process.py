"""A child process that is kept waiting, for work that takes longer to start than to do."""

import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from typing import Any

from tournaments.runtime.child_process import (
    IMPORT_ROOT,
    Turns,
    child_environment,
    failure,
    out_of_time,
)
from tournaments.runtime.messages import receive, send

_ANSWERS_A_LIFE = 200  # then a new child takes over, so that no leak in a C library can add up


class KeptProcess(Turns):
    """One at a time: `start`, `ask` and `stop` are for whoever has the turn."""

    def __init__(self, module: str, *arguments: str, waiting: int, seconds: float) -> None:
        super().__init__(at_once=1, waiting=waiting)
        self.module, self.arguments, self.seconds = module, arguments, seconds
        self.child: subprocess.Popen[bytes] | None = None
        self._answered = 0

    def start(self) -> subprocess.Popen[bytes]:
        """Unless it is running. It ends by itself when the server does."""
        if self.child is None or self.child.poll() is not None:
            self.stop()
            # A file, because a pipe that nobody reads would fill up and stop the child.
            self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
            self.child = subprocess.Popen(
                [sys.executable, "-m", self.module, *self.arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                cwd=IMPORT_ROOT,
                env=child_environment(),
            )
        return self.child

    def ask(self, message: object) -> Any:
        child = self.start()
        assert child.stdin
        assert child.stdout
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            child.kill()

        deadline = threading.Timer(self.seconds, give_up)
        deadline.daemon = True
        deadline.start()
        try:
            send(message, child.stdin)
            answer = receive(child.stdout)
        except (EOFError, OSError):
            status = child.wait()
            self._complaints.seek(0)
            complaints = self._complaints.read()
            self.stop()
            if is_late.is_set():
                raise out_of_time(self.seconds) from None
            raise failure(self.module, status, complaints) from None
        finally:
            deadline.cancel()
        self._answered += 1
        if self._answered >= _ANSWERS_A_LIFE:
            self.stop()
            self.start()
        return answer

    def stop(self) -> None:
        if child := self.child:
            child.kill()
            # Leaving this block closes its pipes, which fails if some of a message is unsent.
            with suppress(OSError), child:
                self._complaints.close()
        self.child, self._answered = None, 0
