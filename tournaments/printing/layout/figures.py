"""A tournament's brackets as branches, and the numbered sections of large ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tournaments.engine.core.graph import Source, Tree, WinnerOf
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.knockout.stage import Elimination

_IN_ONE_FRAME = 64  # entrants; beyond that, opponents would stand screens apart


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
    return apart(trees(state))


def apart(figures: Sequence[Figure]) -> list[Figure]:
    """For where there is room to spare, so that a titled inset stands alone."""
    branches = [branch for figure in figures for branch in figure]
    return _with_insets(
        [replace(branch, is_inset=False) if branch.title else branch for branch in branches]
    )


def on_screen(state: State) -> list[Figure]:
    return in_sections(state) if _has_sections(state) else whole(state)


def in_sections(state: State, most_rounds: int | None = None) -> list[Figure]:
    """Large trees as labelled sections, followed by the rounds that join them."""
    branches = []
    for tree, root in _roots(state).items():
        entire = _branch(tree, root)
        *sections, finals = pieces = _cut(state, entire, most_rounds)
        if most_rounds or not (sections and _has_sections(state)):
            branches += named_pieces(state, entire, pieces)
            continue
        count = len(sections)
        branches += [each.named(_sections_name([n], count)) for n, each in enumerate(sections, 1)]
        branches.append(finals.named(Phrase("Finals")))
    return _with_insets(branches)


def named_pieces(state: State, entire: Branch, pieces: Sequence[Branch]) -> list[Branch]:
    """However a tree was cut, each piece is named by the screen's sections that it holds."""
    if len(pieces) == 1:
        return list(pieces)
    *sections, _ = _cut(state, entire) if _has_sections(state) else [entire]
    number_of = {m.key: n for n, each in enumerate(sections, 1) for m in each.matches(state)}
    contents = [
        (
            tuple(sorted({number_of[m.key] for m in piece.matches(state) if m.key in number_of})),
            piece.root is entire.root,
        )
        for piece in pieces
    ]
    counts, seen = Counter(numbers for numbers, _ in contents), Counter[tuple[int, ...]]()
    named = []
    for piece, (numbers, has_the_final) in zip(pieces, contents, strict=True):
        if numbers:
            piece = piece.named(_sections_name(numbers, len(sections)))
        if sections and (has_the_final or not numbers):
            piece = piece.named(Phrase("Finals"))
        if counts[numbers] > 1:
            seen[numbers] += 1
            part = Phrase("Part {number} of {count}", number=seen[numbers], count=counts[numbers])
            piece = piece.named(part)
        named.append(piece)
    return named


def _has_sections(state: State) -> bool:
    return len(state.entrants) > _IN_ONE_FRAME


def _sections_name(numbers: Sequence[int], count: int) -> Phrase:
    if len(numbers) == 1:
        return Phrase("Section {number} of {count}", number=numbers[0], count=count)
    is_a_run = numbers[-1] - numbers[0] == len(numbers) - 1
    written = f"{numbers[0]}–{numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))
    return Phrase("Sections {numbers} of {count}", numbers=written, count=count)


def _roots(state: State) -> dict[Tree, Match]:
    stages = state.stages_of(Elimination)
    return {tree: root for stage in stages for tree, root in stage.roots.items()}


def _branch(tree: Tree, root: Match) -> Branch:
    return Branch(root, tree.title, tree.prize, tree.is_inset)


def _with_insets(branches: list[Branch]) -> list[Figure]:
    figures: list[Figure] = []
    for branch in branches:
        if branch.is_inset and figures:
            figures[-1].append(branch)
        else:
            figures.append([branch])
    return figures


def _cut(state: State, entire: Branch, most_rounds: int | None = None) -> list[Branch]:
    """Its sections, and then the rounds that join them."""
    tree = entire.root.node.tree
    if entire.is_inset or tree is None:
        return [entire]
    rounds = most_rounds or tree.rounds_a_sheet

    def tier(match: Match) -> int:
        return (match.round.number - 1) // rounds

    roots = [
        match
        for match in entire.matches(state)
        if match is not entire.root and tier(state.onward[WinnerOf(match.key)]) > tier(match)
    ]
    if not roots:
        return [entire]
    finals = replace(entire, elsewhere=frozenset(root.key for root in roots))
    return [*(replace(finals, root=root) for root in sorted(roots, key=tier)), finals]
