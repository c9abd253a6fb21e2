"""Finding the system's Chromium, for the tests and for the screenshots."""

from __future__ import annotations

from tournaments.runtime import chromium


def find_chromium() -> str | None:
    return next(iter(chromium.installed()), None)
