#!/usr/bin/env python3
"""From a fresh clone: set up, then run lint, types and every test. Arguments go to pytest."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.browser import find_chromium
from scripts.environment import CHROMIUM, PYTHON, ROOT, install, prepare_pango, prepare_venv

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
CHECKS = {
    "lint": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "types": ["-m", "mypy"],
    "imports": ["-c", LINT_IMPORTS],
    "migrations": ["manage.py", "makemigrations", "--check", "--dry-run"],
    "Korean": ["scripts/messages.py", "--check"],
    "tests": ["-m", "pytest", "-q", "-n", "2", *sys.argv[1:]],
}


def main() -> None:
    prepare_venv("requirements-dev.txt")
    prepare_pango()
    if not find_chromium():
        install(CHROMIUM)
    failed = []
    # The checks must never touch the developer's own tournaments.
    with tempfile.TemporaryDirectory() as data:
        env = {**os.environ, "DAEJIN_DATA_DIR": data, "DATABASE_URL": ""}
        for name, arguments in CHECKS.items():
            print(f"== {name}", flush=True)
            if subprocess.call([PYTHON, *arguments], cwd=ROOT, env=env):
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
