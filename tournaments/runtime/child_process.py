"""Slow work runs in a child process, where it cannot hang the server or hold its lock."""

import errno
import logging
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tournaments.engine.language.errors import Refused

logger = logging.getLogger(__name__)

IMPORT_ROOT = Path(__file__).resolve().parents[2]
# On Apple silicon, Homebrew keeps Pango where libraries are not looked for.
_HOMEBREW = {"DYLD_FALLBACK_LIBRARY_PATH": "/opt/homebrew/lib:/usr/local/lib:/usr/lib"}
# SIGKILL, SIGTERM, SIGINT and SIGHUP, as `subprocess` reports them.
_FROM_OUTSIDE = (-9, -15, -2, -1)


class Unavailable(Refused):
    """The server could not do it this time. Nothing was stored."""

    code = "unavailable"


class Interrupted(Unavailable):
    """The child died or ran out of time."""


class Crashed(Interrupted):
    """The child broke down by itself, so its input is the likely cause."""


class Turns:
    """A few at work and a few more waiting, so that threads stay free for the scorers."""

    def __init__(self, *, at_once: int, waiting: int) -> None:
        self._working = threading.Semaphore(at_once)
        self._admitted = threading.Semaphore(at_once + waiting)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise Unavailable("The server is busy. Try again in a moment.")
        try:
            with self._working:
                yield
        finally:
            self._admitted.release()


class Workers(Turns):
    """A new child for each piece of work."""

    def __init__(self, module: str, *, at_once: int, waiting: int, seconds: int) -> None:
        super().__init__(at_once=at_once, waiting=waiting)
        self.module = module
        self.seconds = seconds

    def run(self, data: bytes, *arguments: str) -> bytes:
        command = [sys.executable, "-m", self.module, *arguments]
        try:
            # A folder of its own, so that even a killed worker leaves no files behind.
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                done = subprocess.run(
                    command,
                    input=data,
                    capture_output=True,
                    timeout=self.seconds,
                    cwd=IMPORT_ROOT,
                    env={**child_environment(), "TMPDIR": scratch},
                )
        except subprocess.TimeoutExpired:
            raise out_of_time(self.seconds) from None
        if done.returncode != 0:
            raise failure(self.module, done.returncode, done.stderr)
        return done.stdout


def child_environment() -> dict[str, str]:
    return {**_HOMEBREW, **os.environ}


def out_of_time(seconds: float) -> Interrupted:
    return Interrupted(
        "The work took over {seconds} seconds and was stopped. Nothing was changed.",
        seconds=seconds,
    )


def failure(module: str, status: int, complaints: bytes) -> Exception:
    """Log why a child ended, and give the error to raise."""
    reason = complaints[-2000:].decode(errors="replace")
    logger.error("%s ended with status %s\n%s", module, status, reason)
    if os.strerror(errno.ENOSPC) in reason:
        return OSError(errno.ENOSPC, reason)
    # Windows reports a killed process as 1. Python's own 1 comes with a traceback.
    if status in _FROM_OUTSIDE or (status == 1 and not complaints):
        return Interrupted("The work was interrupted. Nothing was changed; please try again.")
    return Crashed("The work broke down. Nothing was changed.")
