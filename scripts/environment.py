"""Setting up a clone with nothing but Python: `.venv`, and the system's own packages."""

# So that an old Python gets as far as being told that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


@dataclass(frozen=True)
class SystemPackage:
    purpose: str
    apt: tuple[str, ...]
    elsewhere: dict[str, str]  # the command for each other package manager


PANGO = SystemPackage(
    "PDFs are quickest with Pango. Without it, Chrome or Edge makes them",
    ("libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0", "fonts-dejavu-core"),
    {
        "dnf": "sudo dnf install pango harfbuzz",
        "pacman": "sudo pacman -S pango harfbuzz",
        "darwin": "brew install pango",
    },
)
CHROMIUM = SystemPackage(
    "The browser tests need Chromium",
    ("chromium",),
    {
        "dnf": "sudo dnf install chromium",
        "pacman": "sudo pacman -S chromium",
        "darwin": "brew install --cask google-chrome",
        "win32": "winget install Google.Chrome",
    },
)


POSTGRESQL = SystemPackage(
    "The tests also run on PostgreSQL",
    ("postgresql",),
    {
        "dnf": "sudo dnf install postgresql-server",
        "pacman": "sudo pacman -S postgresql",
        "darwin": "brew install postgresql",
        "win32": "winget install PostgreSQL.PostgreSQL.17, and add its bin folder to PATH",
    },
)


def prepare_venv(requirements: str) -> None:
    """Install once for each version of the pins, so that later starts work offline."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Daejin needs Python 3.11 or later.")
    lists = [CONSTRAINTS, *sorted(ROOT.glob("requirements*.txt"))]
    wanted = b"".join(path.read_bytes() for path in lists)
    digest, stamp = hashlib.sha256(wanted).hexdigest(), VENV / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {requirements} into .venv …", flush=True)
    if not PYTHON.exists() or not _succeeds(PYTHON, "-m", "pip", "--version"):
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pinned = ["-r", str(ROOT / requirements), "-c", str(CONSTRAINTS)]
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", *pinned]):
        sys.exit(why_installing_failed(sysconfig.get_platform()))
    stamp.write_text(digest)


def why_installing_failed(platform: str) -> str:
    if platform == "win-arm64":
        return (
            "Installing failed: Granian, the web server, has no build for this ARM edition of "
            "Python. Use the Windows download. Or delete .venv and use Python's 64-bit Intel "
            "edition, which Windows 11 on ARM also runs."
        )
    return (
        "Installing failed, for the reason that pip gives above. If that is the network: the "
        "first run needs the internet, and later ones do not."
    )


def prepare_pango() -> None:
    if sys.platform == "win32":
        return  # it always has Edge
    if sys.platform == "darwin":
        os.environ.setdefault(
            "DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        )
    if not _succeeds(
        PYTHON, "-c", "from weasyprint.text.ffi import harfbuzz_subset as h; assert h"
    ):
        install(PANGO)


def install(package: SystemPackage) -> None:
    """Through apt when running as root. Anyone else is told the command, and we go on."""
    has_apt = shutil.which("apt-get")
    if has_apt and hasattr(os, "geteuid") and os.geteuid() == 0:
        print(f"Installing {' '.join(package.apt)} …", flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-qq", "--no-install-recommends", *package.apt]
        if subprocess.call(command, env=quiet, stdout=subprocess.DEVNULL) == 0:
            return
    commands = [f"sudo apt install {' '.join(package.apt)}"] if has_apt else []
    commands += [
        how for key, how in package.elsewhere.items() if key == sys.platform or shutil.which(key)
    ]
    advice = commands[0] if commands else f"your system's packages for {', '.join(package.apt)}"
    print(f"{package.purpose}. To install:\n    {advice}", flush=True)


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
