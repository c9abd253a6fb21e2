"""Pairing teams by FIDE's C.04.6, through gacrux."""

from gacrux.pairingfideteam import pairing_fideteam
from gacrux.trf2json import trf2json

from tournaments.files.trf.gacrux_call import Pairs, as_a_child_process, paired_by


def pair(trf: str, round: int) -> Pairs:
    """First the team that has White on board 1."""
    return paired_by(trf2json(), pairing_fideteam, trf, round)


if __name__ == "__main__":
    as_a_child_process(pair)
