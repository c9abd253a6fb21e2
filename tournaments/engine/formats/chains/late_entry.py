"""A late entrant adds a place to the first stage, and perhaps to those that take the rest of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine.core.graph import Section
from tournaments.engine.core.groups import Seats, in_group
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Record
from tournaments.engine.core.stage_record import stored_key
from tournaments.engine.formats.chains.drawing import (
    Stages,
    blueprint_at,
    drawn,
    has_its_places,
    tiers_for,
    without_draw,
)
from tournaments.engine.formats.chains.outlines import Blueprint, blueprints_of, takers_of
from tournaments.engine.settings.stages import LIST, StageSettings
from tournaments.engine.stages.knockout.pieces import slots_beside_byes


def with_room(record: Record, stages: Stages, late: int, start: int = 1) -> Iterator[Record]:
    """The ways to give every new place a seat, from the stage with this number on."""
    blueprints = list(blueprints_of(record, stages))
    last_in_the_list, _ = takers_of(LIST, stages)[-1]
    for number in range(start, len(stages) + 1):
        takes_them = number == last_in_the_list and bool(stages[number - 1].key)
        if takes_them or not has_its_places(number, blueprints):
            for each in _ways(record, blueprints, number, [late] if takes_them else []):
                yield from with_room(each, stages, late, number + 1)
            return
    yield record


def _ways(
    record: Record, blueprints: Sequence[Blueprint], number: int, late: list[int]
) -> Iterator[Record]:
    blueprint, stages = blueprints[number - 1], [each.outline.settings for each in blueprints]
    outline = blueprint.outline
    seated = [seat for own in outline.seats.values() for seat in own]
    listed = sorted(
        (s for s in seated if isinstance(s, int)), key=lambda s: record.entrants[s].seed
    )
    wanted = [seat for tier in tiers_for(number, blueprints, [*listed, *late]) for seat in tier]
    if not blueprint.record.entrants and not listed:
        afresh = drawn(without_draw(record, blueprint), stages, [number])
        new = blueprint_at(afresh, stages, number).outline
        is_deeper = _can_deepen(outline) and len(new.slots[None]) > len(outline.slots[None])
        yield _a_round_later(afresh, outline.settings) if is_deeper else afresh
        return
    # Some people know their slots already, so the new place can only take a bye.
    new_seats = [seat for seat in wanted if seat not in seated]
    is_split = outline.settings.options.losers_side > 0
    if len(new_seats) != 1 or len(wanted) != len(seated) + 1 or is_split:
        return
    if not outline.format.is_a_bracket or outline.format.is_by_rank:
        return
    for name in sorted(outline.slots, key=blueprint.sizes.__getitem__):
        key = stored_key(outline.settings, in_group(Seats.KEY, name))
        seats, own = record.drawn(key, Seats), record
        if not slots_beside_byes(seats.sources) and _can_deepen(outline):
            seats = Seats(tuple(slot for old in seats.slots for slot in (old, None)))
            own = _a_round_later(record, outline.settings)
        with_a_bye = {seats.slots[slot]: slot for slot in slots_beside_byes(seats.sources)}
        for seat in reversed(wanted):
            if seat in with_a_bye:
                slots = list(seats.slots)
                slots[with_a_bye[seat] ^ 1] = new_seats[0]
                yield own.with_piece(key, replace(seats, slots=tuple(slots)))


def _can_deepen(outline: Outline) -> bool:
    settings = outline.settings
    is_plain = settings.format == "knockout" and settings.options.consolation == "none"
    return is_plain and None in outline.slots and not settings.takes_from_the_list


def _a_round_later(record: Record, stage: StageSettings) -> Record:
    """A bracket gains a first round. Its other matches keep their numbers and pins."""
    section = stage.prefix + (stage.section or Section.MAIN)

    def moved(key: str) -> str:
        found = re.fullmatch(rf"{section}-(\d+)-(\d+)", key)
        return f"{section}-{int(found[1]) + 1}-{found[2]}" if found else key

    return replace(
        record,
        numbers={moved(key): number for key, number in record.numbers.items()},
        pins={moved(key): pin for key, pin in record.pins.items()},
    )
