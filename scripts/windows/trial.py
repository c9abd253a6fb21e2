"""Using the zip under Wine as an organiser would, and running tests with its Python."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from zipfile import ZipFile

from scripts.environment import ROOT
from scripts.organiser import Organiser
from scripts.running_site import Site
from scripts.windows.download import CPP_RUNTIME, SQLITE_FLOOR, install_wheels
from scripts.windows.wine import Wine, new_windows
from tournaments.runtime.ports import LOOPBACK, USUAL_PORT, Listener

_FOR_TESTS = ("hypothesis", "pdfplumber", "psycopg", "pytest", "setuptools", "zxing", "playwright")


def try_under_wine(download: Path, tests: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch, new_windows(Path(scratch, "wine")) as wine:
        _use(wine, download)
        if tests:
            _test(wine, _unpacked(wine, download, "tests"), tests)


def _unpacked(wine: Wine, download: Path, place: str) -> Path:
    with ZipFile(download) as archive:
        archive.extractall(wine.drive / place)
    return wine.drive / place / "Daejin"


def _expect(what: str, is_so: object) -> None:
    print(f"{'ok' if is_so else 'FAILED'}: {what}", flush=True)
    if not is_so:
        sys.exit(1)


def _soon(is_so: Callable[[], object]) -> bool:
    for _ in range(1200):
        if is_so():
            return True
        time.sleep(0.1)
    return False


class _Browser:
    """Stands in for the default browser, and notes what it is asked to open."""

    def __init__(self, wine: Wine) -> None:
        self.notes, program = wine.drive / "opened", wine.drive / "browser"
        self.notes.touch()
        program.write_text(f'#!/bin/sh\necho "$1" >> "{self.notes}"\n')
        program.chmod(0o700)
        wine.set(r"HKCU\Software\Wine\WineBrowser", "Browsers", str(program))

    def opened(self) -> list[str]:
        return self.notes.read_text().split()


def _use(wine: Wine, download: Path) -> None:
    folder, browser = _unpacked(wine, download, "바탕 화면/대진표 (1)"), _Browser(wine)
    _check_sqlite(wine, folder)
    _check_matchers(wine, folder)
    with ExitStack() as taken:
        with suppress(OSError):
            taken.enter_context(socket.create_server((LOOPBACK, USUAL_PORT)))
        first = _double_click(wine, folder)
        _expect("a double-click opens the browser", _soon(browser.opened))
    (url,) = browser.opened()
    port = int(url.rstrip("/").rpartition(":")[2])
    _expect("it takes a port that is free", port != USUAL_PORT)
    second = _double_click(wine, folder)
    second.communicate(timeout=120)
    _expect("a second one opens the same", _soon(lambda: browser.opened() == [url, url]))
    _expect("only the first goes on running", (first.poll(), second.poll()) == (None, 0))

    server = Site(url.rstrip("/"))
    cup = _hold_a_tournament(server, port)
    links = wine.start("cmd", "/c", "Links.cmd", cwd=folder).communicate(b"\n")[0]
    _expect("Links.cmd finds its link", cup["organiser_url"] in links.decode(errors="replace"))

    wine.switch_off()
    shutil.rmtree(folder)
    _double_click(wine, _unpacked(wine, download, "newer"))
    _expect("a newer download starts on the same port", _soon(lambda: len(browser.opened()) == 3))
    _expect("it has the tournament", "김민수" in server.get(f"/t/{cup['id']}/").decode())
    wine.switch_off()


def _printed(wine: Wine, folder: Path, code: str) -> str:
    """The last line that the download's Python prints."""
    python = wine.path(folder / "python" / "python.exe")
    output = wine.start(python, "-c", code).communicate()[0]
    return output.decode(errors="replace").strip().rpartition("\n")[2]


def _check_sqlite(wine: Wine, folder: Path) -> None:
    loaded = _printed(wine, folder, "import sqlite3; print(sqlite3.sqlite_version)")
    found, floor = (list(map(int, version.split("."))) for version in (loaded, SQLITE_FLOOR))
    _expect(f"its SQLite, {loaded}, is {SQLITE_FLOOR} or later", found >= floor)


