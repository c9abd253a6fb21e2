"""Which matches go in each cell of a group's cross-table."""

from collections import defaultdict

from tournaments.engine.graph import Side
from tournaments.engine.league.part import Groups
from tournaments.engine.matches import Match


def cells(groups: Groups) -> dict[tuple[Side, Side], list[Match]]:
    """By row and column."""
    found = defaultdict(list)
    for match in groups.matches.values():
        found[match.sides].append(match)
        if groups.shows_each_match_twice:
            found[match.sides[1], match.sides[0]].append(match)
    return found
