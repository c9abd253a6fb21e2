"""Cutting a tournament's brackets into pieces that each fit one frame or one sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tournaments.engine.elimination.part import Elimination
from tournaments.engine.graph import Source, Tree, WinnerOf
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.state import State


@dataclass(frozen=True)
class Branch:
    """A tree, or the part of it from `first_round` up to `root`."""

    root: Match
    first_round: int = 1
    title: Phrase | None = None
    prize: Phrase | None = None
    is_inset: bool = False

    def feeder(self, state: State, match: Match, source: Source) -> Match | None:
        """The match in this branch whose winner comes through `source`."""
        if not isinstance(source, WinnerOf):
            return None
        earlier = state.matches[source.match]
        belongs = earlier.node.tree is match.node.tree
        return earlier if belongs and earlier.round.number >= self.first_round else None

    def matches(self, state: State, root: Match | None = None) -> Iterator[Match]:
        """From top to bottom, each after those that feed it."""
        root = root or self.root
        for source in root.sources:
            if feeder := self.feeder(state, root, source):
                yield from self.matches(state, feeder)
        yield root


Figure = list[Branch]  # drawn together: one branch, then any that go in its corner or below it


def whole(state: State) -> list[Figure]:
    """A figure for each tree, however large. With room to spare, a titled inset stands alone."""
    branches = [_branch(tree, root) for tree, root in _roots(state).items()]
    return _with_insets(
        [replace(branch, is_inset=False) if branch.title else branch for branch in branches]
    )


def in_sections(state: State, most_rounds: int | None = None) -> list[Figure]:
    """Large trees as labelled sections, followed by the rounds that join them."""
    branches = []
    for tree, root in _roots(state).items():
        branches += _cut(state, _branch(tree, root), most_rounds or tree.rounds_a_sheet)
    return _with_insets(branches)


def _roots(state: State) -> dict[Tree, Match]:
    elimination = state.part(Elimination)
    return elimination.roots if elimination else {}


def _branch(tree: Tree, root: Match) -> Branch:
    return Branch(root, 1, tree.title, tree.prize, tree.is_inset)


def _with_insets(branches: list[Branch]) -> list[Figure]:
    figures: list[Figure] = []
    for branch in branches:
        if branch.is_inset:
            figures[-1].append(branch)
        else:
            figures.append([branch])
    return figures


def _cut(state: State, entire: Branch, most_rounds: int) -> list[Branch]:
    if entire.is_inset:
        return [entire]

    def tier(match: Match) -> int:
        return (match.round.number - 1) // most_rounds

    def section(root: Match, name: Phrase) -> Branch:
        title = Joined([entire.title, name], " · ") if entire.title else name
        return replace(entire, root=root, first_round=tier(root) * most_rounds + 1, title=title)

    roots = [
        match
        for match in entire.matches(state)
        if match is not entire.root and tier(state.onward[WinnerOf(match.key)]) > tier(match)
    ]
    if not roots:
        return [entire]
    sections = [
        section(root, Phrase("Section {number} of {count}", number=number, count=len(roots)))
        for number, root in enumerate(sorted(roots, key=tier), 1)
    ]
    return [*sections, section(entire.root, Phrase("Finals"))]
