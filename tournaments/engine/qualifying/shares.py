"""Turning ranks across groups into places in them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from tournaments.engine.core.graph import GroupPlace, Qualifier, Wildcard
from tournaments.engine.core.outline import Share
from tournaments.engine.settings.stages import Feed, StageSettings

Takers = tuple[tuple[int, Feed], ...]  # each later stage's number, with the ranks that it takes


@lru_cache(maxsize=256)
def shares_of(sizes: tuple[int, ...], takers: Takers) -> tuple[Share, ...]:
    """Of groups with these sizes. A range that ends within a place splits it."""
    if not takers:
        return ()
    feeds, total = dict(takers), sum(sizes)
    taker_of = {rank: number for number, feed in takers for rank in feed.ranks(total)}
    compared = {feed.last for feed in feeds.values() if feed.compares_last}
    shares, first = [], 1
    for place in range(1, max(sizes) + 1):
        ranks = range(first, first + sum(size >= place for size in sizes))
        runs = [(to, list(run)) for to, run in groupby(ranks, key=taker_of.get)]
        is_compared = len(runs) > 1 or ranks[-1] in compared
        for to, run in runs:
            is_earned = to is not None and not feeds[to].takes_the_rest
            shares.append(Share(place, run[0], len(run), to, is_earned, is_compared))
        first = ranks.stop
    return tuple(shares)


def tiers_from(
    source: StageSettings,
    sizes: Mapping[str | None, int],
    shares: Sequence[Share],
    taker: StageSettings,
    number: int,
) -> list[tuple[Qualifier, ...]]:
    """The places in `source` that lead to the stage with this number, from the best down."""
    to = "" if taker.section else taker.key
    tiers: list[tuple[Qualifier, ...]] = []
    for place, of_the_place in groupby(shares, key=lambda share: share.place):
        best, *others = of_the_place
        if best.is_compared:
            count = sum(share.size for share in (best, *others) if share.to == number)
            is_best = best.to == number
            tiers.append(tuple(Wildcard(place, n, is_best, source.key, to) for n in range(count)))
        elif best.to == number:
            names = [name for name, size in sizes.items() if size >= place]
            tiers.append(tuple(GroupPlace(name or "", place, source.key) for name in names))
    return tiers
