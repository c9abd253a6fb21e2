"""Format 1's orders of play and drop order."""

from tournaments.files.legacy.format_1 import Json

Pair = tuple[int, int]
Meeting = list[int]  # the cycle, then the home and the away position

DROP_MASKS = {
    8: [1],
    16: [2],
    32: [2, 2],
    64: [4, 4, 3],
    128: [8, 8, 6],
    256: [8, 8, 6, 4],
    512: [16, 16, 12, 8, 5],
    1024: [32, 32, 24, 16, 10, 6],
}


def rounds_of(group: Json, options: Json) -> list[list[Meeting]]:
    size, cycles = len(group["members"]), options["cycles"]
    drawn = size - group["late"]
    order = {"berger": _berger, "circle": _circle, "one_court": _one_court}[options["order"]]
    once = [[pair for pair in pairs if max(pair) <= drawn] for pairs in order(drawn)]
    rounds = [
        [_meeting(cycle, pair) for pair in pairs]
        for cycle in range(1, cycles + 1)
        for pairs in once
    ]
    if options["rules"] == "chess" and cycles == 2 and len(once) > 1:
        rounds.insert(len(once) - 2, rounds.pop(len(once) - 1))
    busy = [{position for _, *pair in meetings for position in pair} for meetings in rounds]
    for late in range(drawn + 1, size + 1):
        for cycle in range(1, cycles + 1):
            for other in range(1, late):
                pair = _by_parity(other, late)
                free = [index for index, playing in enumerate(busy) if playing.isdisjoint(pair)]
                if not free:
                    free = [len(rounds)]
                    rounds.append([])
                    busy.append(set())
                rounds[free[0]].append(_meeting(cycle, pair))
                busy[free[0]].update(pair)
    return rounds


def _meeting(cycle: int, pair: Pair) -> Meeting:
    return [cycle, *(pair if cycle % 2 else reversed(pair))]


def _by_parity(lower: int, higher: int) -> Pair:
    return (lower, higher) if (lower + higher) % 2 else (higher, lower)


def _berger(count: int) -> list[list[Pair]]:
    last = count + count % 2
    rounds = []
    for index in range(last - 1):
        ring = [(index * last // 2 + step) % (last - 1) + 1 for step in range(last - 1)]
        first = (last, ring[0]) if index % 2 else (ring[0], last)
        rounds.append([first, *((ring[step], ring[-step]) for step in range(1, last // 2))])
    return rounds


def _circle(count: int) -> list[list[Pair]]:
    last = count + count % 2
    rounds = []
    for index in range(last - 1):
        *ring, facing_first = [(step - index) % (last - 1) + 2 for step in range(last - 1)]
        pairs = [(facing_first, 1) if index % 2 else (1, facing_first)]
        pairs += [(ring[step], ring[-1 - step]) for step in range(len(ring) // 2)]
        rounds.append([_by_parity(*sorted(pair)) for pair in pairs] if count % 2 else pairs)
    return rounds


def _one_court(count: int) -> list[list[Pair]]:
    if count % 2 == 0:
        return _circle(count)
    half = count // 2
    steps = [(n + 1) // 2 if n % 2 else -(n // 2) for n in range(count - 1)]
    queue = []
    for start in range(half):
        queue += 2 * [count, *((start + step) % (count - 1) + 1 for step in steps)]
    pairs = list(zip(queue[::2], queue[1::2], strict=True))
    return [pairs[first : first + half] for first in range(0, len(pairs), half)]
