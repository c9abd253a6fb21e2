"""A new Windows 10, as far as Wine can be one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_COMPILER = "x86_64-w64-mingw32-gcc"
# Libraries built with Rust get their random bytes from a function that Wine 8 lacks.
_PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size)
{ return SystemFunction036(to, size); }
"""


class Wine:
    def __init__(self, folder: Path) -> None:
        self.drive = folder / "drive_c"
        own = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DAEJIN", "DJANGO", "DATABASE", "PYTHON"))
        }
        self.env = {
            **own,
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or it offers to download them
            "LC_ALL": "C.UTF-8",
        }

    def start(self, *command: str | Path, cwd: Path | None = None) -> subprocess.Popen[bytes]:
        """Through pipes, since Python for Windows cannot use a file that Linux opened."""
        return subprocess.Popen(
            ["wine", *command],
            env=self.env,
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def path(self, path: Path) -> str:
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def _quietly(self, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(command, env=self.env, stdin=nowhere, stdout=nowhere, stderr=nowhere)

    def set(self, key: str, name: str, value: str) -> None:
        self._quietly("wine", "reg", "add", key, "/v", name, "/d", value, "/f")

    def switch_off(self) -> None:
        """Ends every program in it without warning."""
        self._quietly("wineserver", "--kill")
        self._quietly("wineserver", "--wait")


@contextmanager
def new_windows(folder: Path) -> Iterator[Wine]:
    if not (shutil.which("wine") and shutil.which(_COMPILER)):
        sys.exit("This needs Wine and MinGW: sudo apt install wine wine64 gcc-mingw-w64-x86-64")
    wine = Wine(folder)
    try:
        wine.set(r"HKCU\Software\Wine", "Version", "win10")
        library = wine.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            build = [_COMPILER, "-shared", "-o", str(library), "-x", "c", "-", "-ladvapi32"]
            subprocess.run(build, input=_PROCESS_PRNG, text=True, check=True)
        yield wine
    finally:
        wine.switch_off()
