"""Finding the system's Chromium, for the tests and for the screenshots."""

from __future__ import annotations

import os
import shutil

_CANDIDATES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium() -> str | None:
    chosen = os.environ.get("DAEJIN_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _CANDIDATES)), None)
