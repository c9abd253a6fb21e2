"""A figure in columns and rows, before it has a size. The screen and every paper style share it.

A line that nothing in the figure feeds takes the next row, and a winner's line starts midway
between the two that it joins. A bye takes no row: its holder's line runs on to their first match.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from tournaments.engine.core.graph import LoserOf, Round, Section, Side, WinnerOf
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.printing.layout.figures import Branch, Figure


@dataclass(frozen=True, slots=True)
class Line:
    """A place for one name: a side of `match`, or with `side` None, its winner."""

    match: Match
    side: int | None
    column: int
    row: float
    feeder: "Fork | None" = None
    is_bye: bool = False
    caption: Phrase | None = None  # for a winner: what they become, or where they go

    @property
    def holder(self) -> Side:
        return self.match.winner if self.side is None else self.match.sides[self.side]

    @property
    def name_column(self) -> int:
        """Whoever has a bye stands in the first column with the others."""
        return 0 if self.is_bye else self.column

    @property
    def is_first_appearance(self) -> bool:
        return self.side is not None and not _comes_from_a_match(self.match, self.side)


@dataclass(frozen=True, slots=True)
class Fork:
    """A match: the two lines that it joins, at the edge between two columns."""

    match: Match
    lines: tuple[Line, Line]
    edge: int
    row: float
    losers_match: Match | None  # the one that its loser goes on to, if the figure should say so

    @property
    def note(self) -> Phrase | None:
        """Where its loser goes, so that the sheet can be run with a pen."""
        onward = self.losers_match
        return Phrase("Loser to {number}", number=onward.number) if onward else None


@dataclass(frozen=True, slots=True)
class Heading:
    round: Round
    column: int
    row: float

    @property
    def text(self) -> Phrase:
        return self.round.heading


@dataclass
class Grid:
    columns: int = 0
    rows: float = 0
    forks: list[Fork] = field(default_factory=list)
    exits: list[Line] = field(default_factory=list)  # the lines that no fork here joins
    headings: list[Heading] = field(default_factory=list)

    def lines(self) -> list[Line]:
        return [line for fork in self.forks for line in fork.lines] + self.exits

    def lines_across(self) -> dict[int, list[Line]]:
        """For each column, from the top, the lines that are in it or keep it clear."""
        across: defaultdict[int, list[Line]] = defaultdict(list)
        for line in sorted(self.lines(), key=lambda line: line.row):
            # A long name on paper reaches back from its line, through its own empty row.
            for column in range(line.feeder.edge if line.feeder else 0, line.column + 1):
                across[column].append(line)
        return across


HEADING_ROWS = 0.7
_GAP_ROWS = 0.8


def arrange(state: State, figure: Figure) -> Grid:
    """For the screen: with rows for the headings, and each inset in the lower right."""
    main, *insets = [Placer(state, branch) for branch in figure]
    grid = Grid(columns=max(placer.columns for placer in (main, *insets)))
    main.place(grid, 0, HEADING_ROWS)
    for inset in insets:
        left = grid.columns - inset.columns
        across = grid.lines_across()
        lowest = max(lines[-1].row for column, lines in across.items() if column >= left)
        inset.place(grid, left, max(lowest + _GAP_ROWS + HEADING_ROWS, grid.rows - 2))
    return grid


def arrange_branch(state: State, branch: Branch) -> Grid:
    """For paper, where the first line is in row 1 and headings have a band of their own."""
    placer = Placer(state, branch)
    grid = Grid(columns=placer.columns)
    placer.place(grid, 0, 0)
    return grid


def arrange_half(state: State, branch: Branch, side: int) -> Grid:
    """All that leads to one side of the last match, whose line is the exit."""
    placer = Placer(state, branch)
    grid = Grid(columns=placer.columns - 1)
    placer.begin(grid, 0, 0)
    grid.exits.append(placer.line(branch.root, side))
    return grid


def _comes_from_a_match(match: Match, side: int) -> bool:
    return isinstance(match.sources[side], WinnerOf | LoserOf)


class Placer:
    """Places one branch on a grid."""

    def __init__(self, state: State, branch: Branch) -> None:
        self.state = state
        self.branch = branch
        in_order = sorted(branch.matches(state), key=lambda m: (m is branch.root, m.round.number))
        self.rounds = list(dict.fromkeys(match.round for match in in_order))
        self.columns = len(self.rounds) + 1

    def place(self, grid: Grid, left: int, top: float) -> None:
        self.begin(grid, left, top)
        last = self.fork(self.branch.root)
        caption = exit_caption(self.state, self.branch)
        grid.exits.append(Line(last.match, None, last.edge, last.row, last, caption=caption))

    def begin(self, grid: Grid, left: int, top: float) -> None:
        self.grid, self.row = grid, top
        self.column_of = {round: left + index for index, round in enumerate(self.rounds)}
        grid.headings += [Heading(round, at, top) for round, at in self.column_of.items()]

    def line(self, match: Match, side: int) -> Line:
        column = self.column_of[match.round]
        if feeder := self.branch.feeder(self.state, match, match.sources[side]):
            earlier = self.fork(feeder)
            return Line(match, side, column, earlier.row, earlier)
        self.row += 1
        self.grid.rows = max(self.grid.rows, self.row)
        is_bye = (
            match.came_through_a_bye(side)
            and match.round != self.rounds[0]
            and not _comes_from_a_match(match, side)
        )
        return Line(match, side, column, self.row, is_bye=is_bye)

    def fork(self, match: Match) -> Fork:
        upper, lower = self.line(match, 0), self.line(match, 1)
        row = (upper.row + lower.row) / 2
        fork = Fork(match, (upper, lower), upper.column + 1, row, self.losers_match(match))
        self.grid.forks.append(fork)
        return fork

    def losers_match(self, match: Match) -> Match | None:
        onward = self.state.onward.get(LoserOf(match.key))
        tree = onward.node.tree if onward else None
        if onward and onward.round.section == Section.CONSOLATION and match.is_over:
            return onward if match.loser in onward.entrants and not onward.node.played_if else None
        if onward and tree and tree.is_signposted and not onward.node.played_if:
            return onward
        return None


def exit_caption(state: State, branch: Branch) -> Phrase | None:
    onward = state.onward.get(WinnerOf(branch.root.key))
    return Phrase("To match {number}", number=onward.number) if onward else branch.prize
