"""Keeping a group's first and second in opposite halves, when only the best seconds go through.

Which seconds those are is known only at the end, so some winners may have to change places then.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tournaments.engine.core.graph import GroupPlace, Qualifier, Source, Vacancy, Wildcard
from tournaments.engine.core.groups import Seats


def needed(
    bracket: Sequence[Source], seconds: Collection[str], settled: Collection[str]
) -> tuple[tuple[str, str], ...]:
    """Pairs of groups, as few as will do. Winners who are `settled` have played, and stay."""
    half = len(bracket) // 2
    slots = {s.group: slot for slot, s in enumerate(bracket) if isinstance(s, GroupPlace)}
    # Each second in the top half needs their group's winner in the bottom half.
    lacking = sum(isinstance(source, Wildcard) for source in bracket[:half])
    lacking -= sum(slots[group] >= half for group in seconds)

    def movable(*, has_second: bool, is_on_top: bool) -> list[str]:
        """The weakest seeds first, and those with a bye last."""
        groups = [
            group
            for group in sorted(slots, key=lambda name: (len(name), name), reverse=True)
            if (group in seconds, slots[group] < half) == (has_second, is_on_top)
            and group not in settled
        ]
        return sorted(groups, key=lambda group: bracket[slots[group] ^ 1] is Vacancy.BYE)

    leaving = movable(has_second=True, is_on_top=lacking > 0)
    arriving = movable(has_second=False, is_on_top=lacking < 0)
    return tuple(zip(leaving, arriving, strict=False))[: abs(lacking)]


def made(bracket: Seats, pairs: Sequence[tuple[str, str]], stage: str) -> Seats:
    other: dict[object, Qualifier] = {}
    for first, second in pairs:
        other[GroupPlace(first, 1, stage)] = GroupPlace(second, 1, stage)
        other[GroupPlace(second, 1, stage)] = GroupPlace(first, 1, stage)
    return replace(bracket, slots=tuple(other.get(slot, slot) for slot in bracket.slots))
