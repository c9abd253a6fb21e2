"""A bracket with its two halves facing, and the final in the middle."""

from tournaments.engine.state import State
from tournaments.layout.figures import Figure
from tournaments.layout.grid import (
    HEADING_ROWS,
    Fork,
    Grid,
    Heading,
    Line,
    Placer,
    arrange,
    place_inset,
)

_CHAMPION_ROWS = 2.2  # above the final


def arrange_two_sided(state: State, figure: Figure) -> Grid:
    """One-sided after all, unless it is a single tree whose last match joins two others."""
    branch, *insets = figure
    final, placer = branch.root, Placer(state, branch)
    left, right = (branch.feeder(state, final, source) for source in final.sources)
    if not (left and right) or any(inset.title for inset in insets) or placer.losers_way(final):
        return arrange(state, figure)
    middle = len(placer.rounds)

    # Lower each half until the two meet level, with room for the champion above.
    rows = [placer.place_matches(Grid(), half, 0, 0).row for half in (left, right)]
    level, grid = max(*rows, HEADING_ROWS + 1 + _CHAMPION_ROWS), Grid(columns=2 * middle)
    west = placer.place_matches(grid, left, 0, 0, drop=level - rows[0])
    east = placer.place_matches(grid, right, 0, 0, mirrored=True, drop=level - rows[1])
    lines = (
        Line(final, 0, middle - 1, west.row, west),
        Line(final, 1, middle, east.row, east, mirrored=True),
    )
    grid.forks.append(Fork(final, lines, middle, level))
    grid.exits.append(placer.exit(grid.forks[-1], middle - 0.5, level - _CHAMPION_ROWS))
    grid.headings.append(Heading(final.round.title, middle - 0.5, HEADING_ROWS))
    for inset in insets:
        place_inset(grid, Placer(state, inset), middle - 1)
    return grid
