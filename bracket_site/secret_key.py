"""A laptop needs no configuration, so the secret key is made on the first run."""

import secrets
import tempfile
from pathlib import Path


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # A temporary file is private to its owner, and renaming it leaves no half key behind.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(48))
        Path(draft.name).replace(path)
    return path.read_text().strip()
