"""What any kind of stage stores of its groups."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from tournaments.engine.core.graph import Qualifier, Source, Vacancy
from tournaments.engine.core.record import DrawPiece


@dataclass(frozen=True)
class Group(DrawPiece):
    """Those who are ranked against each other. A stage without groups is one, with no name.

    Only a round robin that is drawn from the whole list stores its members. A member's position
    decides their place in its order of play.
    """

    kind = "group"

    members: tuple[int, ...]
    voided: tuple[int, ...] = ()  # those who withdrew and whose results do not count
    is_confirmed: bool = False  # its qualifiers are in the later stages
    passed_over: tuple[int, ...] = ()  # those who withdrew and gave up their place there
    stand_ins: tuple[int, ...] = ()  # those who were given such a place out of the table's order
    is_by_hand: bool = False  # the groups are no longer as they were drawn

    def recast(self, who: Callable[[int], int]) -> Self:
        return replace(self, members=tuple(map(who, self.members)))

    def with_results_of(self, entrant: int, *, are_void: bool) -> Self:
        others = tuple(other for other in self.voided if other != entrant)
        return replace(self, voided=(*others, entrant) if are_void else others)


@dataclass(frozen=True)
class Seats(DrawPiece):
    """The draw of one group, in a stage that the whole list is not simply drawn into.

    It runs from the top of a bracket, where None is a bye, or else from the best seed.
    """

    kind = "qualifier_slots"
    follows_results = True  # a correction can seed a play-off again
    KEY: ClassVar[str] = "main"
    slots: tuple[Qualifier | int | None, ...]
    is_by_hand: bool = False

    @property
    def sources(self) -> list[Source]:
        return [slot or Vacancy.BYE for slot in self.slots]

    def recast(self, who: Callable[[int], int]) -> Self:
        slots = tuple(who(slot) if isinstance(slot, int) else slot for slot in self.slots)
        return replace(self, slots=slots)


def group_name(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, letter = divmod(index, 26)
    return (group_name(before - 1) if before else "") + chr(ord("A") + letter)


def group_key(name: str | None) -> str:
    return f"group-{name or ''}"


def in_group(key: str, name: str | None) -> str:
    """The key of a piece of which each group has its own."""
    return f"{key}-{name}" if name else key


def in_order_of_name(name: str | None) -> tuple[int, str]:
    return len(name or ""), name or ""
