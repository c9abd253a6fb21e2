"""What a format must say about itself. Nothing outside this package asks for one by name."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from tournaments.engine.elimination import Tree
from tournaments.engine.graph import Node
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Entrant, Record
from tournaments.engine.standing import Standing
from tournaments.engine.state import Bye, State, Status


class Format(ABC):
    key: ClassVar[str]
    title: ClassVar[Phrase]
    board_title: ClassVar[Phrase]  # what its main page shows
    options: ClassVar[tuple[str, ...]]  # the fields of Options that it takes
    adjustable: ClassVar[tuple[str, ...]] = ()  # those that can change without a redraw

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
    def summary(self, state: State) -> Phrase:
        """One sentence on the tournament's size."""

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
        return replace(record, entrants=entrants, results={})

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
