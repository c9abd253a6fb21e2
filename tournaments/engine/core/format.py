"""What a format must say about itself. Everything else asks its stages."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from tournaments.engine.core.graph import Qualifier
from tournaments.engine.core.groups import Seats
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.options import OPTIONS, Options
from tournaments.engine.settings.stages import StageSettings

Tiers = Sequence[tuple[Qualifier | int, ...]]  # seats from the best down. One tier's are equal


class Format(ABC):
    key: ClassVar[str]
    title: ClassVar[Phrase]
    description: ClassVar[Phrase | None] = None  # a sentence for whoever is choosing
    picture: ClassVar[str] = ""  # an SVG path, 48 wide and 24 high
    board_title: ClassVar[Phrase]  # what its main page shows
    options: ClassVar[tuple[str, ...]]  # the fields of Options that it takes
    stage_options: ClassVar[tuple[str, ...]] = ()  # those that it also takes in a list of stages
    tiebreaks: ClassVar[Mapping[str, Phrase]] = {}  # those that the organiser can choose from
    tiebreaks_of: ClassVar[str] = ""  # the format whose list of them it shares in a form
    goes_by_club: ClassVar[bool] = False  # the clubs are its sides
    state_type: ClassVar[type[State]] = State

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

    @property
    def tiebreak_list(self) -> str:
        return self.tiebreaks_of or self.key

    def title_with(self, stages: Sequence[StageSettings]) -> Phrase:
        """What a division that stores these stages says that it is."""
        return self.title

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
            id: replace(entrant, withdrawn=False, adjustments=())
            for id, entrant in record.entrants.items()
        }
        unplayed = replace(record, results={}, ended={}, qualifiers={}, calls={}, lineups={})
        return replace(unplayed, entrants=entrants, reports={})

    def summary(self, state: State) -> Phrase:
        return Joined([*self.shape(state), *state.cost().counts()])

    def shape(self, state: State) -> list[Phrase]:
        """What the summary says before the matches and rounds."""
        return []

    def warning(self, state: State) -> Phrase | None:
        """What is allowed, but will go wrong on the day."""
        return None

    def advice(self, state: State) -> Phrase | None:
        """A hint that another format or option might suit this field better."""
        return None


class StageFormat(Format):
    """A way to play one stage, which may be the whole tournament.

    The methods of `Format` are for a stage that the whole list is drawn into. Any other has seats.
    """

    in_a_sentence: ClassVar[Phrase | None] = None  # after "play". None: it cannot have seats
    is_a_bracket: ClassVar[bool] = False
    is_by_rank: ClassVar[bool] = False  # its seats run from the best seed down, and that matters
    is_one_at_a_time: ClassVar[bool] = False  # the pages follow its rounds, so only one stage's

    @abstractmethod
    def stage(self, record: Record, outline: Outline) -> Stage:
        """It follows from the draw, and chooses nothing itself."""

    def stages(self, record: Record) -> Sequence[Stage]:
        return [self.stage(record, Outline(self, StageSettings(self.key)))]

    def needs_seats(self, options: Options) -> bool:
        """Even for the whole list, because `draw` does not know these options."""
        return False

    def lay_out(self, tiers: Tiers, options: Options) -> Seats:
        """Of one group."""
        return Seats(tuple(seat for tier in tiers for seat in tier))

    def draw_by_lot(self, entrants: Sequence[Entrant], options: Options) -> Seats:
        """Of one group, whose entrants are in the order of their seeds."""
        return self.lay_out([(entrant.id,) for entrant in entrants], options)

    def check_seats(self, record: Record, sizes: Sequence[int]) -> None:
        """Refuse options that cannot work with groups of these sizes."""

    def draw_for_seats(self, record: Record, outline: Outline) -> Record:
        """Store whatever else must be chosen."""
        return record

    def fits_its_seats(self, record: Record, outline: Outline) -> bool:
        """As `is_sound`."""
        return not record.draw
