"""A laptop needs no configuration, so the secret key is made on the first run."""

import secrets
import sys
from pathlib import Path

from tournaments.runtime import running
from tournaments.runtime.whole_files import written_whole

_SECONDS_TO_WAIT = 60


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if key := _read(path):
        return key
    # Servers that start together must not each make their own.
    with running.held_alone(folder, running.MAKING_THE_KEY, _SECONDS_TO_WAIT):
        return _read(path) or _make(path)


def _read(path: Path) -> str:
    return path.read_text(encoding="latin-1").strip() if path.exists() else ""


def _make(path: Path) -> str:
    if path.exists():
        print(
            f"{path} was empty, so a new key is made. No tournament is lost, but browsers have to "
            "open their links again. “daejin links” lists them.",
            file=sys.stderr,
        )
    with written_whole(path) as draft:
        draft.write_text(secrets.token_urlsafe(48))
    return path.read_text()