def _check_matchers(wine: Wine, folder: Path) -> None:
    """A round is paired without py4swiss too, so pairing one would not show that it loads."""
    # Wine has one of its own, which would hide the lack.
    _expect("it has the C++ runtime", (folder / "python" / CPP_RUNTIME).exists())
    code = (
        "from tournaments.files.trf.quick_dutch import matcher; "
        "edges = [(1, 2, 2**200), (3, 4, 1), (1, 3, 2**200), (2, 4, 0)]; "
        "print(matcher.IS_COMPILED, matcher.lightest_matching(edges))"
    )
    _expect("py4swiss matches", _printed(wine, folder, code) == "True [(1, 3), (2, 4)]")
    code = (
        "import rustworkx; "
        "print(len(rustworkx.max_weight_matching(rustworkx.generators.path_graph(4), True)))"
    )
    _expect("rustworkx matches", _printed(wine, folder, code) == "2")


def _double_click(wine: Wine, folder: Path) -> subprocess.Popen[bytes]:
    return wine.start("cmd", "/c", "Daejin.cmd", cwd=folder)


def _hold_a_tournament(server: Site, port: int) -> dict[str, str]:
    entrants = [{"name": name} for name in ("김민수", "이서연", "Dvořák", "Otter", "Lynx")]
    body = {"name": "봄 대회", "format": "swiss", "entrants": entrants}
    cup: dict[str, str] = server.api("POST", "/tournaments", body)
    home = f"/t/{cup['id']}/"
    paired = server.api("POST", f"/tournaments/{cup['id']}/advance", {}, cup["organiser_key"])
    _expect("it pairs a Swiss round", "ready" in json.dumps(paired))
    _expect("it writes a workbook", server.get(home + "export.xlsx").startswith(b"PK"))
    old_excel = (ROOT / "tests" / "data" / "entrants" / "old-excel.xls").read_bytes()
    listed = server.api("POST", "/entrant-lists?filename=a.xls", old_excel)
    _expect("it reads a workbook", listed["entrants"][0]["name"] == "김하늘")
    _expect("it writes slides", server.get(home + "print.pptx").startswith(b"PK"))
    _expect("it has the flags", server.get("/flags/KR.png").startswith(b"\x89PNG"))
    _expect("it has the guide", b"Make a tournament" in server.get("/guide/"))
    _expect("with no Edge, the print page opens", b"data-at-once" in server.get(home + "print.pdf"))
    _expect("that page has its font", server.get("/print-font.otf").startswith(b"OTTO"))

    organiser, from_a_phone = Organiser(server), Listener("127.0.0.2", port + 1)
    organiser.enter(cup)
    _expect("it names countries", "South Korea" in organiser.read(home + "entrants/1/badge/"))
    _expect("phones are kept out", not from_a_phone.answers())
    organiser.submit(home + "share/phones", {"phones": "in"})
    _expect("the switch lets them in", "이서연" in Site(from_a_phone.url).get(home).decode())
    organiser.submit(home + "share/phones", {"phones": "out"})
    _expect("and shuts them out", not from_a_phone.answers())
    return cup


def _test(wine: Wine, folder: Path, tests: Sequence[str]) -> None:
    lines = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    install_wheels(folder, *(line for line in lines if line.startswith(_FOR_TESTS)), "pip")
    app = folder / "app"
    for name in ("tests", "scripts"):
        shutil.copytree(ROOT / name, app / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "requirements.txt", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, app)
    python = wine.path(folder / "python" / "python.exe")
    pytest = wine.start(python, "-X", "utf8", "-m", "pytest", "-v", "--tb=short", *tests, cwd=app)
    assert pytest.stdout
    for line in pytest.stdout:
        print(line.decode(errors="replace").rstrip(), flush=True)
    _expect("the tests pass", pytest.wait() == 0)
