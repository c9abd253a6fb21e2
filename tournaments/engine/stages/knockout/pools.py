"""The brackets of a stage among several: one for each group, with keys and titles of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest
from typing import NamedTuple

from tournaments.engine import limits
from tournaments.engine.core.graph import Node, Round, Section, Source, Tree, Win, WinnerOf
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Record
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.titles import place_mark
from tournaments.engine.stages.knockout.match_keys import renamed
from tournaments.engine.stages.knockout.nodes import CHAMPIONS_TREE
from tournaments.engine.stages.knockout.stopping import Stopped, stopped
from tournaments.engine.teams.rubbers import is_rubber_key

_BEFORE_ANY_OTHER = -limits.ENTRANTS  # as a tree's order


class Pool(NamedTuple):
    nodes: Sequence[Node]
    seeds: Mapping[Source, int]  # by seat


class Graph(NamedTuple):
    nodes: list[Node]
    straight_through: dict[Source, int]


def graph_of(pools: Mapping[str | None, Pool], outline: Outline, record: Record) -> Graph:
    """Round by round across the groups."""
    by_rounds = []
    straight_through: dict[Source, int] = {}
    for name, pool in pools.items():
        start = outline.settings.prefix + (f"{name}-" if name else "")
        nodes, places = _as_far_as_needed(pool, outline.going_on_together, record, start)
        straight_through |= {s: at for s, at in places.items() if not isinstance(s, WinnerOf)}
        own = _labelled(nodes, places, outline, name, start)
        by_rounds.append([list(each) for _, each in groupby(own, key=lambda node: node.round)])
    rounds = zip_longest(*by_rounds, fillvalue=())
    return Graph([node for same in rounds for each in same for node in each], straight_through)


def _as_far_as_needed(pool: Pool, going_on: int, record: Record, start: str) -> Stopped:
    """A later stage may have been added after more was played. Those matches stay."""
    results = (key for key, result in record.results.items() if not result.by_withdrawal)
    played = {key.rpartition("_")[0] if is_rubber_key(key) else key for key in results}
    while 1 < going_on < len(pool.seeds):
        short = stopped(pool.nodes, going_on, pool.seeds)
        left_out = {node.key for node in pool.nodes} - {node.key for node in short.nodes}
        if played.isdisjoint(start + key for key in left_out):
            return short
        going_on = len(short.places) - 1
    return Stopped(list(pool.nodes), {})


def _labelled(
    nodes: Sequence[Node],
    places: Mapping[Source, int],
    outline: Outline,
    group: str | None,
    start: str,
) -> list[Node]:
    keys = {node.key: start + node.key for node in nodes}
    is_numbered = bool(places) and all(node.round.section != Section.LOSERS for node in nodes)
    rounds = {
        round: outline.own_round(_numbered(round) if is_numbered else round, group)
        for round in {node.round for node in nodes}
    }
    trees = _trees(nodes, places, outline, group)
    return [
        Node(
            keys[node.key],
            rounds[node.round],
            (renamed(node.sources[0], keys), renamed(node.sources[1], keys)),
            trees[node.key],
            node.winner_place,
            node.loser_place,
            node.played_if and Win(keys[node.played_if.match], node.played_if.side),
        )
        for node in nodes
    ]


def _numbered(round: Round) -> Round:
    """A knockout without a final has no semi-finals either."""
    if round.section != Section.MAIN:
        return round
    return replace(round, title=Phrase("Round {number}", number=round.number))


def _trees(
    nodes: Sequence[Node], places: Mapping[Source, int], outline: Outline, group: str | None
) -> dict[str, Tree | None]:
    """By key. Each who goes on from a bracket that stops early has a tree of their own."""
    own = {tree: _tree(tree, outline, group) for tree in {n.tree for n in nodes} if tree}
    by_key = {node.key: node for node in nodes}
    ends = [by_key[way.match] for way in places if isinstance(way, WinnerOf)]
    trees: dict[str, Tree | None] = {}
    for node in reversed(nodes):
        tree = trees.setdefault(node.key, own[node.tree] if node.tree else None)
        if tree and (place := places.get(WinnerOf(node.key))):
            alike = [end.key for end in ends if end.tree is node.tree]
            tree = _to_a_place(tree, group, place)
            if len(alike) > 1:
                section = Phrase(
                    "Section {number} of {count}",
                    number=alike.index(node.key) + 1,
                    count=len(alike),
                )
                tree = replace(tree, title=Joined(filter(None, [tree.title, section]), " · "))
            trees[node.key] = tree
        for source in node.sources:
            if isinstance(source, WinnerOf) and by_key[source.match].tree is node.tree:
                trees[source.match] = tree
    return trees


def _tree(tree: Tree, outline: Outline, group: str | None) -> Tree:
    caption: list[Phrase | None] = [*outline.caption(group)]
    is_main = tree.prize is CHAMPIONS_TREE.prize
    if is_main and not (caption or tree.title):
        caption = [outline.title]
    titles = [] if tree.is_inset and not tree.title else list(filter(None, [*caption, tree.title]))
    tree = replace(tree, title=Joined(titles, " · ") if titles else None)
    if not is_main or (outline.is_for_the_title and not (group or outline.shares)):
        return tree
    if group or outline.shares:
        return replace(tree, prize=Phrase("Winner"))
    return replace(tree, prize=Phrase("{stage} winner", stage=outline.title), is_side_prize=True)


def _to_a_place(tree: Tree, group: str | None, place: int) -> Tree:
    prize = Phrase("Qualifier {number}", number=place)
    if group:
        prize = Phrase("Goes on as {place}", place=place_mark(group, place))
    return replace(tree, prize=prize, order=_BEFORE_ANY_OTHER + place)
