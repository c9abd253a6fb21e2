"""The seats that a change has given to someone else."""

from dataclasses import dataclass

from tournaments.engine.core.graph import Qualifier, Side, Vacancy
from tournaments.engine.core.state import State


@dataclass(frozen=True)
class Move:
    """A slot that has changed hands."""

    place: Qualifier
    leaver: Side
    newcomer: Side


def moves(before: State, after: State) -> list[Move]:
    return [
        move
        for move in _changes(before, after)
        if Vacancy.UNKNOWN not in (move.leaver, move.newcomer)
    ]


def arrivals(before: State, after: State) -> list[Move]:
    """The slots that a confirmation gives their first holder."""
    return [move for move in _changes(before, after) if move.leaver is Vacancy.UNKNOWN]


def _changes(before: State, after: State) -> list[Move]:
    old, new, now_in = before.record, after.record, _reseeded(before, after)
    if old.qualifiers == new.qualifiers and not now_in:
        return []
    places = sorted((p for s in after.stages for p in s.outline.qualifiers), key=_in_order_of_place)
    changes = [Move(p, old.holder_of(p), new.holder_of(now_in.get(p, p))) for p in places]
    return [move for move in changes if move.leaver != move.newcomer]


def _reseeded(before: State, after: State) -> dict[Qualifier, Qualifier]:
    """For each place that has lost its slot in a seeded play-off, the place that has it now."""
    now_in: dict[Qualifier, Qualifier] = {}
    for stage, now in zip(before.stages, after.stages, strict=False):
        if stage.outline.format.is_by_rank and not stage.outline.is_waiting:
            old, new = stage.outline.qualifiers, now.outline.qualifiers
            if set(old) == set(new):
                now_in |= {was: place for was, place in zip(old, new, strict=True) if was != place}
    return now_in


def _in_order_of_place(place: Qualifier) -> tuple[str, int, int, str]:
    """A1, B1 and so on to AA1, then A2."""
    return place.stage, place.place, len(place.key), place.key
