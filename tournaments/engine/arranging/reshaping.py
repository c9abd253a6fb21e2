"""Giving a bracket other slots, while the matches that stay keep all that is theirs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tournaments.engine import limits
from tournaments.engine.arranging.following import old_keys
from tournaments.engine.arranging.renumbering import numbered_in_order
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State, cleared
from tournaments.engine.draw.seeding import round_count, slot_count
from tournaments.engine.formats import setup, state_of
from tournaments.engine.formats.seeded_bracket import SeededBracket, bracket_of
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Joined
from tournaments.engine.stages.knockout.double import drop_order_for
from tournaments.engine.stages.knockout.match_keys import unused_key
from tournaments.engine.stages.knockout.pieces import Bracket, DropOrder
from tournaments.engine.stages.knockout.shapes import Slots, tidied

Value = TypeVar("Value")


def has_a_free_shape(state: State) -> bool:
    return isinstance(state.format, SeededBracket)


def with_slots(state: State, slots: Sequence[int | None]) -> Record:
    """Whatever results no longer fit are still in it, for the write to ask about."""
    if not has_a_free_shape(state):
        raise Conflict(
            "Only a knockout or a double elimination can be given another shape. "
            "This tournament is: {format}.",
            format=state.format.title,
        )
    record = state.record
    _check_slots(record, slots)
    old, new = bracket_of(record).slots, tidied(slots)
    if old in (tuple(slots), new):
        return record
    drafts = _drafts(record, new)
    if record.results or record.calls or record.pins or record.lineups or record.reports:
        carried = [_carried_over(state, draft) for draft in drafts]
        reshaped = carried[0]
        if len(carried) > 1:
            reshaped = min(carried, key=lambda each: _disturbed(state, state_of(each)))
        reshaped = numbered_in_order(state, state_of(reshaped))
    else:
        # Nothing belongs to a match yet, so they are numbered in the order of play again.
        reshaped = next(drafts)
    setup.check_rubber_count(reshaped)
    return reshaped


def _check_slots(record: Record, slots: Sequence[int | None]) -> None:
    size, most = len(slots), 1 << limits.BRACKET_ROUNDS
    if not 2 <= size <= most or size != slot_count(size):
        raise Refused(
            "A bracket has 2, 4, 8 and so on up to {limit:,} slots; this list has {count:,}.",
            limit=most,
            count=size,
        )
    placed = Counter(slot for slot in slots if slot is not None)
    faults = []
    if unknown := [id for id in placed if id not in record.entrants]:
        faults.append(Refused("No entrant has these ids: {ids}.", ids=Joined.few(unknown, 8)))
    if repeated := [id for id in record.shown if placed[id] > 1]:
        faults.append(Refused("In more than one slot: {names}.", names=record.names(repeated)))
    if missing := [id for id in record.shown if id not in placed]:
        faults.append(Refused("Missing from the slots: {names}.", names=record.names(missing)))
    if faults:
        raise Refused("{faults}", faults=Joined([fault.phrase for fault in faults], " "))


def _drafts(record: Record, slots: Slots) -> Iterator[Record]:
    """With these slots and no match numbers, once for each order in which losers could drop."""
    draft = replace(record.with_piece(Bracket.KEY, Bracket(slots, is_by_hand=True)), numbers={})
    drops = record.piece(DropOrder.KEY, DropOrder)
    deeper = round_count(len(slots)) - round_count(len(bracket_of(record).slots))
    if drops is None or not deeper:
        yield draft
    else:
        yield draft.with_piece(DropOrder.KEY, drop_order_for(len(slots)))
        yield draft.with_piece(DropOrder.KEY, drops.deepened(deeper))


def _carried_over(old: State, draft: Record) -> Record:
    record = old.record
    new = state_of(replace(draft, results={}, lineups={}))
    keys = old_keys(old, new)
    gone = old.matches.keys() - keys.values()
    # A new match takes the number of one that has gone, but nothing else of it.
    freed = sorted((old.matches[key].number for key in gone), reverse=True)
    numbers = {key: number for key, number in record.numbers.items() if key not in gone}
    taken = set(record.numbers)
    for key in new.matches:
        if key not in keys:
            keys[key] = unused_key(key, taken)
            if freed:
                numbers[keys[key]] = freed.pop()
    moved = {place: key for place, key in keys.items() if place != key}
    staying = {
        each.key
        for match in old.matches.values()
        if match.key not in gone
        for each in match.on_courts
    }
    return replace(
        draft.with_piece(Bracket.KEY, replace(bracket_of(draft), keys=moved)),
        numbers=numbers,
        pins=_only(record.pins, staying),
        calls=_only(record.calls, staying),
    )


def _only(by_key: Mapping[str, Value], keys: set[str]) -> dict[str, Value]:
    return {key: value for key, value in by_key.items() if key in keys}


def _disturbed(old: State, new: State) -> int:
    """How many matches lose their result, or the two who were called to them."""
    called = [match for key, match in old.on_courts.items() if key in old.record.calls]
    changed = [
        match
        for match in called
        if match.key not in new.on_courts or new.on_courts[match.key].sides != match.sides
    ]
    return len(cleared(old, new)) + len(changed)
