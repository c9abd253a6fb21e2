"""A node's key names its place in the tree. A match that was moved by hand keeps the one it had.

So its result, call, pin, line-ups and printed slip all stay with it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from tournaments.engine.core.graph import LoserOf, Node, Source, Win, WinnerOf


def with_keys(nodes: Iterable[Node], kept: Mapping[str, str]) -> Sequence[Node]:
    """`kept` gives, by the key of a place, the key of the match that stands there."""
    nodes = list(nodes)
    if not kept:
        return nodes
    taken = set(kept.values())
    keys = {node.key: kept.get(node.key) or unused_key(node.key, taken) for node in nodes}
    return [
        replace(
            node,
            key=keys[node.key],
            sources=(renamed(node.sources[0], keys), renamed(node.sources[1], keys)),
            played_if=node.played_if and Win(keys[node.played_if.match], node.played_if.side),
        )
        for node in nodes
    ]


def unused_key(key: str, taken: set[str]) -> str:
    if key not in taken:
        return key
    return next(other for number in count(2) if (other := f"{key}v{number}") not in taken)


def renamed(source: Source, keys: Mapping[str, str]) -> Source:
    if isinstance(source, WinnerOf | LoserOf):
        return type(source)(keys[source.match])
    return source
