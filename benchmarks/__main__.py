"""Run every benchmark, or those named, against one real server on loopback."""

import sys
import tempfile
from pathlib import Path

from benchmarks import (
    arranging,
    brackets,
    by_record,
    certificates,
    crowd,
    event,
    files_to_edit,
    history,
    league,
    maker,
    opening,
    paper,
    pictures,
    replanning,
    rotation,
    season,
    stages,
    swiss,
    timetable,
    without_pango,
)
from scripts.server import Server

BENCHMARKS = {
    "maker": maker.run,
    "brackets": brackets.run,
    "stages": stages.run,
    "arranging": arranging.run,
    "paper": paper.run,
    "pictures": pictures.run,
    "files_to_edit": files_to_edit.run,
    "without_pango": without_pango.run,
    "league": league.run,
    "rotation": rotation.run,
    "swiss": swiss.run,
    "by_record": by_record.run,
    "timetable": timetable.run,
    "replanning": replanning.run,
    "history": history.run,
    "opening": opening.run,
    "event": event.run,
    "season": season.run,
    "certificates": certificates.run,
    "crowd": crowd.run,
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
print("| Work | Measured | Budget | |\n|---|---|---|---|")
# With an address that phones could reach, so that the sheets have their QR codes.
with (
    tempfile.TemporaryDirectory() as data,
    Server(Path(data), DAEJIN_LAN_URL="http://hall.example") as server,
):
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name](server)
