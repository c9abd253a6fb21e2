"""A whole night's games for people who are only numbers. The draw code says who is which."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from tournaments.engine.stages.rotation import whist
from tournaments.engine.stages.rotation.rosters import Four, Night, rosters
from tournaments.engine.stages.rotation.search import improved


# The maker asks again with every keystroke.
@lru_cache(maxsize=64)
def pattern(sizes: tuple[int, ...], games: int, courts: int) -> Sequence[Sequence[Four]]:
    """`sizes` are those of the pools, whose people are numbered on from 0."""
    people, fixed = sum(sizes), []
    if len(sizes) == 1 and people in whist.SIZES:
        times, games = divmod(games, people - 1)
        fixed = whist.whist(people, courts, times)
    pools = [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
    is_round_open = bool(fixed) and len(fixed[-1]) < courts
    night = Night(pools, courts, dict.fromkeys(range(people), games), fixed, is_round_open)
    return night.followed_by(improved(night, rosters(night)))
