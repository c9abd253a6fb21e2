#!/usr/bin/env python3
"""From a fresh clone to a running Daejin. It takes the flags of `manage.py start`."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.environment import PYTHON, ROOT, prepare_pango, prepare_venv


def main() -> None:
    prepare_venv("requirements.txt")
    prepare_pango()
    command = [str(PYTHON), str(ROOT / "manage.py"), "start", *sys.argv[1:]]
    if os.name != "nt":
        # Become the server, so that stopping this process stops it.
        os.execv(command[0], command)
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
