"""A bracket's slots as the tree of matches that they stand for, and back."""

from collections.abc import Sequence

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused

Slots = tuple[int | None, ...]
Shape = int | tuple["Shape", "Shape"]  # an entrant, or a match between the winners of two shapes


def shape_of(slots: Sequence[int | None]) -> Shape:
    """Byes leave no trace in it."""
    level: list[Shape | None] = list(slots)
    while len(level) > 1:
        pairs = zip(level[::2], level[1::2], strict=True)
        level = [(upper, lower) if upper and lower else upper or lower for upper, lower in pairs]
    assert level[0]
    return level[0]


def rounds_of(shape: Shape) -> int:
    return 0 if isinstance(shape, int) else 1 + max(map(rounds_of, shape))


def slots_of(shape: Shape) -> Slots:
    """Each match lies in the round before the one that it feeds, so places follow the tree."""
    rounds = rounds_of(shape)
    if rounds > limits.BRACKET_ROUNDS:
        raise Refused(
            "A bracket can have {limit} rounds, and this one would have {count}.",
            limit=limits.BRACKET_ROUNDS,
            count=rounds,
        )
    return _spread(shape, 1 << rounds)


def _spread(shape: Shape, size: int) -> Slots:
    if isinstance(shape, int):
        return (shape,) + (None,) * (size - 1)
    return _spread(shape[0], size // 2) + _spread(shape[1], size // 2)


def tidied(slots: Sequence[int | None]) -> Slots:
    """The same tree, without needless rounds or a bye for the winner of a match."""
    tidy = slots_of(shape_of(slots))
    # An entrant with a bye can stand in any of the slots that lead to their first match.
    is_tidy = len(slots) == len(tidy) and matches_by_round(slots) == matches_by_round(tidy)
    return tuple(slots) if is_tidy else tidy


def matches_by_round(slots: Sequence[int | None]) -> list[int]:
    """How many each round has, from the first."""
    filled, counts = [slot is not None for slot in slots], []
    while len(filled) > 1:
        pairs = list(zip(filled[::2], filled[1::2], strict=True))
        counts.append(pairs.count((True, True)))
        filled = [upper or lower for upper, lower in pairs]
    return counts


def entrants_of(shape: Shape) -> list[int]:
    """From the top."""
    return [shape] if isinstance(shape, int) else entrants_of(shape[0]) + entrants_of(shape[1])


def without(shape: Shape, leaving: set[int]) -> Shape | None:
    """Whoever is left alone goes on."""
    if isinstance(shape, int):
        return None if shape in leaving else shape
    upper, lower = without(shape[0], leaving), without(shape[1], leaving)
    return (upper, lower) if upper and lower else upper or lower


def with_in_place_of(shape: Shape, entrant: int, new: Shape) -> Shape:
    if isinstance(shape, int):
        return new if shape == entrant else shape
    return with_in_place_of(shape[0], entrant, new), with_in_place_of(shape[1], entrant, new)


def moved_beside(shape: Shape, mover: int, other: int) -> Shape:
    """The two play first. The upper one stays above, so a list in order stays in order."""
    order = entrants_of(shape)
    pair = (mover, other) if order.index(mover) < order.index(other) else (other, mover)
    rest = without(shape, {mover})
    assert rest
    return with_in_place_of(rest, other, pair)


def slot_to_meet(slots: Sequence[int | None], slot: int) -> int:
    """For the holder of a bye: the empty slot that meets them just before their first match."""
    size = 1
    while not any(slots[other] for other in _across(slot, 2 * size)):
        size *= 2
    return slot ^ size


def _across(slot: int, size: int) -> range:
    """The block of `size` slots that meets the one in which `slot` lies."""
    start = (slot ^ size) // size * size
    return range(start, start + size)
