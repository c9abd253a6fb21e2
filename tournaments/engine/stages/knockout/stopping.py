"""A bracket stops once those who go on are known."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tournaments.engine.core.graph import LoserOf, Node, Source, Vacancy, WinnerOf, through_byes


class Stopped(NamedTuple):
    nodes: list[Node]
    places: dict[Source, int]  # of all who go on: winners, and seats that had only byes


def without_byes(nodes: Iterable[Node]) -> list[Node]:
    """The nodes that are matches, with sources that look through the others."""
    passed: dict[str, Source] = {}
    matches = []
    for node in nodes:
        first, second = (through_byes(source, passed) for source in node.sources)
        if Vacancy.BYE in (first, second):
            passed[node.key] = second if first is Vacancy.BYE else first
        else:
            matches.append(replace(node, sources=(first, second)) if passed else node)
    return matches


def lowest_places(matches: Sequence[Node]) -> dict[Source, int]:
    """For each winner and loser who plays no more: the lowest of the places that they share."""
    onward = {source for match in matches for source in match.sources}
    places = {
        way: place
        for match in matches
        for way, place in (
            (WinnerOf(match.key), match.winner_place),
            (LoserOf(match.key), match.loser_place),
        )
        if place and way not in onward
    }
    won = sorted(places.values())
    return {way: bisect_right(won, place) for way, place in places.items()}


def stopped(nodes: Sequence[Node], going_on: int, seeds: Mapping[Source, int]) -> Stopped:
    """Without the matches that cannot put anyone below the first so many places.

    The unbeaten take the best of those places, each by the best seed in their part of the draw.
    """
    matches = without_byes(nodes)
    lowest = lowest_places(matches)
    needless: set[str] = set()
    for match in reversed(matches):
        worst = max(lowest.get(way(match.key), 0) for way in (WinnerOf, LoserOf))
        lowest |= dict.fromkeys(match.sources, worst)
        if worst <= going_on:
            needless.add(match.key)

    def is_needless(source: Source) -> bool:
        return isinstance(source, WinnerOf | LoserOf) and source.match in needless

    merit = {seat: (False, seed) for seat, seed in seeds.items()}
    for match in matches:
        has_lost, seed = min(merit[source] for source in match.sources)
        merit[WinnerOf(match.key)], merit[LoserOf(match.key)] = (has_lost, seed), (True, seed)
    ends = [s for m in matches if m.key in needless for s in m.sources if not is_needless(s)]
    places = {end: place for place, end in enumerate(sorted(ends, key=merit.__getitem__), 1)}

    kept = []
    for node in nodes:
        if node.key in needless or any(map(is_needless, node.sources)):
            needless.add(node.key)
        else:
            kept.append(
                replace(node, winner_place=places.get(WinnerOf(node.key), node.winner_place))
            )
    return Stopped(kept, places)
