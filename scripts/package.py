#!/usr/bin/env python3
"""Build dist/Daejin-windows.zip, on Linux. It needs micromamba and the internet."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.environment import ROOT, prepare_venv
from scripts.windows.download import build
from scripts.windows.trial import try_under_wine

ZIP = ROOT / "dist" / "Daejin-windows.zip"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["windows"])
    parser.add_argument(
        "--try", dest="tries", action="store_true", help="then unpack and use it under Wine"
    )
    parser.add_argument(
        "--test", nargs="+", default=[], metavar="PATH", help="try it, and run these tests there"
    )
    arguments = parser.parse_args()
    prepare_venv("requirements-dev.txt")
    build(ZIP)
    print(f"{ZIP} ({ZIP.stat().st_size / 2**20:.0f} MB)", flush=True)
    if arguments.tries or arguments.test:
        try_under_wine(ZIP, arguments.test)


if __name__ == "__main__":
    main()
