"""A tournament's brackets on as few sheets as will hold them, each turned the better way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tournaments.engine.core.matches import Match
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.printing.layout import figures
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.figures import Branch, Figure
from tournaments.printing.layout.paper_bracket import cards, pyramid, sideways, two_sided
from tournaments.printing.layout.paper_bracket.composition import Composition, compose, in_one_size
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.paper_bracket.picture import WHOLE, Fitter
from tournaments.printing.layout.shapes import Box

# Trees share a sheet if that has this merit, or nearly as much as a sheet each would have.
_LEAST_MERIT_TOGETHER = 9
_NEARLY = 0.8
# Below this merit, words are split, or both clubs and winners are cut. More sheets are better.
_POOR = 0.3 * WHOLE


FITTERS: dict[Style, Fitter] = {
    Style.SIDEWAYS: sideways.fit,
    Style.TWO_SIDED: two_sided.fit,
    Style.PYRAMID: pyramid.fit,
    Style.CARDS: cards.fit,
}


@dataclass(frozen=True)
class Page:
    title: Phrase | None  # of its tree or section
    is_landscape: bool
    composition: Composition


def pages(
    material: Material, style: Style, bodies: Mapping[bool, Box], largest: float
) -> list[Page]:
    """`bodies` are by whether the sheet is landscape. The first wins if the type is as large."""
    trees = figures.trees(material.state)
    apart = [_on_its_own(material, style, tree, bodies, largest) for tree in trees]

    def shared(first: int, end: int) -> Page | None:
        merits = [page.composition.merit for own in apart[first:end] for page in own]
        least = min(_LEAST_MERIT_TOGETHER, _NEARLY * min(merits))
        together = [
            Page(None, is_landscape, composition)
            for is_landscape, body in bodies.items()
            if (composition := compose(material, FITTERS[style], trees[first:end], body, largest))
            and composition.merit >= least
        ]
        return max(together, key=lambda page: page.composition.merit, default=None)

    found: list[Page] = []
    first = 0
    while first < len(trees):
        end, ways = first + 1, {first + 1: apart[first]}
        while end < len(trees) and (page := shared(first, end + 1)):
            end += 1
            ways[end] = [page]
        # A bracket that would run over starts a sheet of its own.
        if (start := _start_of_its_bracket(trees, end)) > first:
            end = start
        found += ways[end]
        first = end
    return found


def _start_of_its_bracket(trees: Sequence[Figure], index: int) -> int:
    """The first tree of the same stage, and of the same group in it."""
    brackets = [(tree[0].root.round.stage, tree[0].root.round.group) for tree in trees]
    return brackets.index(brackets[index]) if index < len(trees) else index


def _on_its_own(
    material: Material, style: Style, tree: Figure, bodies: Mapping[bool, Box], largest: float
) -> list[Page]:
    def fewest(least_merit: float) -> list[Page] | None:
        ways = (
            _Cutter(material, style, body, largest, least_merit).pages(tree, is_landscape)
            for is_landscape, body in bodies.items()
        )
        return min(filter(None, ways), key=_cost, default=None)

    if not (found := fewest(0)):
        raise Refused("These names do not fit on this paper. Choose a larger one.")
    # All cards are as wide as the first round's, so cutting their tree wins back most width.
    poor = 2 * WHOLE if style is Style.CARDS else _POOR
    if min(page.composition.merit for page in found) < poor:
        better = fewest(poor)
        return better if better and len(better) <= 2 * len(found) else found
    return found


def _cost(pages: Sequence[Page]) -> tuple[int, float]:
    return len(pages), -min(page.composition.merit for page in pages)


@dataclass(frozen=True)
class _Cutter:
    material: Material
    style: Style
    body: Box
    largest: float
    least_merit: float

    def pages(self, figure: Figure, is_landscape: bool) -> list[Page] | None:
        whole = compose(self.material, FITTERS[self.style], [figure], self.body, self.largest)
        if whole and whole.merit >= self.least_merit:
            return [Page(figure[0].title, is_landscape, whole)]
        if not (cut := self.cut(figure)):
            return None
        fitters = [self.fitter_for(figure[0], piece[0]) for piece in cut]
        parts = in_one_size(self.material, fitters, cut, [self.body] * len(cut), self.largest)
        if not parts:
            return None
        # An inset on a sheet of its own is no piece of the tree.
        tree, pieces = figure[0], [piece[0] for piece in cut]
        own = [piece for piece in pieces if piece not in figure[1:]]
        named = [*figures.named_pieces(self.material.state, tree, own), *pieces[len(own) :]]
        return [Page(b.title, is_landscape, part) for b, part in zip(named, parts, strict=True)]

    @property
    def fit_section(self) -> Fitter:
        return sideways.fit if self.style is Style.TWO_SIDED else FITTERS[self.style]

    def fitter_for(self, tree: Branch, section: Branch) -> Fitter:
        """The sheets of a two-sided bracket's lower half face those of its upper half."""
        if self.style is Style.TWO_SIDED and two_sided.has_two_sides(self.material, tree):
            state = self.material.state
            upper = tree.feeders(state, tree.root)[0]
            if all(match is not section.root for match in tree.matches(state, upper)):
                return partial(sideways.fit, is_mirrored=True)
        return self.fit_section

    def holds(self, figure: Figure) -> bool:
        found = compose(self.material, self.fit_section, [figure], self.body, 0)
        return found is not None and found.merit >= self.least_merit

    def cut(self, figure: Figure) -> list[Figure] | None:
        """The largest sections that fit, then the rest, which joins the last of them if it can."""
        tree, *insets = figure
        state = self.material.state
        sections = [s for m in tree.feeders(state, tree.root) for s in self.sections(tree, m)]
        if not sections:
            alone = [[tree], *([inset] for inset in insets)]
            return alone if insets and all(map(self.holds, alone)) else None
        for apart in (sections[:-1], sections):
            keys = {section.root.key for section in apart}
            rest = [replace(tree, elsewhere=tree.elsewhere | keys), *insets]
            if apart and self.holds(rest):
                return [*([section] for section in apart), rest]
        finals = self.cut(rest)
        return [*([section] for section in sections), *finals] if finals else None

    def sections(self, tree: Branch, root: Match) -> Iterator[Branch]:
        if self.holds([section := replace(tree, root=root)]):
            yield section
        else:
            for feeder in tree.feeders(self.material.state, root):
                yield from self.sections(tree, feeder)
