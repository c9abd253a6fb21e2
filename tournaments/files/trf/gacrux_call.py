"""Calling one of gacrux's engines. They are internal classes, so its version is pinned."""

import gc
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from gacrux.gacruxexeptions import GacruxNoLegalPairing

Pairs = list[tuple[int, int]] | None  # by start rank, with 0 for the bye. None: none is legal


def paired_by(parser: Any, engine: Callable[..., Any], trf: str, round: int) -> Pairs:
    parser.parse_file(trf, 0)
    # It may report a fault in its input this way instead of raising.
    if parser.get_status():
        raise ValueError(parser.chessjson["status"])
    pairing = engine(parser.get_tournament(1), round, {"experimental": [], "verbose": 0})
    try:
        brackets = pairing.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    return sorted((board["w"], board["b"]) for bracket in brackets for board in bracket["pairs"])


def as_a_child_process(pair: Callable[[str, int], Pairs]) -> None:
    """It takes the round's number as its argument and a TRF as its input, and answers in JSON."""
    gc.disable()  # it would scan the edges over and over, and this process ends with the round
    with redirect_stdout(sys.stderr):
        pairs = pair(sys.stdin.read(), int(sys.argv[1]))
    print(json.dumps(pairs))
