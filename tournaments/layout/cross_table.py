"""Which matches go in each cell of a group's cross-table."""

from collections import defaultdict

from tournaments.engine.graph import Section, Side
from tournaments.engine.state import Match, State


def cells(state: State) -> dict[tuple[Side, Side], list[Match]]:
    """By row and column. With several cycles the row is the home side; with one, both show it."""
    found = defaultdict(list)
    for match in state.matches.values():
        if match.round.section is Section.GROUP:
            found[match.sides].append(match)
            if state.record.options.cycles == 1:
                found[match.sides[1], match.sides[0]].append(match)
    return found
