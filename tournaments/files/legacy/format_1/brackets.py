"""Format 1's brackets after groups: which place in the groups had which slot."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tournaments.files.legacy.format_1 import Json


class Place(NamedTuple):
    """Without a group, it is a wildcard."""

    place: int
    group: str = ""
    order: int = 0
    is_best: bool = False

    @property
    def key(self) -> str:
        if self.group:
            return f"{self.group}{self.place}"
        return f"{'best' if self.is_best else 'other'}-{self.order}"

    def stored(self) -> Json:
        if self.group:
            return {"group": self.group, "place": self.place}
        return {"place": self.place, "index": self.order, "is_best": self.is_best}


Slots = Sequence[Place | None]


def brackets_of(groups: Mapping[str, Json], options: Json, exchanges: Json) -> dict[str, Slots]:
    through, best = options["qualifiers"], options["best_of_next_place"]
    sizes = {name: len(group["members"]) for name, group in groups.items()}
    tiers = [
        tuple(Place(place, name) for name in sizes if sizes[name] >= place)
        for place in range(1, max(sizes.values()) + 1)
    ]
    wildcards = tuple(Place(through + 1, "", order, is_best=True) for order in range(best))
    main = _placed((*tiers[:through], wildcards), options["seed_two_at_bottom"])
    exchanged: dict[Place | None, Place] = {}
    for first, second in exchanges.get("pairs", ()):
        exchanged |= {Place(1, first): Place(1, second), Place(1, second): Place(1, first)}
    brackets: dict[str, Slots] = {"main": [exchanged.get(place, place) for place in main]}
    if options["lower_bracket"]:
        left = tiers[through:]
        if best:
            left[0] = tuple(Place(through + 1, "", order) for order in range(len(left[0]) - best))
        brackets["lower"] = _placed(tuple(left), options["seed_two_at_bottom"])
    return brackets


@lru_cache(maxsize=8)
def _placed(tiers: tuple[tuple[Place, ...], ...], seed_two_at_bottom: bool) -> Slots:
    seeds = [1]
    while len(seeds) < sum(map(len, tiers)):
        pairs = [[seed, 2 * len(seeds) + 1 - seed] for seed in seeds]
        if seed_two_at_bottom:
            for pair in pairs[1::2]:
                pair.reverse()
        seeds = [seed for pair in pairs for seed in pair]
    slots_by_seed = sorted(range(len(seeds)), key=seeds.__getitem__)
    tries = len(tiers[0]) if len(tiers) > 2 and 0 < len(tiers[0]) <= 16 else 1
    return min((_spread(tiers, slots_by_seed, turn) for turn in range(tries)), key=_crowding)


def _spread(tiers: Sequence[Sequence[Place]], slots_by_seed: list[int], turn: int) -> Slots:
    bracket: list[Place | None] = [None] * len(slots_by_seed)
    free = iter(slots_by_seed)
    for index, tier in enumerate(tiers):
        slots = [next(free) for _ in tier]
        if tier and tier[0].group:
            cut = -turn * index % len(tier)
            groups = [place.group for place in (*tier[cut:], *tier[:cut])]
            tier = [Place(tier[0].place, group) for group in apart(groups, slots, bracket)]
        for slot, place in zip(slots, tier, strict=True):
            bracket[slot] = place
    return bracket


def _slots_of_each_group(bracket: Slots) -> dict[str, list[int]]:
    taken = defaultdict(list)
    for slot, place in enumerate(bracket):
        if place and place.group:
            taken[place.group].append(slot)
    return taken


def _nearness(first: int, second: int) -> int:
    return 1 << 10 * (11 - (first ^ second).bit_length())


def _crowding(bracket: Slots) -> int:
    groups = _slots_of_each_group(bracket).values()
    return sum(_nearness(*pair) for slots in groups for pair in combinations(slots, 2))


def apart(groups: Sequence[str], slots: Sequence[int], bracket: Slots) -> list[str]:
    """The group that had each of these slots."""
    taken = _slots_of_each_group(bracket)
    cost = {
        group: [sum(_nearness(slot, mate) for mate in taken[group]) for slot in slots]
        for group in groups
    }
    chosen: list[str] = []
    waiting = list(groups)
    for index in range(len(slots)):
        chosen.append(min(waiting, key=lambda group: cost[group][index]))
        waiting.remove(chosen[-1])
    before: list[str] = []
    while before != chosen:
        before = list(chosen)
        for i, j in combinations(range(len(slots)), 2):
            first, second = cost[chosen[i]], cost[chosen[j]]
            if first[j] + second[i] < first[i] + second[j]:
                chosen[i], chosen[j] = chosen[j], chosen[i]
    return chosen
