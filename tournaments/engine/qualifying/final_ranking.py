"""One ranking for a whole division: by the last stage reached, and then by the place there."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tournaments.engine.core.graph import Vacancy
from tournaments.engine.core.outline import Share
from tournaments.engine.core.stage import Stage
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.qualifying import Qualifying
from tournaments.engine.settings.stages import LIST


class Block(NamedTuple):
    """Entrants who rank together."""

    size: int
    places: Mapping[int, int]  # from 1, as far as they are settled


def final_places(stages: Sequence[Stage], sending: Mapping[int, Qualifying]) -> dict[int, int]:
    """`sending` is by stage number."""
    opening = {
        feed.first: stage.number
        for stage in stages
        for feed in stage.outline.settings.feeds
        if feed.stage == LIST
    }
    seen: set[int] = set()

    def blocks_from(number: int) -> Iterator[Block]:
        """A stage stands where its best ranks lead, and each of its own ranks in their order."""
        if number in seen:
            return
        seen.add(number)
        if number not in sending:
            yield Block(_present(stages[number - 1]), stages[number - 1].places)
            return
        for way in _ways_out(sending[number]):
            yield from [way] if isinstance(way, Block) else blocks_from(way)

    places: dict[int, int] = {}
    above = 0
    for first in sorted(opening):
        for block in blocks_from(opening[first]):
            places |= {e: above + min(place, block.size) for e, place in block.places.items()}
            above += block.size
    return places


def _present(stage: Stage) -> int:
    """Without the seats that withdrawals have left empty."""
    holders = map(stage.record.holder_of, stage.outline.qualifiers)
    return stage.size - sum(holder is Vacancy.NOBODY for holder in holders)


def _ways_out(of: Qualifying) -> Iterator[int | Block]:
    """From the top: the number of a later stage, or those who go no further."""
    stage, left = of.stage, _left_behind(of)
    going_on = sum(of.record.holder_of(seat) is not Vacancy.NOBODY for seat in of.seats)
    rest = _present(stage) - going_on
    last_taken = max(share.first for share in of.shares if share.to)
    for to, run in groupby(of.shares, key=lambda share: share.to):
        shares = list(run)
        if to:
            yield to
        elif shares[0].first < last_taken:
            own = [entrant for entrant in left or () if _is_in(shares, of, entrant)]
            size = sum(share.size for share in shares) if left is None else len(own)
            yield Block(size, stage.places_among(own) if own else {})
            left, rest = left and left - set(own), rest - size
    yield Block(rest, stage.places_among(left) if left else {})


def _left_behind(of: Qualifying) -> set[int] | None:
    """None until that is known of all its groups."""
    if not (of.are_all_confirmed and of.stage.is_finished):
        return None
    if any(seat.key not in of.record.qualifiers for seat in of.seats):
        return None
    return of.stage.entrants.keys() - of.seated.keys()


def _is_in(shares: Sequence[Share], of: Qualifying, entrant: int) -> bool:
    """Whether they were confirmed into one of these."""
    name = of.group_of(entrant)
    for share in shares:
        if of.record.holder_of(of.place(name, share.place)) != entrant:
            continue
        shared = Comparison(of, share.place).shared_out if share.is_compared else None
        return shared is None or entrant in shared[share]
    return False
