"""What a stage is given by its division: its seats, its title, and where its ranks lead."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from tournaments.engine.core.graph import Qualifier, Round, Side, Source, Vacancy
from tournaments.engine.core.record import Record
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.titles import group_title
from tournaments.engine.settings.stages import StageSettings

if TYPE_CHECKING:
    from tournaments.engine.core.format import StageFormat


class Share(NamedTuple):
    """Those of one place in a stage's groups who go the same way."""

    place: int
    first: int  # their best rank across the groups
    size: int
    to: int | None  # the number of the stage that takes them, if any does
    is_earned: bool  # they go on, and not to a stage that takes whoever is left
    is_compared: bool  # their records decide which of that place they are


@dataclass(frozen=True)
class Outline:
    format: StageFormat
    settings: StageSettings
    number: int = 1
    title: Phrase | None = None  # None if it is the only stage
    is_named_in_rounds: bool = False  # their titles would not say which stage they are of
    is_for_the_title: bool = True  # its winner is the champion, or can go on to be
    slots: Mapping[str | None, Sequence[Source]] = field(default_factory=dict)  # see `Seats`
    is_waiting: bool = False  # nobody takes a seat in it until all its qualifiers are known
    came_from: Mapping[Source, str] = field(default_factory=dict)  # their group, to carry over
    shares: Sequence[Share] = ()  # from the top. Empty if no stage takes from it

    @cached_property
    def seats(self) -> dict[str | None, list[Source]]:
        """Its slots without the byes."""
        return {
            name: [slot for slot in slots if slot is not Vacancy.BYE]
            for name, slots in self.slots.items()
        }

    @cached_property
    def qualifiers(self) -> list[Qualifier]:
        seats = (seat for own in self.seats.values() for seat in own)
        return [seat for seat in seats if isinstance(seat, Qualifier)]

    @property
    def going_on_together(self) -> int:
        """How many from the top of each group go to one stage."""
        to = self.shares[0].to if self.shares else None
        leading = takewhile(lambda share: share.to == to and not share.is_compared, self.shares)
        return len(list(leading)) if to else 0

    def holder(self, seat: Source, record: Record) -> Side:
        if not isinstance(seat, Qualifier):
            assert isinstance(seat, Side)
            return seat
        return Vacancy.UNKNOWN if self.is_waiting else record.holder_of(seat)

    def caption(self, group: str | None) -> list[Phrase]:
        """What stands before the title of a round or a tree."""
        stage = [self.title] if self.title and self.is_named_in_rounds else []
        return [*stage, group_title(group)] if group else stage

    def own_round(self, round: Round, group: str | None = None) -> Round:
        caption = self.caption(group)
        return replace(
            round,
            title=Joined([*caption, round.title], " · ") if caption else round.title,
            short_title=round.title,
            group=group,
            stage=self.number,
            prefix=self.settings.prefix,
        )
