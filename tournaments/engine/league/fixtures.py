"""A group's matches, round by round."""

from collections.abc import Iterator, Mapping
from itertools import count, zip_longest

from tournaments.engine.graph import Node, Round, Section
from tournaments.engine.league.orders import ORDERS
from tournaments.engine.league.rules import rules_of
from tournaments.engine.options import Options
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Group
from tournaments.engine.wording import group_title

Meeting = tuple[int, int, int]  # the cycle from 1, and two positions in the group


def group_nodes(groups: Mapping[str | None, Group], options: Options) -> Iterator[Node]:
    """Round by round across the groups."""
    for rounds in zip_longest(
        *(_nodes(name, group, options) for name, group in groups.items()), fillvalue=()
    ):
        for nodes in rounds:
            yield from nodes


def _nodes(name: str | None, group: Group, options: Options) -> Iterator[list[Node]]:
    rules = rules_of(options)
    for number, fixtures in enumerate(_rounds(group, options), 1):
        title = Phrase("Round {number}", number=number)
        title = Joined([group_title(name), title], " · ") if name else title
        round = Round(Section.GROUP, number, title, not rules.is_in_sets, name, rules.has_colours)
        # Keys name positions, not rounds, so that a late entrant disturbs none of them.
        yield [
            Node(
                f"group-{name or 'all'}-{cycle}-{min(home, away)}-{max(home, away)}",
                round,
                (group.members[home - 1], group.members[away - 1]),
            )
            for cycle, home, away in fixtures
        ]


def _rounds(group: Group, options: Options) -> list[list[Meeting]]:
    drawn = len(group.members) - group.late
    once = ORDERS[options.order](drawn)
    rounds = [
        [_sided(cycle, *pair) for pair in pairs]
        for cycle in range(1, options.cycles + 1)
        for pairs in once
    ]
    if rules_of(options).has_colours and options.cycles == 2 and len(once) > 1:
        # Otherwise someone has one colour three times running where the cycles meet.
        last = len(once) - 1
        rounds[last - 1], rounds[last] = rounds[last], rounds[last - 1]
    _add_late_entrants(rounds, range(drawn + 1, len(group.members) + 1), options.cycles)
    return rounds


def _sided(cycle: int, home: int, away: int) -> Meeting:
    return (cycle, home, away) if cycle % 2 else (cycle, away, home)


def _add_late_entrants(rounds: list[list[Meeting]], positions: range, cycles: int) -> None:
    """Each new match takes the first round in which both are free, or else a new round."""
    busy = [{position for _, *pair in fixtures for position in pair} for fixtures in rounds]
    for late in positions:
        for cycle in range(1, cycles + 1):
            for other in range(1, late):
                free = next(i for i in count() if i == len(busy) or not busy[i] & {late, other})
                if free == len(busy):
                    rounds.append([])
                    busy.append(set())
                rounds[free].append(
                    _sided(cycle, other, late) if (late + other) % 2 else _sided(cycle, late, other)
                )
                busy[free] |= {late, other}
