"""What is stored of groups: their members, their order of play, and the slots that they feed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from tournaments.engine.core.graph import Qualifier, Source, Vacancy
from tournaments.engine.core.record import DrawPiece, Record

Meeting = tuple[int, int, int]  # the cycle, then the home and the away position, all from 1
Members = Mapping[str | None, tuple[int, ...]]  # by group; a plain round robin's has no name


@dataclass(frozen=True)
class Group(DrawPiece):
    """A round robin. A member's position decides their place in the order of play."""

    kind = "group"

    members: tuple[int, ...]
    voided: tuple[int, ...] = ()  # those who withdrew and whose results do not count
    is_confirmed: bool = False  # its qualifiers are in the knockout
    passed_over: tuple[int, ...] = ()  # those who withdrew and gave up their place there
    stand_ins: tuple[int, ...] = ()  # those who were given such a place out of the table's order
    is_by_hand: bool = False  # the groups are no longer as they were drawn

    def recast(self, who: Callable[[int], int]) -> Self:
        return replace(self, members=tuple(map(who, self.members)))


@dataclass(frozen=True)
class OrderOfPlay(DrawPiece):
    """A group's meetings, round by round."""

    kind = "order_of_play"

    rounds: tuple[tuple[Meeting, ...], ...]


@dataclass(frozen=True)
class QualifierSlots(DrawPiece):
    """A bracket of places in the groups, from top to bottom. None is a bye."""

    kind = "qualifier_slots"
    follows_results = True  # a correction can seed a play-off again

    slots: tuple[Qualifier | None, ...]

    @property
    def sources(self) -> list[Source]:
        return [slot or Vacancy.BYE for slot in self.slots]


def group_name(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    before, letter = divmod(index, 26)
    return (group_name(before - 1) if before else "") + chr(ord("A") + letter)


def group_key(name: str | None) -> str:
    return f"group-{name or ''}"


def order_key(name: str | None) -> str:
    return f"order-{name or ''}"


def groups_of(record: Record) -> dict[str | None, Group]:
    """In the order of their names."""
    groups = {}
    for key in sorted(record.draw, key=lambda key: (len(key), key)):
        if group := record.piece(key, Group):
            groups[key.removeprefix(group_key(None)) or None] = group
    return groups


def members_of(record: Record) -> Members:
    return {name: group.members for name, group in groups_of(record).items()}


def group_of(record: Record, entrant: int) -> tuple[str | None, Group] | None:
    """The entrant's group, with its name."""
    groups = groups_of(record).items()
    return next(((name, group) for name, group in groups if entrant in group.members), None)
