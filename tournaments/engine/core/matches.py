"""A match as it stands, and what any set of matches can tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from tournaments.engine.core.graph import LoserOf, Node, Round, Side, Source, Vacancy, WinnerOf
from tournaments.engine.core.partnerships import entrants_in
from tournaments.engine.core.record import Entrant, Record, Result


class Status(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    DONE = "done"
    NOT_NEEDED = "not_needed"


@dataclass(frozen=True, slots=True)
class Rubber:
    """What makes a match one rubber of a team match."""

    of: str  # the team match's key
    number: int
    kind: str
    letters: tuple[str, str]  # such as A and X, where the order says who plays
    players: tuple[tuple[str, ...], tuple[str, ...]]  # those of `named` that anyone may see
    named: tuple[tuple[str, ...], tuple[str, ...]]  # as far as each side has named them
    white: int | None = None  # the side that has White, if it is played on a board

    def is_sealed(self, side: int) -> bool:
        return self.players[side] != self.named[side]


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
    is_timed: bool = False  # a series that ends on whatever score it has reached
    rubbers: tuple["Match", ...] = ()  # of a team match
    is_from_rubbers: bool = False  # what is entered is their sum, and is not stored
    rubber: Rubber | None = None
    uncounted: Result | None = None  # of a rubber that was played after its match was won

    @property
    def entered(self) -> Result | None:
        return self.result or self.so_far

    @property
    def stored(self) -> Result | None:
        return None if self.is_from_rubbers else self.entered or self.uncounted

    @property
    def is_series(self) -> bool:
        return self.best_of is not None and self.best_of > 1

    @property
    def is_one_score(self) -> bool:
        """Its score is its points, whatever games its sport is usually played in."""
        return self.round.needs_score and not self.is_series

    @property
    def allows_ties(self) -> bool:
        return self.round.allows_ties and (self.is_timed or not self.is_series)

    @property
    def white(self) -> int | None:
        """The side that has White, in a game that has colours."""
        if self.rubber:
            return self.rubber.white
        return 0 if self.round.has_colours else None

    @property
    def has_colours(self) -> bool:
        return self.white is not None

    @property
    def has_boards(self) -> bool:
        """It is a team match of chess or go."""
        return bool(self.rubbers) and self.rubbers[0].has_colours

    @property
    def board(self) -> int | None:
        return self.node.board

    @property
    def reference(self) -> str:
        """Its number, which for the second rubber of match 3 is 3-2."""
        return f"{self.number}-{self.rubber.number}" if self.rubber else str(self.number)

    @property
    def label(self) -> int | str:
        """The number that people call it by."""
        own = self.board or self.number
        return f"{own}-{self.rubber.number}" if self.rubber else own

    @property
    def on_courts(self) -> Sequence["Match"]:
        """What takes a court: itself, or each of its rubbers."""
        return self.rubbers or (self,)

    @property
    def entrants(self) -> tuple[int, ...]:
        return (*entrants_in(self.sides[0]), *entrants_in(self.sides[1]))

    def side_of(self, entrant: int) -> int:
        """0 or 1."""
        return 0 if entrant in entrants_in(self.sides[0]) else 1

    @property
    def is_playable(self) -> bool:
        """Both sides are known, so a result can be entered or corrected."""
        return self.status is Status.READY or self.result is not None

    @property
    def is_over(self) -> bool:
        """A team match can be won while rubbers are still to be played."""
        if self.rubbers and not all(rubber.is_over for rubber in self.rubbers):
            return False
        return self.status in (Status.DONE, Status.NOT_NEEDED)

    @property
    def has_level_rubbers(self) -> bool:
        """All are played, and the match needs a winner."""
        are_played = bool(self.rubbers) and all(rubber.result for rubber in self.rubbers)
        return are_played and self.status is Status.READY

    @property
    def is_walkover(self) -> bool:
        return self.status is Status.DONE and self.result is None

    @property
    def was_played(self) -> bool:
        """Both sides came, even if one then retired."""
        return self.result is not None and not self.result.absent

    @property
    def was_begun(self) -> bool:
        """It has a score, or a result that no withdrawal gave it."""
        return self.entered is not None and not self.entered.by_withdrawal

    @property
    def may_be_spared(self) -> bool:
        """Whether it is needed hangs on a result that is still to come."""
        return self.node.played_if is not None and self.sides[1] is Vacancy.UNKNOWN

    def came_through_a_bye(self, side: int) -> bool:
        return self.sources[side] != self.node.sources[side]


@dataclass(frozen=True)
class Bye:
    round: int
    entrant: int
    kind: str = "pairing"


@dataclass(frozen=True)
class Play:
    """Matches with the record that they came from: a whole tournament, or one stage of it."""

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
    def with_rubbers(self) -> Mapping[str, Match]:
        """Whatever can take a result: each match, followed by its rubbers."""
        if not self.record.options.rubbers:
            return self.matches
        return {m.key: m for match in self.matches.values() for m in (match, *match.rubbers)}

    @cached_property
    def on_courts(self) -> Mapping[str, Match]:
        """Whatever takes a court."""
        if not self.record.options.rubbers:
            return self.matches
        return {rubber.key: rubber for match in self.matches.values() for rubber in match.rubbers}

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

    def after_walkovers(self, match: Match) -> Match | None:
        """The next match that its winner has played or is to play. None if they are out first."""
        onward = self.onward.get(WinnerOf(match.key))
        if onward is None or onward.was_played or onward.winner is Vacancy.UNKNOWN:
            return onward
        return self.after_walkovers(onward) if onward.winner == match.winner else None

    def deciding(self, source: WinnerOf | LoserOf) -> Match:
        """The match that a side waits for. In a consolation, that is not a walkover."""
        match = self.matches[source.match]
        if isinstance(source, LoserOf) and match.winner is not Vacancy.UNKNOWN:
            return self.after_walkovers(match) or match
        return match

    def byes(self) -> list[Bye]:
        return []

    @cached_property
    def is_finished(self) -> bool:
        return all(match.is_over for match in self.matches.values())
