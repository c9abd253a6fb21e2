"""The one adapter for gacrux, FIDE's checker of the Dutch system.

`quick_dutch` subclasses gacrux's internal classes, so that version is pinned. Run as a module with
a round's number, it reads a TRF on standard input and answers in JSON.
"""

import gc
import json
import sys
from contextlib import redirect_stdout

from gacrux.gacruxexeptions import GacruxNoLegalPairing

from tournaments.files.trf.quick_dutch.engine import Engine
from tournaments.files.trf.quick_dutch.parser import Parser


def pair(trf: str, round: int) -> list[tuple[int, int]] | None:
    """White and Black by start rank, with 0 for the bye. None if no pairing is legal."""
    parser = Parser()
    parser.parse_file(trf, 0)
    # It may report a fault in its input this way instead of raising.
    if parser.get_status():
        raise ValueError(parser.chessjson["status"])
    engine = Engine(parser.get_tournament(1), round, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    return sorted((board["w"], board["b"]) for bracket in brackets for board in bracket["pairs"])


if __name__ == "__main__":
    gc.disable()  # it would scan the edges over and over, and this process ends with the round
    with redirect_stdout(sys.stderr):
        pairs = pair(sys.stdin.read(), int(sys.argv[1]))
    print(json.dumps(pairs))
