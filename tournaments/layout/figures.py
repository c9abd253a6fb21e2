"""A tournament's brackets as branches, and the sections in which a screen shows large ones."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tournaments.engine.elimination.part import Elimination
from tournaments.engine.graph import Source, Tree, WinnerOf
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.state import State


@dataclass(frozen=True)
class Branch:
    """A tree, or the part of it that leads to `root`."""

    root: Match
    title: Phrase | None = None
    prize: Phrase | None = None
    is_inset: bool = False
    elsewhere: frozenset[str] = frozenset()  # the last matches of the parts that are drawn apart

    def feeder(self, state: State, match: Match, source: Source) -> Match | None:
        """The match in this branch whose winner comes through `source`."""
        if not isinstance(source, WinnerOf) or source.match in self.elsewhere:
            return None
        earlier = state.matches[source.match]
        return earlier if earlier.node.tree is match.node.tree else None

    def feeders(self, state: State, match: Match) -> list[Match]:
        return [m for source in match.sources if (m := self.feeder(state, match, source))]

    def matches(self, state: State, root: Match | None = None) -> Iterator[Match]:
        """From top to bottom, each after those that feed it."""
        root = root or self.root
        for feeder in self.feeders(state, root):
            yield from self.matches(state, feeder)
        yield root

    def named(self, name: Phrase) -> "Branch":
        return replace(self, title=Joined([self.title, name], " · ") if self.title else name)


Figure = list[Branch]  # drawn together: one branch, then any that go in its corner


def trees(state: State) -> list[Figure]:
    """A figure for each tree, however large."""
    return _with_insets([_branch(tree, root) for tree, root in _roots(state).items()])


def whole(state: State) -> list[Figure]:
    """As `trees`, but with room to spare, so a titled inset stands alone."""
    branches = [branch for figure in trees(state) for branch in figure]
    return _with_insets(
        [replace(branch, is_inset=False) if branch.title else branch for branch in branches]
    )


def in_sections(state: State, most_rounds: int | None = None) -> list[Figure]:
    """Large trees as labelled sections, followed by the rounds that join them."""
    branches = []
    for tree, root in _roots(state).items():
        branches += _cut(state, _branch(tree, root), most_rounds or tree.rounds_a_sheet)
    return _with_insets(branches)


def section_name(number: int, count: int) -> Phrase:
    return Phrase("Section {number} of {count}", number=number, count=count)


def _roots(state: State) -> dict[Tree, Match]:
    elimination = state.part(Elimination)
    return elimination.roots if elimination else {}


def _branch(tree: Tree, root: Match) -> Branch:
    return Branch(root, tree.title, tree.prize, tree.is_inset)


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

    roots = [
        match
        for match in entire.matches(state)
        if match is not entire.root and tier(state.onward[WinnerOf(match.key)]) > tier(match)
    ]
    if not roots:
        return [entire]
    finals = replace(entire, elsewhere=frozenset(root.key for root in roots))
    sections = [
        replace(finals, root=root).named(section_name(number, len(roots)))
        for number, root in enumerate(sorted(roots, key=tier), 1)
    ]
    return [*sections, finals.named(Phrase("Finals"))]
