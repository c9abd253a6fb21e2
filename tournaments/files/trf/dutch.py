"""Pairing players by FIDE's Dutch system, through gacrux."""

from tournaments.files.trf.gacrux_call import Pairs, as_a_child_process, paired_by
from tournaments.files.trf.quick_dutch.engine import Engine
from tournaments.files.trf.quick_dutch.parser import Parser


def pair(trf: str, round: int) -> Pairs:
    """White first."""
    return paired_by(Parser(), Engine, trf, round)


if __name__ == "__main__":
    as_a_child_process(pair)
