"""Whether the draw and the qualifiers of a chain from outside could have been made here."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from tournaments.engine.core.graph import GroupPlace, Qualifier, Wildcard
from tournaments.engine.core.groups import Group, Seats, group_key, in_group
from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.core.stage_record import own_key, stored_key
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.formats.chains.checks import check_takers, have_sound_keys
from tournaments.engine.formats.chains.drawing import Stages, has_its_places
from tournaments.engine.formats.chains.outlines import Blueprint, blueprints_of
from tournaments.engine.settings.stages import LIST
from tournaments.engine.standings.rulings import Rulings


def is_sound(record: Record, stages: Stages) -> bool:
    if not have_sound_keys(stages) or not _name_only_entrants(record):
        return False
    check_takers(LIST, len(record.entrants), stages)
    blueprints: list[Blueprint] = []
    if not _have_sources(record, stages):
        return False
    for blueprint in blueprints_of(record, stages):
        blueprints.append(blueprint)
        if not (_has_its_seats(blueprint, blueprints) and _has_its_pieces(blueprint)):
            return False
        check_takers(blueprint.outline.number, sum(blueprint.sizes.values()), stages)
    names = [name for blueprint in blueprints for name in blueprint.sizes if name]
    listed = [
        s for blueprint in blueprints for own in blueprint.outline.seats.values() for s in own
    ]
    entrants = sorted(seat for seat in listed if isinstance(seat, int))
    return (
        len(set(names)) == len(names)
        and entrants == (sorted(record.entrants) if stages[0].key else [])
        and _are_qualifiers_sound(record, blueprints)
    )


def _name_only_entrants(record: Record) -> bool:
    seats = (piece for piece in record.draw.values() if isinstance(piece, Seats))
    named = [slot for piece in seats for slot in piece.slots if isinstance(slot, int)]
    held = (holder for holder in record.qualifiers.values() if holder != NO_ONE)
    return record.entrants.keys() >= {*named, *held}


def _have_sources(record: Record, stages: Stages) -> bool:
    """Each stage with a key has seats, and those are for stages before it."""
    for number, stage in enumerate(stages):
        own = [p for k, p in record.draw.items() if own_key(stage, k) and isinstance(p, Seats)]
        places = [slot for piece in own for slot in piece.slots if isinstance(slot, Qualifier)]
        earlier = [each.key for each in stages[:number]]
        if stage.key and not (own and all(place.stage in earlier for place in places)):
            return False
    return True


def _has_its_seats(blueprint: Blueprint, blueprints: Sequence[Blueprint]) -> bool:
    outline, options = blueprint.outline, blueprint.outline.settings.options
    if not outline.settings.key:
        return not outline.slots
    if len(outline.slots) != (options.groups or 1) or (None in outline.slots) == bool(
        options.groups
    ):
        return False
    stored = blueprint.record.other_pieces
    for name, slots in outline.slots.items():
        size = blueprint.sizes[name]
        is_named = name is None or re.fullmatch("[A-Z]{1,3}", name)
        room = size
        if outline.format.is_a_bracket and not outline.format.is_by_rank:
            beaten = options.losers_side
            room = 2 * slot_count(size - beaten) if beaten else slot_count(size)
        key = stored_key(outline.settings, in_group(Seats.KEY, name))
        if size < 2 or len(slots) != room or not is_named or key not in stored:
            return False
    outline.format.check_seats(blueprint.record, list(blueprint.sizes.values()))
    return has_its_places(outline.number, blueprints)


def _has_its_pieces(blueprint: Blueprint) -> bool:
    """A format knows nothing of the rulings and confirmations that any stage can have."""
    record, outline = blueprint.record, blueprint.outline
    groups = {group_key(name) for name in blueprint.sizes}
    own = {
        key: piece
        for key, piece in record.draw.items()
        if not (key == Rulings.KEY and isinstance(piece, Rulings))
        and not (key in groups and isinstance(piece, Group) and not piece.members)
    }
    if outline.settings.key:
        return outline.format.fits_its_seats(replace(record, draw=own), outline)
    return outline.format.is_sound(replace(record, draw=own))


def _are_qualifiers_sound(record: Record, blueprints: Sequence[Blueprint]) -> bool:
    """Each holds a place that exists, in their own confirmed group, and at most one seat."""
    may_hold: dict[str, Collection[int]] = {}
    seats = [seat for blueprint in blueprints for seat in blueprint.outline.qualifiers]
    for blueprint in blueprints:
        stage, key = blueprint.built(), blueprint.outline.settings.key
        for name, group in stage.groups.items():
            for place in range(1, blueprint.sizes[name] + 1) if group.is_confirmed else ():
                may_hold[GroupPlace(name or "", place, key).key] = group.members
        own = [seat for seat in seats if seat.stage == key]
        may_hold |= {seat.key: stage.entrants for seat in own if isinstance(seat, Wildcard)}
        seated = [holder for holder in map(record.holder_of, own) if isinstance(holder, int)]
        if len(set(seated)) < len(seated):
            return False
    return all(
        key in may_hold and (entrant == NO_ONE or entrant in may_hold[key])
        for key, entrant in record.qualifiers.items()
    )
