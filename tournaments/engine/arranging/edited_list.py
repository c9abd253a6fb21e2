"""Keeping a draw that was arranged by hand when its list is edited, before anything is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from tournaments.engine.arranging.moves import has_groups, with_members
from tournaments.engine.arranging.reshaping import has_a_free_shape, with_slots
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.language.errors import Refused
from tournaments.engine.stages.groups.pieces import members_of
from tournaments.engine.stages.knockout.pieces import Bracket
from tournaments.engine.stages.knockout.shapes import Shape, shape_of, slots_of, with_in_place_of

Listed = list[tuple[str, str]]  # each name with its club. An entrant's id is their place, from 1


def listed_in(state: State) -> Listed:
    return [(entrant.name, entrant.club) for _, entrant in sorted(state.entrants.items())]


def new_ids(old: Listed, new: Listed) -> dict[int, int]:
    """By old id. A name that was typed over is the same entrant. Empty for another list."""
    ids: dict[int, int] = {}
    # Namesakes are told apart by their clubs first.
    for length in (2, 1):
        taken = set(ids.values())
        free: dict[tuple[str, ...], list[int]] = {}
        for id, entrant in enumerate(new, 1):
            if id not in taken:
                free.setdefault(entrant[:length], []).append(id)
        for id, entrant in enumerate(old, 1):
            if id not in ids and free.get(entrant[:length]):
                ids[id] = free[entrant[:length]].pop(0)
    if not ids or (len(old) != len(new) and 2 * len(ids) < min(len(old), len(new))):
        return {}
    taken = set(ids.values())
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "replace":
            gone = [id for id in range(start + 1, end + 1) if id not in ids]
            come = [id for id in range(new_start + 1, new_end + 1) if id not in taken]
            ids.update(zip(gone, come, strict=False))
    return ids


def with_draw_kept(
    state: State, draw: Sequence[Sequence[int | None]], ids: Mapping[int, int]
) -> Record:
    """`draw` holds the old ids: in the slots, or in each group."""
    kept = [[ids.get(id) if id else None for id in own] for own in draw]
    placed = [id for own in kept for id in own if id]
    if not placed or len(placed) != len(set(placed)):
        raise Refused("Its draw does not match its entrants.")
    added = sorted(state.entrants.keys() - set(placed))
    if has_groups(state):
        return _in_groups(state, [[id for id in own if id] for own in kept], added)
    if not has_a_free_shape(state):
        order = Bracket((*placed, *added), is_by_hand=True)
        return replace(state.record.with_piece(Bracket.KEY, order), numbers={})
    if len(kept) > 1 or len(kept[0]) != slot_count(len(kept[0])):
        raise Refused("Its draw does not match its entrants.")
    if len(placed) == len(state.entrants):
        return with_slots(state, kept[0])
    shape = shape_of(kept[0])
    for id in added:
        shape = _with_newcomer(shape, id)
    return with_slots(state, slots_of(shape))


def _in_groups(state: State, groups: list[list[int]], added: Sequence[int]) -> Record:
    names = list(members_of(state.record))
    for id in added:
        min(groups, key=len).append(id)
    if len(groups) != len(names) or min(map(len, groups)) < 2:
        raise Refused("Its draw does not match its entrants.")
    return with_members(state, dict(zip(names, map(tuple, groups), strict=True)))


def _with_newcomer(shape: Shape, newcomer: int) -> Shape:
    """They meet the weakest who has a bye, as a late entrant does, or else the weakest of all."""
    with_a_bye: list[int] = []
    level = [shape]
    while following := [side for each in level if not isinstance(each, int) for side in each]:
        with_a_bye += [each for each in level if isinstance(each, int)]
        level = following
    other = max(with_a_bye or [each for each in level if isinstance(each, int)])
    return with_in_place_of(shape, other, (other, newcomer))
