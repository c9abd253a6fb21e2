"""Where qualifiers stand in a new bracket: by their place, with group-mates kept apart."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from tournaments.engine.core.graph import GroupPlace, Qualifier
from tournaments.engine.draw.seeding import seed_order, slot_count

Seat = Qualifier | int | None  # None is a bye that takes a seed
_MOST_TRIES = 16
_MOST_ROUNDS = 20  # also where groups stand side by side as one bracket


@lru_cache(maxsize=64)
def place(tiers: tuple[tuple[Seat, ...], ...], seed_two_at_bottom: bool) -> tuple[Seat, ...]:
    """Each tier takes the next seeds, so the best places get the byes."""
    order = seed_order(slot_count(sum(map(len, tiers))), seed_two_at_bottom=seed_two_at_bottom)
    by_seed = sorted(range(len(order)), key=order.__getitem__)
    # How one tier is spread can corner the next, so try it from several starting groups.
    starts = range(len(tiers[0]) if len(tiers) > 2 and 0 < len(tiers[0]) <= _MOST_TRIES else 1)
    placed = min((_spread(tiers, by_seed, start) for start in starts), key=_crowding)
    return tuple(placed.get(slot) for slot in range(len(order)))


def _spread(tiers: Sequence[Sequence[Seat]], by_seed: list[int], start: int) -> dict[int, Seat]:
    placed: dict[int, Seat] = {}
    for index, tier in enumerate(tiers):
        slots = by_seed[len(placed) : len(placed) + len(tier)]
        of_group = {source.group: source for source in tier if isinstance(source, GroupPlace)}
        groups = deque(of_group)
        groups.rotate(start * index)
        spread = [of_group[g] for g in apart(groups, slots, placed)] if len(groups) > 1 else tier
        placed.update(zip(slots, spread, strict=True))
    return placed


def _nearness(slot: int, other: int) -> int:
    # Two slots meet in the round given by the highest bit in which they differ.
    return 1 << 10 * (_MOST_ROUNDS - (slot ^ other).bit_length())


def _slots_by_group(placed: Mapping[int, object]) -> dict[str, list[int]]:
    mates = defaultdict(list)
    for slot, source in placed.items():
        if isinstance(source, GroupPlace) and source.group:
            mates[source.group].append(slot)
    return mates


def _crowding(placed: Mapping[int, object]) -> int:
    return sum(
        _nearness(*pair)
        for mates in _slots_by_group(placed).values()
        for pair in combinations(mates, 2)
    )


def apart(groups: Sequence[str], slots: Sequence[int], placed: Mapping[int, object]) -> list[str]:
    """The group to put in each slot, so that it meets its mates as late as can be."""
    mates = _slots_by_group(placed)

    def nearness(group: str, slot: int) -> int:
        return sum(_nearness(slot, mate) for mate in mates[group])

    waiting, chosen = list(groups), []
    for slot in slots:
        chosen.append(min(waiting, key=lambda group: nearness(group, slot)))
        waiting.remove(chosen[-1])
    is_improving = True
    while is_improving:
        is_improving = False
        for (i, first), (j, second) in combinations(enumerate(slots), 2):
            a, b = chosen[i], chosen[j]
            if nearness(a, second) + nearness(b, first) < nearness(a, first) + nearness(b, second):
                chosen[i], chosen[j], is_improving = b, a, True
    return chosen
