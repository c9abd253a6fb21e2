#!/usr/bin/env python3
"""From a fresh clone: set up, then run lint, types and every test. Arguments go to pytest."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.browser import find_chromium
from scripts.environment import (
    CHROMIUM,
    POSTGRESQL,
    PYTHON,
    ROOT,
    install,
    prepare_pango,
    prepare_venv,
)
from scripts.postgresql import find_postgresql, running_postgresql

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
PYTEST = ["-m", "pytest", "-q", "-n", "2"]
CHECKS = {
    "lint": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "template lint": ["-m", "djlint", "templates", "--lint"],
    "template format": ["-m", "djlint", "templates", "--check"],
    "types": ["-m", "mypy"],
    "imports": ["-c", LINT_IMPORTS],
    "migrations": ["manage.py", "makemigrations", "--check", "--dry-run"],
    "Korean": ["scripts/messages.py", "--check"],
    "tests": [*PYTEST, *sys.argv[1:]],
}
ON_POSTGRESQL = [
    *PYTEST,
    "tests/services",
    "tests/api",
    "tests/views",
    "tests/prizes",
    "tests/hosting",
    "tests/releases",
]


def passes(name: str, arguments: list[str], **variables: str) -> bool:
    print(f"== {name}", flush=True)
    # The checks must never touch the developer's own tournaments.
    with tempfile.TemporaryDirectory() as data:
        env = {**os.environ, "DAEJIN_DATA_DIR": data, "DATABASE_URL": "", **variables}
        return subprocess.call([PYTHON, *arguments], cwd=ROOT, env=env) == 0


def passes_on_postgresql() -> bool:
    if not (programs := find_postgresql()):
        print("== tests on PostgreSQL: skipped, because PostgreSQL is not installed")
        return not os.environ.get("CI")
    with running_postgresql(programs) as url:
        path = f"{programs}{os.pathsep}{os.environ['PATH']}"
        return passes("tests on PostgreSQL", ON_POSTGRESQL, DAEJIN_TEST_DATABASE_URL=url, PATH=path)


def main() -> None:
    prepare_venv("requirements-dev.txt")
    prepare_pango()
    if not find_chromium():
        install(CHROMIUM)
    if not find_postgresql():
        install(POSTGRESQL)
    failed = [name for name, arguments in CHECKS.items() if not passes(name, arguments)]
    if not sys.argv[1:] and not passes_on_postgresql():
        failed.append("tests on PostgreSQL")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
