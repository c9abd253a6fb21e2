"""Where `start` last served this data folder."""

from pathlib import Path

from django.conf import settings

from tournaments.runtime.ports import USUAL_PORT, Listener


def _note() -> Path:
    return Path(settings.DATA_DIR) / "started-at"


def note_start(listener: Listener) -> None:
    _note().write_text(f"{listener.host} {listener.port}", encoding="utf-8")


def last_started() -> Listener | None:
    try:
        host, port = _note().read_text(encoding="utf-8").split()
        return Listener(host, int(port))
    except (FileNotFoundError, ValueError):
        return None


def last_port() -> int:
    last = last_started()
    return last.port if last else USUAL_PORT
