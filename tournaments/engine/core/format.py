"""What a format must say about itself. Everything else asks its stages."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.options import OPTIONS, Options


class Format(ABC):
    key: ClassVar[str]
    title: ClassVar[Phrase]
    description: ClassVar[Phrase | None] = None  # a sentence for whoever is choosing
    picture: ClassVar[str] = ""  # an SVG path, 48 wide and 24 high
    board_title: ClassVar[Phrase]  # what its main page shows
    options: ClassVar[tuple[str, ...]]  # the fields of Options that it takes
    tiebreaks: ClassVar[Mapping[str, Phrase]] = {}  # those that the organiser can choose from
    can_be_arranged: ClassVar[bool] = False  # its draw is a bracket of entrants, or groups
    goes_by_club: ClassVar[bool] = False  # the clubs are its sides

    @abstractmethod
    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        """Store every choice as a piece. `lines` is the list as typed, with None for "BYE"."""

    @abstractmethod
    def stages(self, record: Record) -> Sequence[Stage]:
        """In the order of play. They follow from the draw, and choose nothing themselves."""

    @abstractmethod
    def is_sound(self, record: Record) -> bool:
        """Whether these pieces could be this format's. Asked of records from outside."""

    @property
    def adjustable(self) -> list[str]:
        """Its options that can change without a redraw."""
        return [name for name in OPTIONS if name in self.options and OPTIONS[name].is_adjustable]

    def for_costing(self, options: Options) -> Options:
        """Options that give as many matches and rounds as these, with the least work."""
        return replace(options, fixed_seeds=None, as_listed=False)

    def check(self, record: Record) -> None:  # noqa: B027
        """Refuse options that cannot work with this draw."""

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """The ways to fit in a late entrant, best first."""
        return iter(())

    def consequences(self, before: State, after: State) -> Record | None:
        """The record with whatever else must be decided anew after a change, if anything must."""
        return None

    def effects(self, before: State, after: State) -> dict[str, object]:
        """What the history should say of those consequences."""
        return {}

    def restarted(self, record: Record) -> Record:
        """The same draw, before anything was played."""
        entrants = {
            id: replace(entrant, withdrawn=False) for id, entrant in record.entrants.items()
        }
        unplayed = replace(record, results={}, ended={}, qualifiers={}, calls={}, lineups={})
        return replace(unplayed, entrants=entrants)

    def summary(self, state: State) -> Phrase:
        return Joined([*self.shape(state), *state.cost().counts()])

    def shape(self, state: State) -> list[Phrase]:
        """What the summary says before the matches and rounds."""
        return []

    def warning(self, state: State) -> Phrase | None:
        """What is allowed, but will go wrong on the day."""
        return None

    def advice(self, state: State) -> Phrase | None:
        """A hint that another format might suit this field better."""
        return None
