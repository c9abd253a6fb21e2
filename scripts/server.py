"""A real `manage.py serve` on loopback, for the tests, the benchmarks and the screenshots."""

import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.request import Request, urlopen

from scripts.process_group import ProcessGroup
from scripts.running_site import Site
from tournaments.runtime.ports import LOOPBACK, first_free

# In UTF-8 mode, as Daejin.cmd runs it: Windows would write to a pipe in its own code page.
MANAGE = (sys.executable, "-X", "utf8", str(Path(__file__).resolve().parent.parent / "manage.py"))
# Below the ports that systems hand out. One of those could go to another test while this server
# starts, and that test's server would answer in its place.
PORTS = range(10_000, 32_000)


def free_port() -> int:
    return first_free(LOOPBACK, secrets.SystemRandom().sample(PORTS, 100))


def children_of(pid: int) -> list[int]:
    """Linux only."""
    found: list[int] = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, listing.read_text().split())
    return found


class Server(Site):
    def __init__(self, data: Path, command: Sequence[str] = MANAGE, **environment: str) -> None:
        self.data, self.command = data, command
        inherited = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith(("DAEJIN", "DJANGO", "DATABASE"))
        }
        self.env = {
            **inherited,
            "DAEJIN_DATA_DIR": str(data),
            "DAEJIN_RATE_LIMITS": "off",
            **environment,
        }
        self.port = free_port()
        super().__init__(f"http://127.0.0.1:{self.port}")

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *problem: object) -> None:
        self.kill()

    def start(self, how: str = "serve") -> None:
        command = [*self.command, how, "--no-browser", "--port", str(self.port)]
        self.process = ProcessGroup(command, env=self.env, cwd=self.data, stdout=subprocess.DEVNULL)
        # Without the header, a server with an HTTPS address would send it there.
        probe = Request(f"{self.url}/static/icon.svg", headers={"X-Forwarded-Proto": "https"})
        for _ in range(600):
            with suppress(OSError), urlopen(probe, timeout=30):
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.1)
        self.kill()
        raise RuntimeError("The server did not start.")

    def kill(self) -> None:
        """Without warning, workers included, as a power cut would."""
        self.process.kill_all()
        for _ in range(100):
            with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)

    def worker(self) -> int | None:
        """The id of the process that answers. Linux only."""
        return next(iter(children_of(self.process.pid)), None)

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [*self.command, *arguments]
        return subprocess.run(
            command, env=self.env, cwd=self.data, capture_output=True, encoding="utf-8", timeout=120
        )
