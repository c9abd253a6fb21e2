"""Cutting a tournament's brackets into pieces that each fit one frame or one sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tournaments.engine.elimination import Tree
from tournaments.engine.graph import Section, Source, WinnerOf
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.state import Match, State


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
        belongs = match.round.section in (earlier.round.section, Section.RESET)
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
    trees = [
        replace(tree, is_inset=tree.is_inset and not tree.title)
        for tree in state.format.trees(state)
    ]
    return _with_insets([_branch(state, tree) for tree in trees])


def in_sections(state: State, most_rounds: int | None = None) -> list[Figure]:
    """Large trees as labelled sections, followed by the rounds that join them."""
    trees = [
        replace(tree, rounds_a_sheet=most_rounds or tree.rounds_a_sheet)
        for tree in state.format.trees(state)
    ]
    return _with_insets([branch for tree in trees for branch in _cut(state, tree)])


def _branch(state: State, tree: Tree) -> Branch:
    return Branch(state.matches[tree.root], 1, tree.title, tree.prize, tree.is_inset)


def _with_insets(branches: list[Branch]) -> list[Figure]:
    figures: list[Figure] = []
    for branch in branches:
        if branch.is_inset:
            figures[-1].append(branch)
        else:
            figures.append([branch])
    return figures


def _cut(state: State, tree: Tree) -> list[Branch]:
    entire = _branch(state, tree)
    if tree.is_inset:
        return [entire]

    def tier(match: Match) -> int:
        return (match.round.number - 1) // tree.rounds_a_sheet

    def part(root: Match, name: Phrase) -> Branch:
        title = Joined([tree.title, name], " · ") if tree.title else name
        return replace(
            entire, root=root, first_round=tier(root) * tree.rounds_a_sheet + 1, title=title
        )

    roots = [
        match
        for match in entire.matches(state)
        if match is not entire.root and tier(state.onward[WinnerOf(match.key)]) > tier(match)
    ]
    if not roots:
        return [entire]
    sections = [
        part(root, Phrase("Section {number} of {count}", number=number, count=len(roots)))
        for number, root in enumerate(sorted(roots, key=tier), 1)
    ]
    return [*sections, part(entire.root, Phrase("Finals"))]
