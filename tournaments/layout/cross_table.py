"""Which matches go in each cell of a group's cross-table."""

from collections import defaultdict

from tournaments.engine.graph import Side
from tournaments.engine.league.part import Groups
from tournaments.engine.matches import Match


def cells(groups: Groups) -> dict[tuple[Side, Side], list[Match]]:
    """By row and column. With several cycles the row is the home side; with one, both show it."""
    found = defaultdict(list)
    for match in groups.matches.values():
        found[match.sides].append(match)
        if groups.record.options.cycles == 1:
            found[match.sides[1], match.sides[0]].append(match)
    return found
