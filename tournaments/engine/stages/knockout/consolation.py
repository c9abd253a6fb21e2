"""A second bracket for all who lose their first match."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tournaments.engine.core.graph import (
    LoserOf,
    Node,
    Round,
    Section,
    Side,
    Source,
    Tree,
    Vacancy,
    Win,
    WinnerOf,
)
from tournaments.engine.core.matches import Match, Play
from tournaments.engine.core.standing import Standing
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.knockout.first_losers import first_losers
from tournaments.engine.stages.knockout.stage import Elimination

_TREE = Tree(Phrase("Consolation"), Phrase("Consolation winner"), is_side_prize=True, order=1)


class _Branch(NamedTuple):
    """What comes out of one part of the main tree."""

    has_played: bool  # whoever comes through it
    consoled: Source | None = None  # the best of its first-match losers


def with_consolation(main: Sequence[Node]) -> list[Node]:
    """The nodes of a knockout, with the consolation's among them in the order of play.

    The consolation has the main tree's shape, so it keeps the seeds apart and nobody meets twice.
    Whoever has a bye joins it a round later, and only if they lose.
    """
    consolation = _in_rounds(list(_nodes(main)))

    def turn(node: Node) -> tuple[int, int]:
        """A round of the consolation follows the main round that it is paired with."""
        if node.tree is _TREE:
            return node.round.number + 1, 1
        return node.round.number, 2 if node.round.number == main[-1].round.number else 0

    return sorted([*main, *consolation], key=turn)


def _nodes(main: Sequence[Node]) -> Iterator[Node]:
    """The losers of the final, and of semi-finals with a match for third, are left out."""
    plays_on = {source for node in main for source in node.sources}
    plays_on.add(LoserOf(main[-1].key))
    branches: dict[Source, _Branch | None] = {Vacancy.BYE: None}
    for node in main:
        if node.round.section != Section.MAIN:
            continue
        sides = [branches.get(source, _Branch(has_played=False)) for source in node.sources]
        first, second = sides
        if first is None or second is None:
            branches[WinnerOf(node.key)] = first or second
            continue
        meeting = [side.consoled for side in (first, second) if side.consoled]
        condition = None
        if LoserOf(node.key) not in plays_on and not (first.has_played and second.has_played):
            meeting.append(LoserOf(node.key))
            if first.has_played or second.has_played:
                condition = Win(node.key, side=0 if first.has_played else 1)
        consoled = next(iter(meeting), None)
        if len(meeting) == 2:
            key = node.key.replace(Section.MAIN, Section.CONSOLATION)
            yield Node(key, node.round, (meeting[0], meeting[1]), _TREE, played_if=condition)
            consoled = WinnerOf(key)
        branches[WinnerOf(node.key)] = _Branch(has_played=True, consoled=consoled)


def _in_rounds(nodes: Sequence[Node]) -> list[Node]:
    """Give the nodes rounds of their own. They come with those of their main matches."""
    beside = list(dict.fromkeys(node.round for node in nodes))
    rounds = {}
    for count, round in enumerate(beside, 1):
        title = Phrase("Consolation round {number}", number=count)
        if count == len(beside):
            title = Phrase("Consolation final")
        rounds[round] = Round(Section.CONSOLATION, round.number - 1, title)
    return [replace(node, round=rounds[node.round]) for node in nodes]


@dataclass(frozen=True)
class ConsoledElimination(Elimination):
    """The main tree's players rank first, then the consolation's, then those who never came."""

    def overrides(self, as_drawn: Callable[[], Play]) -> Mapping[Source, Side]:
        return {**super().overrides(as_drawn), **first_losers(as_drawn())}

    @cached_property
    def _main(self) -> list[Match]:
        return [match for match in self.matches.values() if not _is_consoling(match)]

    @cached_property
    def _reached(self) -> dict[int, int]:
        """For those who rank below the main tree: their last round of the consolation, or 0."""
        have_played = {side for match in self._main if match.was_played for side in match.entrants}
        # The final and the match for third place give their places even to absentees.
        last_round = self._main[-1].round.number
        placed = {side for m in self._main if m.round.number == last_round for side in m.entrants}
        reached = {
            side: 0
            for match in self._main
            if match.result
            for side in match.result.absent
            if side not in have_played and side not in placed
        }
        for match in self.matches.values():
            if _is_consoling(match):
                for side in match.entrants:
                    reached[side] = match.round.number + (1 if side == match.winner else 0)
        return reached

    def places_in(self, group: str | None) -> dict[int, int]:
        main, reached = self.places_from(self._main, self.sources), self._reached
        vacated = sorted(main[id] for id in reached if id in main)
        kept = sorted(main[id] for id in main if id not in reached)

        def moved_up(place: int) -> int:
            """Two absentees leave a place empty above them, which must not push anyone too low."""
            below = len(reached) + len(kept) - bisect_right(kept, place)
            return min(place - bisect_left(vacated, place), self.size - below)

        places = {id: moved_up(place) for id, place in main.items() if id not in reached}
        if all(match.is_over for match in self.matches.values() if _is_consoling(match)):
            rounds = sorted(reached.values())
            for id, round in reached.items():
                places[id] = self.size + 1 - bisect_right(rounds, round)
        return places

    def standings(self) -> list[Standing]:
        """Those who are still in the consolation stand last."""
        return sorted(super().standings(), key=lambda row: row.entrant in self._reached)


def _is_consoling(match: Match) -> bool:
    return match.round.section == Section.CONSOLATION
