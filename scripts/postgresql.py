"""A throwaway PostgreSQL server on loopback, for the tests."""

from __future__ import annotations

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def find_postgresql() -> Path | None:
    """The folder of its programs. Debian keeps them off the path."""
    on_path = shutil.which("initdb")
    installed = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        *([Path(on_path)] if on_path else []),
    ]
    return installed[-1].resolve().parent if installed else None


@contextmanager
def running_postgresql(programs: Path) -> Iterator[str]:
    """Yields its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # It refuses to run as root.
    user = "postgres" if sys.platform != "win32" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        data, password = Path(folder, "data"), Path(folder, "password")
        password.write_text(secrets.token_hex(16))
        if user:
            shutil.chown(folder, user)
            shutil.chown(password, user)

        def run(program: str, *arguments: str | Path) -> None:
            command = [programs / program, "--pgdata", data, *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        run(
            "initdb",
            "-U",
            "daejin",
            "--auth",
            "scram-sha-256",
            "--pwfile",
            password,
            "-E",
            "UTF8",
            "--no-locale",
        )
        with (data / "postgresql.conf").open("a") as conf:
            conf.write(
                f"port = {port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n"
                "fsync = off\n"  # nothing here has to outlast a power cut
            )
        run("pg_ctl", "--wait", "--log", Path(folder, "log"), "start")
        try:
            yield f"postgres://daejin:{password.read_text()}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "--wait", "--mode", "immediate", "stop")
