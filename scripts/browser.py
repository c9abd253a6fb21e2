"""Finding the system's Chromium, for the tests and for the screenshots."""

from __future__ import annotations

import os
import shutil

from tournaments.runtime import chromium

HEADLESS_SHELL = "chromium-headless-shell"  # the program, and its package in Debian


def find_chromium() -> str | None:
    return next(iter(chromium.installed()), None)


def find_quickest_chromium() -> str | None:
    """The build that has no windows opens a page in a third of the time."""
    if os.environ.get("DAEJIN_CHROMIUM"):
        return find_chromium()
    return shutil.which(HEADLESS_SHELL) or find_chromium()
