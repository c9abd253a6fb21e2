"""Orders of play. Each gives one cycle's rounds as pairs of positions from 1, home side first."""

from collections import defaultdict
from collections.abc import Callable
from itertools import chain

from tournaments.engine.core.record import Pair

Rounds = list[list[Pair]]


def berger(count: int) -> Rounds:
    """Schurig's construction of the Berger tables. In an odd field, the last place is the rest."""
    size = count + count % 2

    def at(step: int) -> int:
        return step % (size - 1) + 1

    rounds = []
    for index in range(size - 1):
        k = index * size // 2
        first = (size, at(k)) if index % 2 else (at(k), size)
        rounds.append([first, *((at(k + j), at(k - j)) for j in range(1, size // 2))])
    return _without_rests(rounds, count)


def circle(count: int) -> Rounds:
    """Position 1 stays, and the others turn clockwise. Sides alternate from board to board."""
    size = count + count % 2
    ring, rounds = list(range(2, size + 1)), []
    for index in range(size - 1):
        # Turning its last three matches round spares a third in a row where two cycles meet.
        is_turned = size > 4 and index >= size - 4
        first = (ring[-1], 1) if index % 2 != is_turned else (1, ring[-1])
        pairs = [(ring[j], ring[-2 - j]) for j in range(size // 2 - 1)]
        rounds.append([first, *((b, a) if j % 2 else (a, b) for j, (a, b) in enumerate(pairs))])
        ring.insert(0, ring.pop())
    return _one_home_in_two(_without_rests(rounds, count)) if count % 2 else rounds


def _one_home_in_two(rounds: Rounds) -> Rounds:
    """Everyone is at home in one of their first two matches, one of their next two, and so on.

    It is for odd fields, where everyone has an even number of matches.
    """
    opponents: dict[int, list[int]] = defaultdict(list)
    for first, second in chain(*rounds):
        opponents[first].append(second)
        opponents[second].append(first)
    fixed: set[Pair] = set()
    for home, away in chain(*rounds):
        # Whoever is away hosts the other match of their two. That goes on until it comes round.
        while fixed.isdisjoint([(home, away), (away, home)]):
            fixed.add((home, away))
            home, away = away, opponents[away][opponents[away].index(home) ^ 1]
    return [[(a, b) if (a, b) in fixed else (b, a) for a, b in pairs] for pairs in rounds]


def one_court(count: int) -> Rounds:
    """The longest rests when matches follow one another (Suksompong 2016)."""
    if count % 2 == 0:
        return circle(count)
    k, pairs = count // 2, []
    for i in range(k):
        # i, i + 1, i − 1, i + 2, i − 2, …, i + k
        zigzag = [(i + (j + 1) // 2 * (1 if j % 2 else -1)) % (2 * k) + 1 for j in range(2 * k)]
        twice = [count, *zigzag] * 2
        pairs += list(zip(twice[::2], twice[1::2], strict=True))
    return [pairs[start : start + k] for start in range(0, len(pairs), k)]


def _without_rests(rounds: Rounds, count: int) -> Rounds:
    return [[pair for pair in pairs if max(pair) <= count] for pairs in rounds]


ORDERS: dict[str, Callable[[int], Rounds]] = {
    "berger": berger,
    "circle": circle,
    "one_court": one_court,
}
