"""Choosing a late entrant's home and away matches, among fixtures that must stay as they are."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations, groupby

from tournaments.engine.stages.groups.pieces import OrderOfPlay

Fixture = tuple[int, bool]  # the opponent, and whether it is at home


def to_turn(order: OrderOfPlay, late: int) -> set[int]:
    """The opponents with whom position `late` should change sides, in every cycle.

    From alternating sides, it turns one or two at a time for as long as that is fairer.
    """
    fixtures: dict[int, list[Fixture]] = defaultdict(list)
    for meetings in order.rounds:
        for _, home, away in meetings:
            fixtures[home].append((away, True))
            fixtures[away].append((home, False))
    opponents = list(dict.fromkeys(other for other, _ in fixtures[late]))
    theirs = {
        (other, is_turned): _unfairness(fixtures[other], [late] if is_turned else [])
        for other in opponents
        for is_turned in (False, True)
    }

    def unfairness(turned: set[int]) -> int:
        own = _unfairness(fixtures[late], turned)
        return own + sum(theirs[other, other in turned] for other in opponents)

    steps = [{other} for other in opponents] + [set(two) for two in combinations(opponents, 2)]
    turned = set(opponents[1::2])
    least, is_improving = unfairness(turned), True
    while is_improving:
        is_improving = False
        for step in steps:
            if (tried := unfairness(turned ^ step)) < least:
                turned, least, is_improving = turned ^ step, tried, True
    return turned


def _unfairness(fixtures: Sequence[Fixture], turned: Collection[int]) -> int:
    """It grows with each run of three or more on one side, and with an uneven share."""
    at_home = [is_home != (other in turned) for other, is_home in fixtures]
    runs = (len(list(run)) for _, run in groupby(at_home))
    surplus = abs(2 * sum(at_home) - len(at_home)) // 2
    return 3 * sum((run - 2) ** 2 for run in runs if run > 2) + 2 * surplus**2
