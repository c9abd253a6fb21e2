"""The rounds of a knockout tree."""

from collections.abc import Iterator, Mapping, Sequence

from tournaments.engine.core.graph import (
    Depth,
    LoserOf,
    Node,
    Round,
    Section,
    Source,
    Tree,
    WinnerOf,
)
from tournaments.engine.language.phrases import Phrase

Titles = Mapping[int, Phrase] | None  # by round, in place of the usual ones

CHAMPIONS_TREE = Tree(prize=Phrase("Champion"))
_THIRD_PLACE = Tree(prize=Phrase("Third place"), is_inset=True, is_signposted=False)


def round_title(field: int) -> Phrase:
    """The name of the round in which `field` slots are left."""
    named = {2: Phrase("Final"), 4: Phrase("Semi-finals"), 8: Phrase("Quarter-finals")}
    return named.get(field) or Phrase("Round of {field}", field=field)


def irregular_titles(matches: Sequence[int]) -> dict[int, Phrase]:
    """By round, for a tree with so many matches in each.

    A round is named after its field only if the next one is full: six in a row who each wait for
    a winner do not begin with a round of 32.
    """
    titles = {}
    for number, following in enumerate(matches[1:], 1):
        if following < 1 << (len(matches) - number - 1):
            titles[number] = Phrase("Round {number}", number=number)
    if len(matches) > 1 and matches[-2] == 1:
        titles[len(matches) - 1] = Phrase("Semi-final")
    return titles


def pair_off(
    round: Round,
    sources: Sequence[Source],
    tree: Tree,
    best_place: int | None = None,
    *,
    prefix: str = "",
) -> list[Node]:
    """One round in which neighbours meet, and play for the places from `best_place` down."""
    pairs = list(zip(sources[::2], sources[1::2], strict=True))
    loser_place = None if best_place is None else best_place + len(pairs)
    start = f"{prefix or round.section}-{round.number}"
    return [
        Node(f"{start}-{index}", round, pair, tree, best_place, loser_place)
        for index, pair in enumerate(pairs, 1)
    ]


def knockout_round(section: str, number: int, field: int, titles: Titles = None) -> Round:
    """The round in which `field` slots are left."""
    title = titles[number] if titles and number in titles else round_title(field)
    if section == Section.LOWER:
        title = Phrase("{round} (lower)", round=title)
    return Round(section, number, title, depth=Depth(number, from_end=field.bit_length() - 1))


def winners(nodes: Sequence[Node]) -> list[Source]:
    return [WinnerOf(node.key) for node in nodes]


def losers(nodes: Sequence[Node]) -> list[Source]:
    return [LoserOf(node.key) for node in nodes]


def knockout_nodes(
    sources: Sequence[Source],
    tree: Tree,
    section: str = Section.MAIN,
    *,
    third_place: bool = False,
    titles: Titles = None,
) -> Iterator[Node]:
    """Round by round from the top, with the third-place match just before the final."""
    nodes: list[Node] = []
    for number in range(1, len(sources).bit_length()):
        if third_place and len(nodes) == 2:
            yield third_place_match(number, losers(nodes), 3)
        round = knockout_round(section, number, len(sources), titles)
        nodes = pair_off(round, sources, tree, 1)
        yield from nodes
        sources = winners(nodes)


def third_place_match(number: int, beaten: Sequence[Source], place: int) -> Node:
    round = Round(Section.THIRD_PLACE, number, Phrase("Third-place match"), depth=Depth(number, 1))
    first, second = beaten
    return Node("third_place-1", round, (first, second), _THIRD_PLACE, place, place + 1)
