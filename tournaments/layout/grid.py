"""A figure in columns and rows, before it has a size.

Every name stands on a line. A line that nothing in the figure feeds takes the next row,
and a winner's line starts midway between the two that it joins. Byes take no row.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from math import ceil, floor

from tournaments.engine.graph import LoserOf, Round, Side, WinnerOf
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Phrase
from tournaments.engine.state import State
from tournaments.layout.figures import Branch, Figure


@dataclass(frozen=True, slots=True)
class Line:
    """A place for one name: a side of `match`, or with `side` None, its winner."""

    match: Match
    side: int | None
    column: float
    row: float
    feeder: "Fork | None" = None
    is_bye: bool = False
    caption: Phrase | None = None  # for a winner: what they become, or where they go
    note: Phrase | None = None  # on the match that feeds it
    mirrored: bool = False

    @property
    def holder(self) -> Side:
        return self.match.winner if self.side is None else self.match.sides[self.side]


@dataclass(frozen=True, slots=True)
class Fork:
    """A match: the two lines that it joins, at the edge between two columns."""

    match: Match
    lines: tuple[Line, Line]
    edge: float
    row: float


@dataclass(frozen=True, slots=True)
class Heading:
    text: Phrase
    column: float
    row: float
    is_title: bool = False
    mirrored: bool = False


@dataclass
class Grid:
    columns: int = 0
    rows: float = 0
    forks: list[Fork] = field(default_factory=list)
    exits: list[Line] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)

    def lines(self) -> list[Line]:
        return [line for fork in self.forks for line in fork.lines] + self.exits

    def taken_rows(self) -> dict[float, list[float]]:
        """For each column, the rows at which something crosses it."""
        taken: defaultdict[float, list[float]] = defaultdict(list)
        for heading in self.headings:
            taken[heading.column].append(heading.row)
        for line in self.lines():
            # A champion in the middle stands across two columns.
            for across in {line.column, floor(line.column), ceil(line.column)}:
                taken[across].append(line.row)
            for column in self.passed_columns(line):
                taken[column].append(line.row)
        return {column: sorted(rows) for column, rows in taken.items()}

    def passed_columns(self, line: Line) -> range:
        """The columns that a line runs through on its way from a bye or an earlier match."""
        column = int(line.column)
        if line.mirrored:
            origin = line.feeder.edge if line.feeder else self.columns if line.is_bye else 0
            return range(column + 1, int(origin))
        origin = line.feeder.edge if line.feeder else 0 if line.is_bye else column
        return range(int(origin), column)


HEADING_ROWS = 0.7
_GAP_ROWS = 0.8


def arrange(state: State, figure: Figure) -> Grid:
    """Stack the figure's branches, with each inset in the lower right of the one before."""
    placers = [Placer(state, branch) for branch in figure]
    grid = Grid(columns=max(placer.columns for placer in placers))
    titled = sum(not branch.is_inset for branch in figure) > 1
    for placer in placers:
        if placer.branch.is_inset:
            place_inset(grid, placer, grid.columns - placer.columns)
            continue
        top = grid.rows + _GAP_ROWS if grid.rows else 0
        if titled and placer.branch.title:
            top += HEADING_ROWS
            grid.headings.append(Heading(placer.branch.title, 0, top, is_title=True))
        placer.place(grid, 0, top)
    return grid


def place_inset(grid: Grid, placer: "Placer", column: int) -> None:
    spanned = range(column, column + placer.columns)
    lowest = max((rows[-1] for c, rows in grid.taken_rows().items() if c in spanned), default=0)
    placer.place(grid, column, max(lowest + _GAP_ROWS, grid.rows - HEADING_ROWS - 2))


class Placer:
    """Places one branch on a grid."""

    def __init__(self, state: State, branch: Branch) -> None:
        self.state = state
        self.branch = branch
        in_order = sorted(branch.matches(state), key=lambda m: (m is branch.root, m.round.number))
        self.rounds = list(dict.fromkeys(match.round for match in in_order))
        self.columns = len(self.rounds) + 1

    def place(self, grid: Grid, left: int, top: float) -> None:
        fork = self.place_matches(grid, self.branch.root, left, top)
        grid.exits.append(self.exit(fork, left + self.columns - 1, fork.row))

    def exit(self, fork: Fork, column: float, row: float) -> Line:
        onward = self.state.onward.get(WinnerOf(fork.match.key))
        caption = Phrase("To match {number}", number=onward.number) if onward else self.branch.prize
        return Line(
            fork.match, None, column, row, fork, caption=caption, note=self.losers_way(fork.match)
        )

    def losers_way(self, match: Match) -> Phrase | None:
        """The match that the loser goes on to, so that the sheet can be run with a pen."""
        onward = self.state.onward.get(LoserOf(match.key))
        tree = onward.node.tree if onward else None
        if onward and tree and tree.is_signposted and not onward.node.if_second_side_wins:
            return Phrase(
                "Loser of {match} plays in {number}", match=match.number, number=onward.number
            )
        return None

    def place_matches(
        self,
        grid: Grid,
        root: Match,
        left: int,
        top: float,
        *,
        mirrored: bool = False,
        drop: float = 0,
    ) -> Fork:
        """Mirrored, the rounds run leftwards from the grid's right edge.

        `drop` leaves that many rows empty under the headings.
        """
        row = top + HEADING_ROWS

        def column_of(round: Round) -> int:
            column = left + self.rounds.index(round)
            return grid.columns - 1 - column if mirrored else column

        for round in self.rounds[: self.rounds.index(root.round) + 1]:
            grid.headings.append(Heading(round.title, column_of(round), row, mirrored=mirrored))

        row += drop

        def line(match: Match, side: int) -> Line:
            nonlocal row
            source, column = match.sources[side], column_of(match.round)
            if feeder := self.branch.feeder(self.state, match, source):
                earlier = fork(feeder)
                note = self.losers_way(feeder)
                return Line(match, side, column, earlier.row, earlier, note=note, mirrored=mirrored)
            row += 1
            is_bye = self.had_bye(match, side)
            return Line(match, side, column, row, is_bye=is_bye, mirrored=mirrored)

        def fork(match: Match) -> Fork:
            upper, lower = line(match, 0), line(match, 1)
            edge = upper.column if mirrored else upper.column + 1
            grid.forks.append(Fork(match, (upper, lower), edge, (upper.row + lower.row) / 2))
            return grid.forks[-1]

        last = fork(root)
        grid.rows = max(grid.rows, row)
        return last

    def had_bye(self, match: Match, side: int) -> bool:
        is_placed = not isinstance(match.sources[side], WinnerOf | LoserOf)
        return is_placed and match.came_through_a_bye(side) and match.round != self.rounds[0]
