"""A stage: a stretch of a division that is played in one way, such as in trees or in groups."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from tournaments.engine.core.graph import Node, Side, Source
from tournaments.engine.core.matches import Match, Play
from tournaments.engine.core.record import Result
from tournaments.engine.core.standing import ClubScore, Level, Standing, StandingsTable
from tournaments.engine.language.phrases import Counted, Phrase


@dataclass(frozen=True)
class Cost:
    matches: int
    rounds: int
    fewest: int  # the matches that everyone is sure to play

    def counts(self) -> list[Phrase]:
        return [
            Counted("{count} match", "{count} matches", self.matches),
            Counted("{count} round", "{count} rounds", self.rounds),
        ]


@dataclass(frozen=True)
class Stage(Play, ABC):
    """A format makes it without matches. `derive` walks its nodes, and then fills them in."""

    @abstractmethod
    def nodes(self) -> Iterable[Node]:
        """In an order that can be played. Match numbers follow it."""

    @abstractmethod
    def standings(self) -> list[Standing]: ...

    @abstractmethod
    def cost(self) -> Cost: ...

    def overrides(self, as_drawn: Callable[[], Play]) -> Mapping[Source, Side]:
        """Who stands in for the sources that do not decide a side by themselves.

        `as_drawn` walks its nodes without any of these.
        """
        return {}

    def rounds_to_come(self) -> list[tuple[str, int]]:
        """The section and number of each round that has no nodes until it is paired."""
        return []

    def standings_tables(self) -> list[StandingsTable]:
        return [StandingsTable(self.standings())]

    def counted_results(self) -> list[Result]:
        return [match.result for match in self.matches.values() if match.result]

    def ranked_by(self) -> Phrase | None:
        """The points and tie-breaks in force."""
        return None

    def side_prizes(self) -> dict[int, Phrase]:
        """By entrant: what they have won apart from their place, such as a consolation."""
        return {}

    def club_scores(self) -> list[ClubScore]:
        """Where clubs play against each other, and not only their people."""
        return []

    def open_ties(self) -> list[Level]:
        """The sets of level entrants that the organiser may settle."""
        return []

    def scores_lacking(self, level: Level) -> tuple[int, ...]:
        """The numbers of the matches whose scores might part an open tie."""
        return ()

    def has_moved_on_from(self, match: Match) -> bool:
        """Whether later play rests on this match in a way that no source shows."""
        return False

    def has_champion(self) -> bool:
        return self.is_finished
