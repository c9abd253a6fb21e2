"""Who stands where: the one function that derives a tournament from its record."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from tournaments.engine.errors import NotFound
from tournaments.engine.graph import (
    GroupPlace,
    LoserOf,
    Node,
    Round,
    Side,
    Source,
    Vacancy,
    Wildcard,
    WinnerOf,
)
from tournaments.engine.record import Entrant, Record, Result

if TYPE_CHECKING:
    from tournaments.engine.formats.base import Format
    from tournaments.engine.league.table import GroupTable
    from tournaments.engine.standing import Standing


class Status(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    DONE = "done"
    NOT_NEEDED = "not_needed"


@dataclass(frozen=True, slots=True)
class Match:
    key: str
    number: int
    round: Round
    sources: tuple[Source, Source]  # these look through byes, so they name only real matches
    sides: tuple[Side, Side]
    status: Status
    result: Result | None = None
    winner: Side = Vacancy.UNKNOWN
    loser: Side = Vacancy.UNKNOWN
    board: int | None = None

    @property
    def label(self) -> int:
        """The number that people call it by."""
        return self.board or self.number

    @property
    def is_playable(self) -> bool:
        """Both sides are known, so a result can be entered or corrected."""
        return self.status is Status.READY or self.result is not None

    @property
    def is_walkover(self) -> bool:
        return self.status is Status.DONE and self.result is None


@dataclass(frozen=True)
class Bye:
    round: int
    entrant: int
    kind: str = "pairing"


@dataclass(frozen=True)
class State:
    format: Format
    record: Record
    matches: dict[str, Match]  # each comes after the matches that feed it

    @property
    def entrants(self) -> Mapping[int, Entrant]:
        return self.record.entrants

    @property
    def shown(self) -> Mapping[int, Entrant]:
        return self.record.shown

    @cached_property
    def in_number_order(self) -> list[Match]:
        return sorted(self.matches.values(), key=lambda match: match.number)

    @cached_property
    def onward(self) -> dict[Source, Match]:
        """The match that each winner, loser or qualifier goes on to."""
        return {
            source: match
            for match in self.matches.values()
            for source in match.sources
            if not isinstance(source, Side)
        }

    @cached_property
    def tables(self) -> dict[str | None, GroupTable]:
        return self.format.tables(self.record, self.matches)

    @cached_property
    def standings(self) -> list[Standing]:
        return self.format.standings(self)

    @cached_property
    def is_finished(self) -> bool:
        return self.format.is_finished(self)

    def match(self, key: str) -> Match:
        if key not in self.matches:
            raise NotFound("This tournament has no match “{key}”.", key=key[:40])
        return self.matches[key]

    def matches_of(self, entrant: int) -> list[Match]:
        return [
            match
            for match in self.matches.values()
            if entrant in match.sides and match.status is not Status.NOT_NEEDED
        ]


def derive(format: Format, record: Record) -> State:
    """Walk the format's graph. The state's own record is the given one, put in order.

    A result stays only while the same two entrants reach its match, a withdrawn entrant
    forfeits each match as it comes up, and a new match takes the next free number.
    """
    walk = _Walk(format, record)
    for node in format.graph(record):
        walk.visit(node)
    matches = walk.matches
    settled = replace(
        record,
        numbers={key: match.number for key, match in matches.items()},
        results={key: match.result for key, match in matches.items() if match.result},
    )
    return State(format, settled, matches)


class _Walk:
    def __init__(self, format: Format, record: Record) -> None:
        self.format = format
        self.record = record
        self.matches: dict[str, Match] = {}
        self.passed: dict[str, Source] = {}  # for each bye, who goes straight through it
        self.last_number = max(record.numbers.values(), default=0)
        self.withdrawn = {entrant.id for entrant in record.entrants.values() if entrant.withdrawn}

    def visit(self, node: Node) -> None:
        first, second = self.through_byes(node.sources[0]), self.through_byes(node.sources[1])
        if first is Vacancy.BYE or second is Vacancy.BYE:
            self.passed[node.key] = second if first is Vacancy.BYE else first
            return
        sides = self.side(first), self.side(second)
        is_spared = self.is_spared(node)
        if is_spared:
            sides = sides[0], Vacancy.NOBODY
        result = self.result(node.key, *sides)
        status, winner, loser = _outcome(sides, result)
        status = Status.NOT_NEEDED if is_spared else status
        number = self.record.numbers.get(node.key) or self.next_number()
        self.matches[node.key] = Match(
            node.key,
            number,
            node.round,
            (first, second),
            sides,
            status,
            result,
            winner,
            loser,
            node.board,
        )

    def is_spared(self, node: Node) -> bool:
        """Whether the match that it hangs on has made it needless. Its first side walks through."""
        decider = self.matches.get(node.if_second_side_wins or "")
        if decider is None or decider.winner is Vacancy.UNKNOWN:
            return False
        return decider.result is None or decider.winner != decider.sides[1]

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def through_byes(self, source: Source) -> Source:
        if isinstance(source, WinnerOf):
            return self.passed.get(source.match, source)
        if isinstance(source, LoserOf) and source.match in self.passed:
            return Vacancy.BYE
        return source

    def side(self, source: Source) -> Side:
        if isinstance(source, WinnerOf):
            return self.matches[source.match].winner
        if isinstance(source, LoserOf):
            return self.matches[source.match].loser
        if isinstance(source, GroupPlace | Wildcard):
            return self.qualifiers.get(source, Vacancy.UNKNOWN)
        return source

    @cached_property
    def qualifiers(self) -> Mapping[Source, int]:
        """First asked for when the walk has passed every group match."""
        return self.format.qualifiers(self.record, self.matches)

    def result(self, key: str, first: Side, second: Side) -> Result | None:
        if isinstance(first, Vacancy) or isinstance(second, Vacancy):
            return None
        sides = first, second
        stored = self.record.results.get(key)
        if stored and stored.sides == sides:
            return stored
        if absent := tuple(side for side in sides if side in self.withdrawn):
            winner = next((side for side in sides if side not in absent), None)
            return Result(sides, winner, absent=absent, by_withdrawal=True)
        return None


def _outcome(sides: tuple[Side, Side], result: Result | None) -> tuple[Status, Side, Side]:
    first, second = sides
    if result:
        if result.winner is None:
            return Status.DONE, Vacancy.NOBODY, Vacancy.NOBODY
        return Status.DONE, result.winner, second if result.winner == first else first
    if Vacancy.UNKNOWN in sides:
        return Status.WAITING, Vacancy.UNKNOWN, Vacancy.UNKNOWN
    if Vacancy.NOBODY in sides:
        present = second if first is Vacancy.NOBODY else first
        status = Status.NOT_NEEDED if present is Vacancy.NOBODY else Status.DONE
        return status, present, Vacancy.NOBODY
    return Status.READY, Vacancy.UNKNOWN, Vacancy.UNKNOWN


def cleared(before: State, after: State) -> list[Match]:
    """The matches that lost their result because others now reach them, or nobody does."""
    return [
        match
        for match in before.in_number_order
        if match.result
        and (match.key not in after.matches or after.matches[match.key].sides != match.sides)
    ]
