"""The two moves that reach any draw: swapping two names, and putting one beside another."""

from dataclasses import replace
from enum import StrEnum

from tournaments.engine.arranging.reshaping import has_a_free_shape, with_slots
from tournaments.engine.core.groups import Group, Seats, group_key
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.seeded_bracket import bracket_of
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.stages.groups.pieces import Members, group_of, members_of
from tournaments.engine.stages.knockout.pieces import Bracket
from tournaments.engine.stages.knockout.shapes import moved_beside, shape_of, slots_of


class Move(StrEnum):
    SWAP = "swap"
    BESIDE = "beside"


def made(state: State, move: Move, first: Entrant, second: Entrant) -> Record:
    return swap(state, first, second) if move is Move.SWAP else put_beside(state, first, second)


def has_groups(state: State) -> bool:
    return any(name and members for name, members in members_of(state.record).items())


def can_be_arranged(state: State) -> bool:
    """Whether its first stage is a bracket of entrants, or groups that the list was dealt into."""
    return has_groups(state) or state.stages[0].outline.format.is_a_bracket


def swap(state: State, first: Entrant, second: Entrant) -> Record:
    """Each takes the other's place in the draw."""
    _check_movable(state, first, second)
    other = {first.id: second.id, second.id: first.id}
    pieces = {
        key: piece.recast(lambda id: other.get(id, id)) for key, piece in state.record.draw.items()
    }
    if pieces != state.record.draw:
        swapped = replace(state.record, draw=pieces)
        return marked_by_hand(swapped) if can_be_arranged(state) else swapped
    # Nothing is drawn yet, as in a Swiss before round 1, so their places are their seeds.
    record = state.record.with_entrant(replace(first, seed=second.seed))
    return record.with_entrant(replace(second, seed=first.seed))


def put_beside(state: State, mover: Entrant, other: Entrant) -> Record:
    """In a bracket those two then play first. In groups, the mover joins the other's."""
    if has_groups(state):
        return _join(state, mover, other)
    if not has_a_free_shape(state):
        raise Conflict("In this format, entrants can only swap places.")
    _check_movable(state, mover, other)
    shape = shape_of(bracket_of(state.record).slots)
    moved = moved_beside(shape, mover.id, other.id)
    return state.record if moved == shape else with_slots(state, slots_of(moved))


def _check_movable(state: State, first: Entrant, second: Entrant) -> None:
    if first == second:
        raise Refused("Choose two different entrants.")
    played = state.record.have_played()
    for entrant in (first, second):
        if entrant.id in played:
            raise Conflict("{name} has already played, and cannot be moved.", name=entrant.name)


def _join(state: State, mover: Entrant, other: Entrant) -> Record:
    record = state.record
    if group_of(record, mover.id) == group_of(record, other.id):
        return record
    if record.results:
        raise Conflict("Play has begun, so entrants can only swap places.")
    groups = {}
    for name, old in members_of(record).items():
        members = {*old, mover.id} if other.id in old else {*old} - {mover.id}
        groups[name] = tuple(sorted(members, key=lambda member: record.entrants[member].seed))
    return with_members(state, groups)


def with_members(state: State, groups: Members) -> Record:
    """Only before play. Like a redraw, it numbers the matches afresh."""
    pieces = {group_key(name): Group(members) for name, members in groups.items()}
    return marked_by_hand(state.format.restarted(state.record.with_pieces(pieces)))


def marked_by_hand(record: Record) -> Record:
    """One piece says it for the whole draw."""
    if bracket := record.piece(Bracket.KEY, Bracket):
        return record.with_piece(Bracket.KEY, replace(bracket, is_by_hand=True))
    for key, piece in sorted(record.draw.items()):
        if isinstance(piece, Seats) and any(isinstance(slot, int) for slot in piece.slots):
            return record.with_piece(key, replace(piece, is_by_hand=True))
    key = group_key(next(iter(members_of(record))))
    return record.with_piece(key, replace(record.drawn(key, Group), is_by_hand=True))
