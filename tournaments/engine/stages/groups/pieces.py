"""What is stored of groups: their members and their order of play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tournaments.engine.core.groups import Group, group_key
from tournaments.engine.core.record import DrawPiece, Record

Meeting = tuple[int, int, int]  # the cycle, then the home and the away position, all from 1

Positions = Sequence[int]  # in the group, from 1
Members = Mapping[str | None, tuple[int, ...]]  # by group; a plain round robin's has no name


@dataclass(frozen=True)
class OrderOfPlay(DrawPiece):
    """A group's meetings, round by round."""

    kind = "order_of_play"

    rounds: tuple[tuple[Meeting, ...], ...]


def order_key(name: str | None) -> str:
    return f"order-{name or ''}"


def groups_of(record: Record) -> dict[str | None, Group]:
    """In the order of their names."""
    groups = {}
    for key in sorted(record.draw, key=lambda key: (len(key), key)):
        if key.startswith(group_key(None)) and (group := record.piece(key, Group)):
            groups[key.removeprefix(group_key(None)) or None] = group
    return groups


def members_of(record: Record) -> Members:
    return {name: group.members for name, group in groups_of(record).items()}


def group_of(record: Record, entrant: int) -> tuple[str | None, Group] | None:
    """The entrant's group, with its name."""
    groups = groups_of(record).items()
    return next(((name, group) for name, group in groups if entrant in group.members), None)
