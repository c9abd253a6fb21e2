"""A match as it stands, and what any set of matches can tell."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from tournaments.engine.graph import Node, Round, Side, Source, Vacancy
from tournaments.engine.record import Entrant, Record, Result


class Status(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    DONE = "done"
    NOT_NEEDED = "not_needed"


@dataclass(frozen=True, slots=True)
class Match:
    node: Node
    key: str
    number: int
    round: Round
    sources: tuple[Source, Source]  # these look through byes, so they name only real matches
    sides: tuple[Side, Side]
    status: Status
    result: Result | None = None
    winner: Side = Vacancy.UNKNOWN
    loser: Side = Vacancy.UNKNOWN
    so_far: Result | None = None  # of a series in play. The match is still ready, with no result
    best_of: int | None = None

    @property
    def entered(self) -> Result | None:
        return self.result or self.so_far

    @property
    def is_series(self) -> bool:
        return self.best_of is not None and self.best_of > 1

    @property
    def allows_ties(self) -> bool:
        return self.round.allows_ties and not self.is_series

    @property
    def board(self) -> int | None:
        return self.node.board

    @property
    def label(self) -> int:
        """The number that people call it by."""
        return self.board or self.number

    @property
    def is_playable(self) -> bool:
        """Both sides are known, so a result can be entered or corrected."""
        return self.status is Status.READY or self.result is not None

    @property
    def is_over(self) -> bool:
        return self.status in (Status.DONE, Status.NOT_NEEDED)

    @property
    def is_walkover(self) -> bool:
        return self.status is Status.DONE and self.result is None

    def came_through_a_bye(self, side: int) -> bool:
        return self.sources[side] != self.node.sources[side]


@dataclass(frozen=True)
class Bye:
    round: int
    entrant: int
    kind: str = "pairing"


@dataclass(frozen=True)
class Play:
    """Matches with the record that they came from: a whole tournament, or one part of it."""

    record: Record
    # Each comes after the matches that feed it.
    matches: Mapping[str, Match] = field(default_factory=dict, kw_only=True)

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
    def in_round_order(self) -> list[Match]:
        """A match that was added late has a high number, and still belongs in its round."""
        rounds = dict.fromkeys(match.round for match in self.matches.values())
        position = {round: index for index, round in enumerate(rounds)}
        return sorted(self.in_number_order, key=lambda match: position[match.round])

    @cached_property
    def onward(self) -> dict[Source, Match]:
        """The match that each winner, loser or qualifier goes on to."""
        return {
            source: match
            for match in self.matches.values()
            for source in match.sources
            if not isinstance(source, Side)
        }

    def byes(self) -> list[Bye]:
        return []

    @cached_property
    def is_finished(self) -> bool:
        return all(match.is_over for match in self.matches.values())
