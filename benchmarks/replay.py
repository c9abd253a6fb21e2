"""Replay Swiss tournaments whose pairings and standings are known, through our own import.

    python -m benchmarks.replay FOLDER

The folder holds pairs of files, NAME.trf and NAME.json, like those in tests/data/swiss.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from tournaments.engine.stages.swiss.pieces import paired_rounds
from tournaments.engine.stages.swiss.rounds import board_order
from tournaments.files.trf.dutch import pair
from tournaments.files.trf.reading import read_trf
from tournaments.files.trf.writing import position


def before_round(trf: str, number: int) -> str:
    """The report as it stood then: the earlier rounds, and the byes asked for in this one."""
    cut = 91 + 10 * (number - 1)

    def earlier(line: str) -> str:
        cell = line[cut : cut + 8]
        return line[:cut] + (cell if cell in ("0000 - H", "0000 - F", "0000 - Z") else "")

    return "\n".join(earlier(line) if line.startswith("001") else line for line in trf.splitlines())


def differences(path: Path) -> Iterator[str]:
    trf, known = path.read_text(), json.loads(path.with_suffix(".json").read_text())
    whole = read_trf(trf)
    for number, expected in enumerate(known["pairings"], 1):
        state = read_trf(before_round(trf, number))
        pairs = pair(position(state), number) or []
        boards = board_order(state, [board for board in pairs if all(board)])
        if [*map(list, boards), *([max(bye), 0] for bye in pairs if not all(bye))] != expected:
            yield f"round {number} is paired differently"
        if boards != paired_rounds(whole.record)[number - 1].boards:
            yield f"round {number} is imported differently"
    for row in whole.standings:
        if {"rank": row.rank, "PTS": row.points, **row.tiebreaks} != known["standings"][
            str(row.entrant)
        ]:
            yield f"player {row.entrant} stands differently"


if __name__ == "__main__":
    failures = 0
    for path in sorted(Path(sys.argv[1]).glob("*.trf")):
        found = list(differences(path))
        failures += len(found)
        print(path.name, "; ".join(found) or "agrees", flush=True)
    sys.exit(failures > 0)
