"""The reference for `tournaments.files.trf.dutch`: the same calls, to gacrux as it comes."""

import json
import sys

from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingdutch import pairing_dutch
from gacrux.trf2json import trf2json


def plain_gacrux(trf: str, round: int) -> list[tuple[int, int]] | None:
    parser = trf2json()
    parser.parse_file(trf, 0)
    if parser.get_status():
        raise ValueError(parser.chessjson["status"])
    engine = pairing_dutch(parser.get_tournament(1), round, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    return sorted((board["w"], board["b"]) for bracket in brackets for board in bracket["pairs"])


if __name__ == "__main__":
    print(json.dumps(plain_gacrux(sys.stdin.read(), int(sys.argv[1]))))
