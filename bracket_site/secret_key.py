"""A laptop needs no configuration, so the secret key is made on the first run."""

import secrets
import sys
from pathlib import Path

from tournaments.runtime.whole_files import written_whole


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if path.exists():
        if key := path.read_text(encoding="latin-1").strip():
            return key
        print(
            f"{path} was empty, so a new key is made. No tournament is lost, but browsers have to "
            "open their links again. “daejin links” lists them.",
            file=sys.stderr,
        )
    with written_whole(path) as draft:
        draft.write_text(secrets.token_urlsafe(48))
    return path.read_text()
