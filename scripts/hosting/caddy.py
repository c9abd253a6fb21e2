"""Caddy with deploy/Caddyfile, on loopback, with a certificate authority of its own."""

import socket
import ssl
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from scripts.process_group import ProcessGroup
from scripts.server import free_port
from tournaments.runtime.ports import LOOPBACK

_CADDYFILE = Path(__file__).resolve().parents[2] / "deploy" / "Caddyfile"


class Caddy:
    def __init__(self, program: str, folder: Path) -> None:
        self.program, self.folder = program, folder
        self.port = free_port()
        self.url = f"https://localhost:{self.port}"
        self.log = folder / "caddy.log"

    def trust(self) -> ssl.SSLContext:
        """Only here: the system is never told of this authority."""
        root = self.folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        return ssl.create_default_context(cafile=root)

    @contextmanager
    def in_front_of(self, ports: Sequence[int]) -> Iterator[None]:
        environment = {
            "DAEJIN_DOMAIN": "localhost",
            "DAEJIN_SERVERS": " ".join(f"{LOOPBACK}:{port}" for port in ports),
            "CADDY_BIND": LOOPBACK,
            "CADDY_HTTP_PORT": str(free_port()),
            "CADDY_HTTPS_PORT": str(self.port),
            **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder)),
        }
        command = [self.program, "run", "--config", str(_CADDYFILE)]
        with self.log.open("wb") as log:
            process = ProcessGroup(command, env=environment, stdout=log, stderr=log)
        try:
            self._wait_for_its_certificate()
            yield
        finally:
            process.kill_all()

    def _wait_for_its_certificate(self) -> None:
        for _ in range(300):
            with suppress(OSError), socket.create_connection((LOOPBACK, self.port), 5) as line:
                self.trust().wrap_socket(line, server_hostname="localhost").close()
                return
            time.sleep(0.1)
        raise RuntimeError(f"Caddy did not start.\n{self.log.read_text()}")
