"""Play-offs that reward a high seed: the Page system and the stepladder."""

from collections.abc import Callable, Iterator, Sequence

from tournaments.engine import limits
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
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase

# Each takes its sources from the best seed down.
Playoff = Callable[[Sequence[Source], Tree], Iterator[Node]]


def page_nodes(seeds: Sequence[Source], tree: Tree) -> Iterator[Node]:
    """The top two get a second chance."""
    first, second, third, fourth = seeds
    opening = _round(1, Phrase("Round {number}", number=1), from_end=3)
    upper = Node("main-1-1", opening, (first, second), tree)
    lower = Node("main-1-2", opening, (third, fourth), tree, loser_place=4)
    round = _round(2, Phrase("Semi-final"), from_end=2)
    semi = Node("main-2-1", round, (LoserOf(upper.key), WinnerOf(lower.key)), tree, loser_place=3)
    round = _round(3, Phrase("Final"), from_end=1)
    final = Node("main-3-1", round, (WinnerOf(upper.key), WinnerOf(semi.key)), tree, 1, 2)
    yield from (upper, lower, semi, final)


def stepladder_nodes(seeds: Sequence[Source], tree: Tree) -> Iterator[Node]:
    """A key names the seed who waits there, so that a late entrant disturbs none."""
    climber = seeds[-1]
    for number, seed in enumerate(range(len(seeds) - 1, 0, -1), 1):
        title = Phrase("Final") if seed == 1 else Phrase("Step {number}", number=number)
        round = _round(number, title, from_end=seed)
        yield Node(f"step-{seed}", round, (seeds[seed - 1], climber), tree, 1, seed + 1)
        climber = WinnerOf(f"step-{seed}")


def _round(number: int, title: Phrase, from_end: int) -> Round:
    return Round(Section.MAIN, number, title, depth=Depth(number, from_end))


PLAYOFFS: dict[str, Playoff] = {"page": page_nodes, "stepladder": stepladder_nodes}


def check_field(playoff: str, size: int) -> None:
    if playoff == "page" and size != 4:
        raise Refused(
            "A Page play-off takes exactly 4, and this one would have {count}.", count=size
        )
    if playoff == "stepladder" and size > limits.STEPLADDER:
        raise Refused(
            "A stepladder takes at most {limit}, and this one would have {count}.",
            limit=limits.STEPLADDER,
            count=size,
        )
