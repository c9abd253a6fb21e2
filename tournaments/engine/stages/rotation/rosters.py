"""How many games each person gets on a fresh night, and in which rounds they sit out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

Four = tuple[int, ...]  # the first two play the last two
Rounds = Sequence[Sequence[Four]]


@dataclass(frozen=True)
class Night:
    """What is to be planned."""

    # Everyone or, for mixed games, two sets that each give one partner. Earlier people play first.
    pools: Sequence[Sequence[int]]
    courts: int
    wanted: Mapping[int, int]  # the games that each should still get
    fixed: Rounds = ()  # what has been played or begun
    is_round_open: bool = False  # the free courts of the last fixed round can still be filled

    @property
    def from_each_pool(self) -> int:
        return 4 // len(self.pools)

    @property
    def open_round(self) -> Sequence[Four]:
        return self.fixed[-1] if self.is_round_open else ()

    def played(self) -> dict[int, list[int]]:
        """The fixed rounds that each person is in."""
        rounds: dict[int, list[int]] = {person: [] for pool in self.pools for person in pool}
        for index, games in enumerate(self.fixed):
            for person in (person for game in games for person in game if person in rounds):
                rounds[person].append(index)
        return rounds

    def followed_by(self, planned: Rounds) -> list[list[Four]]:
        """The fixed rounds and the planned ones together."""
        rounds = [list(games) for games in (*self.fixed, *planned)]
        if self.is_round_open:
            added = rounds.pop(len(self.fixed))
            rounds[len(self.fixed) - 1] += added
        return rounds


def rosters(night: Night) -> list[list[Four]]:
    """Who plays each round, in fours that are still to be improved.

    With an open round, the first holds what is added to it, which may be nothing.
    """
    if any(len(pool) < night.from_each_pool for pool in night.pools):
        return [[]] if night.is_round_open else []
    count, left = _shares(night)
    last_round = {person: max(own, default=-1) for person, own in night.played().items()}
    rounds: list[list[Four]] = []
    if night.is_round_open:
        busy = {person for game in night.open_round for person in game}
        courts = night.courts - len(night.open_round)
        rounds.append(_round(night, left, last_round, courts, busy))
    while sum(map(len, rounds)) < count:
        rounds.append(_round(night, left, last_round, night.courts, ()))
    return rounds


def _shares(night: Night) -> tuple[int, dict[int, int]]:
    """The number of games, and each person's. Spare places go to those who have had fewest."""
    shares, played = dict(night.wanted), night.played()
    needed = [ceil(sum(shares[p] for p in pool) / night.from_each_pool) for pool in night.pools]
    count = max(*needed, *shares.values())
    for pool in night.pools:
        for _ in range(count * night.from_each_pool - sum(shares[p] for p in pool)):
            with_room = [person for person in pool if shares[person] < count]
            shares[min(with_room, key=lambda p: len(played[p]) + shares[p])] += 1
    return count, shares


def _round(
    night: Night,
    left: dict[int, int],
    last_round: dict[int, int],
    courts: int,
    busy: Collection[int],
) -> list[Four]:
    """Those with most games left, then those who have waited longest. Updates both records."""
    each, games_left = night.from_each_pool, sum(left.values()) // 4
    queues = [
        sorted(
            (person for person in pool if left[person] and person not in busy),
            key=lambda person: (-left[person], last_round[person]),
        )
        for pool in night.pools
    ]
    for size in range(min(courts, *(len(queue) // each for queue in queues)), 0, -1):
        # In a mixed game, the pools take the places by turns.
        called = [p for turn in zip(*(q[: size * each] for q in queues), strict=True) for p in turn]
        # Nobody can be left with more games than there are.
        if all(left[p] - (1 if p in called else 0) <= games_left - size for p in left):
            now = max(last_round.values()) + 1
            for person in called:
                left[person] -= 1
                last_round[person] = now
            return [tuple(called[start : start + 4]) for start in range(0, len(called), 4)]
    return []
