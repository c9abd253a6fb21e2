"""What a format must say about itself. Nothing outside this package asks for one by name."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from tournaments.engine.elimination import Tree
from tournaments.engine.errors import Conflict
from tournaments.engine.graph import Node, Source
from tournaments.engine.league.table import GroupTable
from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.record import Entrant, Record
from tournaments.engine.standing import Standing
from tournaments.engine.state import Bye, Match, State, Status
from tournaments.engine.tiers import Level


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


class Format(ABC):
    key: ClassVar[str]
    title: ClassVar[Phrase]
    board_title: ClassVar[Phrase]  # what its main page shows
    options: ClassVar[tuple[str, ...]]  # the fields of Options that it takes
    adjustable: ClassVar[tuple[str, ...]] = ()  # those that can change without a redraw
    tiebreaks: ClassVar[Mapping[str, Phrase]] = {}  # those that the organiser can choose from

    pairs_each_round: ClassVar[bool] = False

    @abstractmethod
    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        """Add the stages. `lines` is the list as typed, with None for each line "BYE"."""

    @abstractmethod
    def graph(self, record: Record) -> Iterable[Node]:
        """Every node, in an order that can be played. Match numbers follow it."""

    @abstractmethod
    def standings(self, state: State) -> list[Standing]: ...

    @abstractmethod
    def byes(self, state: State) -> list[Bye]: ...

    @abstractmethod
    def cost(self, state: State) -> Cost: ...

    @abstractmethod
    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """The ways to fit in a late entrant, best first."""

    @abstractmethod
    def is_sound(self, record: Record) -> bool:
        """Whether these stages could be this format's. Asked of records from outside."""

    def check(self, record: Record) -> None:  # noqa: B027
        """Refuse options that cannot work with this draw."""

    def restarted(self, record: Record) -> Record:
        """The same draw, before anything was played."""
        entrants = {
            id: replace(entrant, withdrawn=False) for id, entrant in record.entrants.items()
        }
        return replace(
            record, entrants=entrants, results={}, timing=replace(record.timing, calls={})
        )

    def summary(self, state: State) -> Phrase:
        entrants = Counted("{count} entrant", "{count} entrants", len(state.entrants))
        return Joined([entrants, Joined([*self.shape(state), *self.cost(state).counts()])], " → ")

    def shape(self, state: State) -> list[Phrase]:
        """What the summary says before the matches and rounds."""
        return []

    def advice(self, state: State) -> Phrase | None:
        """A hint that another format might suit this field better."""
        return None

    def ranked_by(self, record: Record) -> Phrase | None:
        """The points and tie-breaks in force."""
        return None

    def tables(self, record: Record, matches: Mapping[str, Match]) -> dict[str | None, GroupTable]:
        """Each group's table."""
        return {}

    def qualifiers(self, record: Record, matches: Mapping[str, Match]) -> Mapping[Source, int]:
        """Who holds each confirmed place in the groups."""
        return {}

    def advance(self, state: State, group: str | None) -> Record:
        raise Conflict("This format goes on by itself, and has no next stage to start.")

    def open_ties(self, state: State) -> list[Level]:
        """The sets of level entrants that the organiser may settle."""
        return []

    def is_chess(self, record: Record) -> bool:
        """Whether FIDE's report file can hold it."""
        return False

    def is_closed(self, state: State, match: Match) -> bool:
        """Whether the tournament has moved on from this match in a way that no source shows."""
        return False

    def reranked(self, record: Record) -> Record:
        """After a rating has changed."""
        return record

    def counts_sets(self, record: Record) -> bool:
        return False

    def trees(self, state: State) -> list[Tree]:
        """The brackets to draw."""
        return []

    def slots(self, state: State) -> Sequence[int | None]:
        """The main bracket from top to bottom, where there is one."""
        return ()

    def is_finished(self, state: State) -> bool:
        return all(m.status in (Status.DONE, Status.NOT_NEEDED) for m in state.matches.values())

    def has_champion(self, state: State) -> bool:
        return state.is_finished
