"""A bracket with its two halves facing, and the final in the middle."""

from tournaments.engine.state import State
from tournaments.layout.figures import Figure
from tournaments.layout.grid import (
    HEADING_ROWS,
    Fork,
    Grid,
    Heading,
    Line,
    Plan,
    arrange,
    place_inset,
)

_CHAMPION_ROWS = 2.2  # above the final


def arrange_two_sided(state: State, figure: Figure) -> Grid:
    """One-sided after all, unless it is a single tree whose last match joins two others."""
    branch, *insets = figure
    final, plan = branch.root, Plan(state, branch)
    left, right = (branch.feeder(state, final, source) for source in final.sources)
    if not (left and right) or any(inset.title for inset in insets) or plan.losers_way(final):
        return arrange(state, figure)
    middle = len(plan.rounds)

    def halves(top: float) -> tuple[Grid, Fork, Fork]:
        grid = Grid(columns=2 * middle)
        return (
            grid,
            plan.place_matches(grid, left, 0, top),
            plan.place_matches(grid, right, 0, top, mirrored=True),
        )

    _, *forks = halves(0)
    grid, upper, lower = halves(
        max(0, HEADING_ROWS + 1 + _CHAMPION_ROWS - min(fork.row for fork in forks))
    )
    lines = (
        Line(final, 0, middle - 1, upper.row, upper),
        Line(final, 1, middle, lower.row, lower, mirrored=True),
    )
    grid.forks.append(Fork(final, lines, middle, (upper.row + lower.row) / 2))
    grid.exits.append(
        plan.exit(grid.forks[-1], middle - 0.5, min(upper.row, lower.row) - _CHAMPION_ROWS)
    )
    grid.headings.append(Heading(final.round.title, middle - 0.5, HEADING_ROWS))
    for inset in insets:
        place_inset(grid, Plan(state, inset), middle - 1)
    return grid
