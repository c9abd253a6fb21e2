"""The adapter for gacrux's pairing of teams, by FIDE's C.04.6.

Run as a module with a round's number, it reads a TRF on standard input and answers in JSON.
"""

import json
import sys
from contextlib import redirect_stdout

from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingfideteam import pairing_fideteam
from gacrux.trf2json import trf2json


def pair(trf: str, round: int) -> list[tuple[int, int]] | None:
    """Teams by number, first the one with White on board 1, and 0 for the bye.

    None if no pairing is legal.
    """
    parser = trf2json()
    parser.parse_file(trf, 0)
    # It may report a fault in its input this way instead of raising.
    if parser.get_status():
        raise ValueError(parser.chessjson["status"])
    engine = pairing_fideteam(parser.get_tournament(1), round, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    return [(match["w"], match["b"]) for bracket in brackets for match in bracket["pairs"]]


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        pairs = pair(sys.stdin.read(), int(sys.argv[1]))
    print(json.dumps(pairs))
