"""Run every benchmark, or those named, against one real server on loopback."""

import sys
import tempfile
from pathlib import Path

from benchmarks import brackets, crowd, event, history, league, maker, swiss, timetable
from scripts.server import Server

BENCHMARKS = {
    "maker": maker.run,
    "brackets": brackets.run,
    "league": league.run,
    "swiss": swiss.run,
    "timetable": timetable.run,
    "history": history.run,
    "event": event.run,
    "crowd": crowd.run,
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
print("| Work | Measured | Budget | |\n|---|---|---|---|")
with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name](server)
