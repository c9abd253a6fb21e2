"""Sets of people as the scheduler's bits, so that nobody is wanted in two places."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

Identity = Hashable  # what one person is known by in every division
People = Mapping[int, Mapping[Identity, str]]  # by entrant: its people, with their names


class Claim(NamedTuple):
    here: int = 0  # those whom it keeps busy
    there: int = 0  # those who must be free: the same people, in their other entries
    entrants: int = 0  # their entrants in this division, if anything asks who they may be

    def __or__(self, other: "Claim") -> "Claim":
        return Claim(
            self.here | other.here, self.there | other.there, self.entrants | other.entrants
        )


def together(claims: Iterable[Claim]) -> Claim:
    return reduce(or_, claims, Claim())


# Who is entered where seldom changes, and every result asks.
@lru_cache(maxsize=8)
def entered_twice(
    divisions: tuple[tuple[Sequence[Identity], frozenset[Identity]], ...],
) -> tuple[list[dict[Identity, Claim]], int]:
    """Given each division's people, and those who are twice in it: a bit for each division of
    everyone who is entered twice, and how many bits that takes."""
    entered = defaultdict(list)
    for position, (everyone, _) in enumerate(divisions):
        for person in everyone:
            entered[person].append(position)
    claims: list[dict[Identity, Claim]] = [{} for _ in divisions]
    count = 0
    for person, positions in entered.items():
        twice_in = {position for position in positions if person in divisions[position][1]}
        if len(positions) == 1 and not twice_in:
            continue
        bits = {position: 1 << bit for bit, position in enumerate(positions, count)}
        count += len(bits)
        everywhere = sum(bits.values())
        for position, bit in bits.items():
            claims[position][person] = Claim(
                bit, everywhere if position in twice_in else everywhere - bit
            )
    return claims, count
